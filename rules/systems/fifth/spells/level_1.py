"""Our table of the spells of level 1."""

from rules.systems.fifth.model.feature import FollowUp, Lasting, Repeat
from rules.systems.fifth.model.grants import (
    ArmourGrant,
    DamageGrant,
    Flag,
    Grant,
    ImmunityGrant,
    QuickGrant,
    SpeedGrant,
)
from rules.systems.fifth.model.outcomes import Alter, End, Extra, Push
from rules.systems.fifth.model.terms import ABILITIES, CHOSEN
from rules.systems.fifth.model.using import Trigger
from rules.systems.fifth.spells.shared import (
    ASLEEP,
    BY_WEAPON,
    CHARMED,
    ELEMENTS,
    FIGHTING,
    HOSTILE_ACTS,
    OUTSIDERS,
    REVEALED,
    SMITE,
    WAKING,
)
from rules.systems.fifth.spells.writing import (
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
    ROOTED,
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
    save,
    seen,
    spell,
    whenever,
    zone,
)

_ORB_TYPES = (*ELEMENTS, "poison", "thunder")
_UNNATURAL = of_type("aberration", *OUTSIDERS, "undead")
_TRACKING = advantage(
    "check", "perception", "survival", needs=(need("quarry_unseen", "Hunter’s Mark"),)
)
_ORDERS = (
    lasting(IDLE, until="target_end", needs=chose("approach")),
    lasting(cannot("attack", "cast"), until="target_end", needs=chose("flee")),
    lasting(IDLE, ROOTED, until="target_end", needs=chose("drop", "halt")),
    lasting(
        IDLE,
        ROOTED,
        whenever("Grovel", "turn_start", SELF, PRONE),
        until="target_end",
        needs=chose("grovel"),
    ),
)


def _quarry(
    name: str, type: str, *on_target: Grant, also: tuple[Grant, ...] = ()
) -> tuple[Lasting, Lasting]:
    """A mark that adds to its caster's hits, and can be moved on once its bearer is down."""
    mark = lasting(*on_target, name=name)
    extra = DamageGrant(dice="1d6", type=type, needs=(need("from_me", name),))
    move = again(f"Move {name}", "bonus", seen(feet=90), need("quarry_down", name, of="self"), mark)
    return mark, caster_gets(extra, move, *also, name=f"{name}: hunting")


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
        *_ORDERS,
        choices=("approach", "drop", "flee", "grovel", "halt"),
        left="Moving one that approaches or flees, and taking what is dropped.",
    ),
    "Comprehend Languages": by_gm(SELF, "What is understood.", MARK),
    "Create or Destroy Water": by_gm(
        area("cube", 30, size_per_step=5), "The water, and any fog that it clears."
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
    "Feather Fall": by_gm(creatures(5), "Sparing them the harm of the fall.", MARK),
    "Find Familiar": spell(
        POINT,
        hook("summon"),
        choices=(
            "Bat",
            "Cat",
            "Frog",
            "Hawk",
            "Lizard",
            "Octopus",
            "Owl",
            "Rat",
            "Raven",
            "Spider",
            "Weasel",
        ),
        left="Its bond with the caster, and keeping it from attacking.",
    ),
    "Floating Disk": by_gm(POINT, "What it carries, and where it goes.", OUTLINE),
    "Fog Cloud": spell(area("sphere", 20, size_per_step=20), zone("mist", obscures="heavily")),
    "Goodberry": spell(
        SELF,
        lasting(
            again("Eat a berry", "bonus", creatures(feet=5), heal("1"), hook("use_up", amount=10))
        ),
        left="Berries that are handed to others to keep.",
    ),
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
        SEEN, *_quarry("Hex", "necrotic", disadvantage("check", CHOSEN)), choices=tuple(ABILITIES)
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
    "Hunter's Mark": spell(SEEN, *_quarry("Hunter’s Mark", "force", also=(_TRACKING,))),
    "Ice Knife": spell(
        ONE,
        RANGED,
        harm("1d10", "piercing"),
        FollowUp(when="always", burst=5, save=save("dex"), outcomes=(harm("2d6", "cold", "1d6"),)),
    ),
    "Identify": by_gm(SELF, "What is learnt."),
    "Illusory Script": by_gm(SELF, "Who can read it."),
    "Inflict Wounds": spell(ONE, half("con"), harm("2d10", "necrotic", "1d10")),
    "Jump": by_gm(creatures(1, 1), "The longer leap.", MARK),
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
            ImmunityGrant(conditions=("charmed", "frightened"), needs=(_UNNATURAL,)),
        ),
        left="Possession, and saves against what has already taken hold.",
    ),
    "Purify Food and Drink": by_gm(area("sphere", 5), "What is made wholesome."),
    "Ray of Sickness": spell(
        ONE, RANGED, harm("2d8", "poison", "1d8"), lasting("poisoned", until="source_end")
    ),
    "Sanctuary": spell(
        ONE,
        lasting(
            whenever("Sanctuary’s ward", "attacked", OTHER_PARTY, save("wis"), Alter(how="cancel")),
            Flag(name="sanctuary"),
            ends=HOSTILE_ACTS,
        ),
        left="Letting an attacker who fails pick another target.",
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
