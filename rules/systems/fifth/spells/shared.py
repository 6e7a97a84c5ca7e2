"""Parts that several spells in the table have in common."""

from rules.systems.fifth.model.feature import Feature, Lasting, Outcome, Repeat
from rules.systems.fifth.model.grants import Flag, RollGrant
from rules.systems.fifth.model.outcomes import End
from rules.systems.fifth.model.using import Break, Trigger
from rules.systems.fifth.spells.writing import (
    FAR,
    OTHER_PARTY,
    ROOTED,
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
    resists,
    save,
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

OBEYING = "What the target is told to do."
NEW_FORM = "The new form's statistics."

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
OUT_OF_REACH = resists(how="immune"), ROOTED, cannot("attack", "cast", "react")

ASLEEP = lasting("unconscious", ends=WAKING)
ABSENT = lasting("incapacitated", *OUT_OF_REACH)
CHARMED = lasting(
    "charmed",
    whenever("Betrayed", "damaged", OTHER_PARTY, need("sides_with_source"), End(to="self")),
)
"""Until the caster's side hurts it."""
DOMINATION = save("wis", grants=FIGHTING), lasting("charmed", Repeat(at=("damage",)))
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


def floating_weapon(name: str, feet: int, speed: int, *strike: Part, left: str = "") -> Feature:
    """It appears beside its target, and for a Bonus Action flies to another and strikes again."""
    beside = hook("bring_zone", when="always")
    near = need("near_zone", amount=speed + 5)
    later = again(name, "bonus", creatures(feet=FAR), near, beside, *strike)
    appears = zone("magic")
    return spell(creatures(feet=feet + 5), *strike, appears, caster_gets(later), left=left)
