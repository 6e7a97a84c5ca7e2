"""Parts that several spells in the table have in common."""

from msgspec.structs import replace

from rules.systems.fifth.model.feature import Feature, Lasting, Longer, Outcome, Repeat
from rules.systems.fifth.model.flags import AWAY, DOMINATED
from rules.systems.fifth.model.grants import Flag, RollGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import End
from rules.systems.fifth.model.using import Break, Trigger
from rules.systems.fifth.monsters import monster_listings
from rules.systems.fifth.spells.writing import (
    FAR,
    OTHER_PARTY,
    SELF,
    Part,
    adds,
    again,
    cannot,
    caster_gets,
    creatures,
    disadvantage,
    hook,
    lasting,
    need,
    point,
    resists,
    save,
    seen,
    spell,
    whenever,
    zone,
)

OUTSIDERS = ("celestial", "elemental", "fey", "fiend")
ELEMENTS = ("acid", "cold", "fire", "lightning")
WEAPONS = ("bludgeoning", "piercing", "slashing")
CURSES = ("Bestow Curse", "Hex", "Geas")
ALL_HEALTH = "100000"
OPPORTUNITY = "make Opportunity Attacks"

HOSTILE_ACTS: tuple[Break, ...] = ("attacks", "casts", "deals_damage")
WAKING: tuple[Break, ...] = ("damaged", "helped")

BY_WEAPON = need("attack", "weapon")
SMITE = Trigger(on="hit"), need("attack", "melee"), need("attack", "weapon", "unarmed")

REVEALED = cannot("go unseen")
"""Being Invisible does nothing for it."""
HOVERS = Flag(name="hovers")
HAMPERED = disadvantage("attack"), disadvantage("check")
FIGHTING = (RollGrant(on="save", edge="advantage", needs=(need("fighting"),)),)
"""For a save's `grants`: it is easier for a creature that the caster's side is fighting."""

OUT_OF_REACH = AWAY, Flag(name="shares_space"), resists(how="immune"), cannot("move", "react")
SENT_AWAY = lasting(
    cannot("act"), *OUT_OF_REACH, name="On another plane", until="removed", outlasts=True
)
RUNS_AWAY = whenever("Headlong flight", "turn_start", SELF, hook("run_away"))
DROPS = hook("drop_weapon")
LINES = ("across", "lengthwise")
"""For a wall's `choices`."""
MINUTES, HOURS = 10, 600
"""In rounds."""
LEAP = need("feet_left", of="self", amount=10), hook("bound")
FAMILIARS = (
    "Bat", "Cat", "Frog", "Hawk", "Lizard", "Octopus", "Owl", "Rat", "Raven", "Spider", "Weasel",
)  # fmt: skip
_ORDERS = (
    again("Order an attack", "free", seen(feet=FAR), hook("order")),
    again("Order a move", "free", point(FAR, sight=False), hook("order")),
    again("Give no order", "free", SELF, hook("order")),
)
ASLEEP = lasting("unconscious", ends=WAKING)
CHARMED = lasting(
    "charmed",
    whenever("Betrayed", "damaged", OTHER_PARTY, need("sides_with_source"), End(to="self")),
)
"""Until the caster's side hurts it."""
CLEANSE = End(names=("blinded", "deafened", "poisoned"))
DRIFTS = caster_gets(whenever("The cloud drifts", "turn_start", SELF, hook("drift", amount=10)))


def burns_later(damage: Outcome) -> Lasting:
    """Damage as the target's next turn ends."""
    return lasting(whenever("Lingering acid", "turn_end", SELF, damage, End()))


def ordeal(penalty: int = 4) -> Lasting:
    """For one who is raised from the dead. Each Long Rest eases it by 1."""
    eased = (ordeal(penalty - 1),) if penalty > 1 else ()
    return lasting(adds(f"-{penalty}", "d20"), name="Ordeal", until="long_rest", afterwards=eased)


def three_of_a_kind(condition: str = "") -> tuple[Outcome, Outcome]:
    """For a repeated save: three successes end the effect, and three failures end the saving."""
    return hook("tally", text=condition, amount=-1), hook("tally", amount=1, when="miss")


def floating_weapon(name: str, feet: int, speed: int, *strike: Part) -> Feature:
    """It appears beside its target, and for a Bonus Action flies to another and strikes again."""
    beside = hook("bring_zone", when="always")
    near = need("near_zone", amount=speed + 5)
    later = again(name, "bonus", creatures(feet=FAR), near, beside, *strike)
    appears = zone("magic")
    return spell(creatures(feet=feet + 5), *strike, appears, caster_gets(later))


def domination(level: int, *needs: Need) -> Feature:
    """`level` is the spell's own."""
    obeys = whenever("Obedience", "turn_start", SELF, hook("obey"))
    thrall = lasting("charmed", DOMINATED, obeys, Repeat(at=("damage",)))
    spans = (10 * MINUTES, HOURS, 8 * HOURS) if level < 8 else (8 * HOURS,)
    longer = tuple(Longer(level=level + n, rounds=span) for n, span in enumerate(spans, 1))
    master = caster_gets(*_ORDERS, name="Giving orders", when="hit")
    return spell(seen(), *needs, save("wis", grants=FIGHTING), thrall, master, longer=longer)


def at_the_end(*outcomes: Outcome) -> Feature:
    """These befall the bearer if the caster keeps the spell up for all of its duration."""
    due = (replace(one, needs=(*one.needs, need("last_round"))) for one in outcomes)
    return whenever("The spell holds", "source_turn_end", SELF, *due)


def beasts() -> tuple[str, ...]:
    """The forms that a spell offers."""
    return tuple(x.name for x in monster_listings() if x.type == "beast" and "Swarm" not in x.name)
