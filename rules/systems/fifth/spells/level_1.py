"""Our table of the spells of level 1."""

from rules.systems.fifth.model.feature import FollowUp, Lasting, Longer, Outcome, Repeat
from rules.systems.fifth.model.grants import (
    ArmourGrant,
    DamageGrant,
    Flag,
    Grant,
    ImmunityGrant,
    QuickGrant,
    SpeedGrant,
)
from rules.systems.fifth.model.outcomes import End, Extra, Push
from rules.systems.fifth.model.terms import ABILITIES, CHOSEN
from rules.systems.fifth.model.using import Aim, Trigger
from rules.systems.fifth.spells.shared import (
    ASLEEP,
    BY_WEAPON,
    CHARMED,
    DROPS,
    ELEMENTS,
    FAMILIARS,
    FIGHTING,
    HOSTILE_ACTS,
    HOURS,
    LEAP,
    OUTSIDERS,
    REVEALED,
    SMITE,
    WAKING,
)
from rules.systems.fifth.spells.writing import (
    AS_LISTED,
    BREAK_FREE,
    EXPOSED,
    IDLE,
    MARK,
    ONE,
    OTHER_PARTY,
    OUTLINE,
    POINT,
    PRONE,
    RANGED,
    SAVE_ENDS,
    SEEN,
    SELF,
    adds,
    advantage,
    again,
    area,
    by_gm,
    cannot,
    caster_gets,
    chose,
    creatures,
    disadvantage,
    glow,
    half,
    harm,
    hazard,
    heal,
    hook,
    lasting,
    need,
    of_type,
    once,
    point,
    save,
    seen,
    spell,
    whenever,
    zone,
)

_ORB_TYPES = (*ELEMENTS, "poison", "thunder")
_SWAYED = ("charmed", "frightened")
_UNNATURAL = of_type("aberration", *OUTSIDERS, "undead")
_TRACKING = advantage(
    "check", "perception", "survival", needs=(need("quarry_unseen", "Hunter’s Mark"),)
)


def _quarry(
    name: str, type: str, *on_target: Grant, also: tuple[Grant, ...] = ()
) -> tuple[Lasting, Lasting]:
    """A mark that adds to its caster's hits, and can be moved on once its bearer is down."""
    mark = lasting(*on_target, name=name)
    extra = DamageGrant(dice="1d6", type=type, needs=(need("from_me", name),))
    move = again(f"Move {name}", "bonus", seen(feet=90), need("quarry_down", name, of="self"), mark)
    return mark, caster_gets(extra, move, *also, name=f"{name}: hunting")


_ORDERS: dict[str, tuple[Outcome, ...]] = {
    "approach": (hook("approach"),),
    "drop": (DROPS,),
    "flee": (hook("run_away"),),
    "grovel": (PRONE,),
    "halt": (),
}


def _order(word: str, deeds: tuple[Outcome, ...]) -> Lasting:
    """On its next turn, the target does these and nothing else."""
    done = lasting(IDLE, cannot("move"), name="Has obeyed", until="this_turn")
    obeys = whenever(word.title(), "turn_start", SELF, *deeds, done)
    return lasting(obeys, until="target_end", needs=chose(word))


_BERRIES = (
    again("Eat a berry", "bonus", creatures(feet=5), heal("1"), hook("use_up", amount=10)),
    again("Hand over a berry", "free", creatures(feet=5), hook("hand_over", amount=10)),
)
_HUNTS = Longer(level=3, rounds=8 * HOURS), Longer(level=5, rounds=24 * HOURS)


SPELLS = {
    "Alarm": by_gm(area("cube", 20), "Sounding the alarm.", OUTLINE),
    "Animal Friendship": spell(seen(1, 1), of_type("beast"), save("wis"), CHARMED),
    "Bane": spell(seen(3, 1), save("cha"), lasting(adds("-1d4", "attack"), adds("-1d4", "save"))),
    "Bless": spell(creatures(3, 1), lasting(adds("1d4", "attack"), adds("1d4", "save"))),
    "Burning Hands": spell(area("cone", 15), half("dex"), harm("3d6", "fire", "1d6")),
    "Charm Person": spell(seen(1, 1), of_type("humanoid"), save("wis", grants=FIGHTING), CHARMED),
    "Chromatic Orb": spell(
        ONE, RANGED, harm("3d8", CHOSEN, "1d8"), hook("leap"), choices=_ORB_TYPES
    ),
    "Color Spray": spell(area("cone", 15), save("con"), lasting("blinded", until="source_end")),
    "Command": spell(
        seen(1, 1),
        save("wis"),
        *(_order(*each) for each in _ORDERS.items()),
        choices=tuple(_ORDERS),
    ),
    "Comprehend Languages": by_gm(SELF, "What is understood.", MARK),
    "Create or Destroy Water": spell(
        area("cube", 30, size_per_step=5),
        once("disperse", needs=chose("destroy")),
        choices=("create", "destroy"),
        left="The water, and the flames that its rain puts out.",
    ),
    "Cure Wounds": spell(ONE, heal("2d8+@mod", "2d8")),
    "Detect Evil and Good": by_gm(SELF, "What is sensed.", MARK),
    "Detect Magic": by_gm(SELF, "What is sensed.", MARK),
    "Detect Poison and Disease": by_gm(SELF, "What is sensed.", MARK),
    "Disguise Self": by_gm(SELF, "Who sees through the disguise.", MARK),
    "Dissonant Whispers": spell(SEEN, half("wis"), harm("3d6", "psychic", "1d6"), hook("flee")),
    "Divine Favor": spell(
        SELF, lasting(DamageGrant(dice="1d4", type="radiant", needs=(BY_WEAPON,)))
    ),
    "Divine Smite": spell(
        OTHER_PARTY,
        *SMITE,
        harm("2d8", "radiant", "1d8"),
        harm("1d8", "radiant", needs=(of_type("fiend", "undead"),)),
    ),
    "Ensnaring Strike": spell(
        OTHER_PARTY,
        Trigger(on="hit"),
        BY_WEAPON,
        save(
            "str",
            grants=(
                advantage("save", needs=(need("size_at_most", "medium", of="self", unless=True),)),
            ),
        ),
        lasting(
            "restrained",
            BREAK_FREE,
            whenever("Thorns", "turn_start", SELF, harm("1d6", "piercing", "1d6")),
        ),
    ),
    "Entangle": spell(
        area("cube", 20, affects="others"),
        save("str"),
        lasting("restrained", BREAK_FREE),
        zone("growth", difficult=True),
    ),
    "Expeditious Retreat": spell(
        SELF, Extra(speed_percent=100), lasting(QuickGrant(actions=("dash",)))
    ),
    "Faerie Fire": spell(
        area("cube", 20),
        save("dex"),
        lasting(REVEALED, advantage("attack", against=True, needs=(need("seen", of="self"),))),
        glow(10),
    ),
    "False Life": spell(SELF, heal("2d4+4", "5", temporary=True)),
    "Feather Fall": spell(
        Aim(at="self", range=AS_LISTED), Trigger(on="falling", whose="side"), hook("feather")
    ),
    "Find Familiar": spell(POINT, hook("companion"), choices=FAMILIARS),
    "Floating Disk": by_gm(POINT, "What it carries, and where it goes.", OUTLINE),
    "Fog Cloud": spell(area("sphere", 20, size_per_step=20), zone("mist", obscures="heavily")),
    "Goodberry": spell(SELF, lasting(*_BERRIES)),
    "Grease": spell(area("cube", 10), *hazard("earth", save("dex"), PRONE, difficult=True)),
    "Guiding Bolt": spell(
        ONE,
        RANGED,
        harm("4d6", "radiant", "1d6"),
        lasting(EXPOSED, until="source_end", ends=("attacked",)),
    ),
    "Healing Word": spell(SEEN, heal("2d4+@mod", "2d4")),
    "Hellish Rebuke": spell(SEEN, Trigger(on="damaged"), half("dex"), harm("2d10", "fire", "1d10")),
    "Heroism": spell(
        creatures(1, 1),
        lasting(
            ImmunityGrant(conditions=("frightened",)),
            whenever("Courage", "turn_start", SELF, heal("@mod", temporary=True)),
        ),
    ),
    "Hex": spell(
        SEEN,
        *_quarry("Hex", "necrotic", disadvantage("check", CHOSEN)),
        choices=tuple(ABILITIES),
        longer=(Longer(level=2, rounds=4 * HOURS), *_HUNTS),
    ),
    "Hideous Laughter": spell(
        seen(1, 1),
        save("wis"),
        PRONE,
        lasting(
            "incapacitated",
            SAVE_ENDS,
            cannot("stand up"),
            whenever(
                "Stung", "damaged", SELF, save("wis", grants=(advantage("save"),)), End(when="miss")
            ),
        ),
    ),
    "Hunter's Mark": spell(
        SEEN, *_quarry("Hunter’s Mark", "force", also=(_TRACKING,)), longer=_HUNTS
    ),
    "Ice Knife": spell(
        ONE,
        RANGED,
        harm("1d10", "piercing"),
        FollowUp(when="always", burst=5, save=save("dex"), outcomes=(harm("2d6", "cold", "1d6"),)),
    ),
    "Identify": by_gm(SELF, "What is learnt."),
    "Illusory Script": by_gm(SELF, "Who can read it."),
    "Inflict Wounds": spell(ONE, half("con"), harm("2d10", "necrotic", "1d10")),
    "Jump": spell(
        creatures(1, 1), lasting(again("Leap", "free", point(30), *LEAP, once_a_turn=True))
    ),
    "Longstrider": spell(creatures(1, 1), lasting(SpeedGrant(feet=10))),
    "Mage Armor": spell(ONE, lasting(ArmourGrant(at_least="13+@dex"))),
    "Magic Missile": spell(
        seen(3, 1, repeats=True),
        harm("1d4+1", "force", needs=(need("flag", "stops_darts", unless=True),)),
    ),
    "Protection from Evil and Good": spell(
        ONE,
        lasting(
            disadvantage("attack", against=True, needs=(_UNNATURAL,)),
            ImmunityGrant(conditions=_SWAYED, needs=(_UNNATURAL,)),
            advantage(
                "save",
                needs=(
                    _UNNATURAL,
                    need("inflicts", *_SWAYED),
                    need("condition", *_SWAYED, of="self"),
                ),
            ),
            ImmunityGrant(conditions=("incapacitated",), needs=(need("feature", "Possession"),)),
        ),
    ),
    "Purify Food and Drink": by_gm(area("sphere", 5), "What is made wholesome."),
    "Ray of Sickness": spell(
        ONE, RANGED, harm("2d8", "poison", "1d8"), lasting("poisoned", until="source_end")
    ),
    "Sanctuary": spell(
        ONE,
        lasting(
            whenever("Sanctuary’s ward", "attacked", OTHER_PARTY, save("wis"), hook("turn_aside")),
            Flag(name="sanctuary"),
            ends=HOSTILE_ACTS,
        ),
    ),
    "Searing Smite": spell(
        OTHER_PARTY,
        *SMITE,
        harm("1d6", "fire", "1d6"),
        lasting(
            whenever(
                "Searing",
                "turn_start",
                SELF,
                harm("1d6", "fire", "1d6"),
                FollowUp(save=save("con"), outcomes=(End(when="miss"),)),
            )
        ),
    ),
    "Shield": spell(
        SELF,
        Trigger(on="is_hit"),
        lasting(ArmourGrant(bonus=5), Flag(name="stops_darts"), until="source_start"),
    ),
    "Shield of Faith": spell(ONE, lasting(ArmourGrant(bonus=2))),
    "Silent Image": by_gm(area("cube", 15), "The illusion, and who sees through it.", OUTLINE),
    "Sleep": spell(
        area("sphere", 5, affects="enemies"),
        need("immune", "exhaustion", unless=True),
        need("type", "elf", unless=True),
        save("wis"),
        lasting("incapacitated", Repeat(worsens=True, failure=(ASLEEP,)), ends=WAKING),
    ),
    "Speak with Animals": by_gm(SELF, "What the beasts say.", MARK),
    "Thunderwave": spell(
        area("cube", 15), half("con"), harm("2d8", "thunder", "1d8"), Push(feet=10)
    ),
    "Unseen Servant": by_gm(POINT, "What the servant does.", OUTLINE),
}
