"""Our table of the spells of level 3."""

from rules.systems.fifth.model.feature import Longer
from rules.systems.fifth.model.grants import (
    ArmourGrant,
    DamageGrant,
    Flag,
    ImmunityGrant,
    SpeedGrant,
)
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, End, Extra
from rules.systems.fifth.model.terms import ABILITIES, CHOSEN
from rules.systems.fifth.model.using import Trigger
from rules.systems.fifth.spells import wards
from rules.systems.fifth.spells.shared import (
    CURSES,
    DROPS,
    ELEMENTS,
    HOURS,
    HOVERS,
    LINES,
    MINUTES,
    RUNS_AWAY,
    WAKING,
    WEAPONS,
)
from rules.systems.fifth.spells.writing import (
    ANY_NUMBER,
    FAR,
    IDLE,
    MARK,
    MELEE,
    ONE,
    OUTLINE,
    POINT,
    PRONE,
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
    half,
    harm,
    hazard,
    heal,
    hook,
    lasting,
    mover,
    need,
    once,
    point,
    resists,
    save,
    seen,
    spell,
    whenever,
    zone,
)

_BOLT = (
    half("dex"),
    harm("3d10", "lightning", "1d10"),
    harm("1d10", "lightning", needs=chose("in a storm")),
)
_SIPHON = MELEE, harm("3d6", "necrotic", "1d6"), heal("@dealt/2", to="self")
_MISTY = (
    SpeedGrant(mode="walk", percent=0),
    SpeedGrant(mode="fly", at_least=10),
    HOVERS,
    resists(*WEAPONS),
    ImmunityGrant(conditions=("prone",)),
    advantage("save", "str", "dex", "con"),
    cannot("attack", "cast"),
)
_HASTED = (
    SpeedGrant(percent=200),
    ArmourGrant(bonus=2),
    advantage("save", "dex"),
    again(
        "Hasted action",
        "free",
        SELF,
        Extra(attacks=1, needs=chose("attack")),
        Extra(speed_percent=100, needs=chose("dash")),
        hook("take_action", needs=chose("disengage", "hide")),
        choices=("attack", "dash", "disengage", "hide", "utilize"),
        once_a_turn=True,
    ),
)
_LETHARGY = lasting("incapacitated", ROOTED, until="target_end", outlasts=True, name="Lethargy")
_SLOWED = (
    SpeedGrant(percent=50),
    ArmourGrant(bonus=-2),
    adds("-2", "save", "dex"),
    cannot("react", "attack twice", "take both an action and a Bonus Action"),
    SAVE_ENDS,
    whenever("Fumbled gestures", "casting", SELF, hook("fumble")),
)
_CURSES = (
    *(
        lasting(disadvantage("check", one), disadvantage("save", one), needs=chose(one))
        for one in ABILITIES
    ),
    lasting(disadvantage("attack", needs=(need("source"),)), needs=chose("attacks")),
    lasting(
        whenever(
            "Cowed",
            "turn_start",
            SELF,
            save("wis"),
            hook("take_action", text="dodge"),
            lasting(cannot("take an action"), until="this_turn"),
        ),
        needs=chose("dodging"),
    ),
    lasting(
        whenever(
            "Necrosis",
            "damaged",
            SELF,
            need("source"),
            need("spell"),
            need("attack", unless=True),
            harm("1d8", "necrotic", to="self"),
        ),
        needs=chose("necrosis"),
    ),
    caster_gets(
        DamageGrant(dice="1d8", type="necrotic", needs=(need("from_me", "Bestow Curse"),)),
        name="Cursing",
        when="hit",
        needs=chose("necrosis"),
    ),
)
_OUT_OF_SIGHT = whenever(
    "Out of sight",
    "turn_end",
    SELF,
    need("sees_source", unless=True),
    save("wis"),
    End(when="miss"),
)

_BLOWN_BACK = Need(test="any", either=(need("airborne"), need("condition", "Gaseous Form")))
_LIGHT = Need(test="any", either=(need("size_at_most", "small"), need("condition", "Gaseous Form")))

SPELLS = {
    "Animate Dead": spell(
        POINT, hook("summon", dice="1+2*@steps"), choices=("Skeleton", "Zombie"), rounds=24 * HOURS
    ),
    "Beacon of Hope": spell(
        creatures(ANY_NUMBER),
        lasting(advantage("save", "wis"), advantage("death_save"), Flag(name="full_healing")),
    ),
    "Bestow Curse": spell(
        ONE,
        save("wis"),
        *_CURSES,
        choices=(*ABILITIES, "attacks", "dodging", "necrosis"),
        longer=(
            Longer(level=4, rounds=10 * MINUTES),
            Longer(level=5, rounds=8 * HOURS, concentration=False),
            Longer(level=7, rounds=24 * HOURS, concentration=False),
            Longer(level=9, concentration=False),
        ),
    ),
    "Blink": spell(
        SELF, lasting(whenever("Blinking", "turn_end", SELF, hook("blink", dice="1d6", amount=4)))
    ),
    "Call Lightning": spell(
        area("sphere", 5, 60, sight=True),
        *_BOLT,
        once("mark_spot"),
        caster_gets(
            again(
                "Call another bolt", "action", area("sphere", 5, FAR, sight=True, tether=60), *_BOLT
            )
        ),
        choices=("under a calm sky", "in a storm"),
    ),
    "Clairvoyance": by_gm(POINT, "What is seen or heard.", caster_gets()),
    "Conjure Animals": spell(
        point(),
        zone(
            "growth",
            save("dex"),
            harm("3d10", "slashing", "1d10"),
            radius=10,
            affects="enemies",
            at=("reaches", "enters", "turn_end"),
        ),
        caster_gets(
            mover("Move the pack", "free", 30),
            advantage("save", "str", needs=(need("near_zone", of="self", amount=5),)),
        ),
    ),
    "Counterspell": spell(
        SEEN, Trigger(on="casting", whose="enemy"), save("con"), Alter(how="cancel")
    ),
    "Create Food and Water": by_gm(POINT, "The provisions."),
    "Daylight": spell(
        area("sphere", 60), zone("light", light=120), once("lift_darkness", amount=3)
    ),
    "Dispel Magic": spell(POINT, hook("dispel")),
    "Fear": spell(
        area("cone", 30),
        save("wis"),
        need("immune", "frightened", unless=True),
        DROPS,
        lasting("frightened", RUNS_AWAY, _OUT_OF_SIGHT),
    ),
    "Fireball": spell(area("sphere", 20), half("dex"), harm("8d6", "fire", "1d6")),
    "Fly": spell(creatures(1, 1), lasting(SpeedGrant(mode="fly", at_least=60), HOVERS)),
    "Gaseous Form": spell(
        creatures(1, 1),
        lasting(
            *_MISTY,
            Flag(name="shares_space"),
            Flag(name="squeezes"),
            again("Take solid form", "action", SELF, End()),
            whenever("The mist settles", "dropping", SELF, End()),
        ),
    ),
    "Glyph of Warding": wards.GLYPH_OF_WARDING,
    "Haste": spell(SEEN, lasting(*_HASTED, afterwards=(_LETHARGY,))),
    "Hypnotic Pattern": spell(
        area("cube", 30),
        need("condition", "blinded", unless=True),
        save("wis"),
        need("immune", "charmed", unless=True),
        lasting("charmed", "incapacitated", ROOTED, ends=WAKING),
    ),
    "Lightning Bolt": spell(area("line", 100), half("dex"), harm("8d6", "lightning", "1d6")),
    "Magic Circle": wards.MAGIC_CIRCLE,
    "Major Image": by_gm(area("cube", 20), "The illusion, and who sees through it.", OUTLINE),
    "Mass Healing Word": spell(seen(6), heal("2d4+@mod", "1d4")),
    "Meld into Stone": by_gm(SELF, "Hiding the caster in the stone.", MARK),
    "Nondetection": by_gm(ONE, "Foiling divinations.", MARK),
    "Phantom Steed": spell(POINT, hook("summon", text="phantom"), left="Riding it."),
    "Plant Growth": spell(area("sphere", 100), zone("growth", difficult=True, toll=10)),
    "Protection from Energy": spell(ONE, lasting(resists(CHOSEN)), choices=(*ELEMENTS, "thunder")),
    "Remove Curse": spell(ONE, End(names=CURSES), hook("lift_curses")),
    "Revivify": spell(ONE, heal("1", revives=True)),
    "Sending": by_gm(SELF, "The message and its answer."),
    "Sleet Storm": spell(
        area("cylinder", 20),
        zone(
            "frost",
            save("dex"),
            PRONE,
            hook("distract"),
            obscures="heavily",
            difficult=True,
            at=("enters", "turn_start"),
        ),
    ),
    "Slow": spell(area("cube", 40, count=6, affects="enemies"), save("wis"), lasting(*_SLOWED)),
    "Speak with Dead": by_gm(POINT, "The answers."),
    "Speak with Plants": by_gm(SELF, "What the plants say and do.", MARK),
    "Spirit Guardians": spell(
        area("emanation", 15, affects="enemies"),
        *hazard(
            "light",
            half("wis"),
            harm("3d8", CHOSEN, "1d8"),
            affects="enemies",
            within=(lasting(SpeedGrant(percent=50)),),
        ),
        choices=("radiant", "necrotic"),
    ),
    "Stinking Cloud": spell(
        area("sphere", 20),
        zone(
            "poison",
            save("con"),
            lasting("poisoned", IDLE, until="this_turn"),
            obscures="heavily",
            at=("turn_start",),
        ),
    ),
    "Tiny Hut": by_gm(area("emanation", 10), "Keeping others out.", zone("magic", stays=True)),
    "Tongues": by_gm(ONE, "What is understood.", MARK),
    "Vampiric Touch": spell(
        creatures(feet=5),
        *_SIPHON,
        caster_gets(again("Drain life", "action", creatures(feet=5), *_SIPHON)),
    ),
    "Water Breathing": by_gm(creatures(10), "Breathing under water.", MARK),
    "Water Walk": by_gm(creatures(10), "Crossing liquid.", MARK),
    "Wind Wall": spell(
        area("wall", 50, ring=5),
        half("str"),
        harm("4d8", "bludgeoning"),
        zone("mist", stops="missiles", bars=(_BLOWN_BACK, _LIGHT)),
        choices=(*LINES, "ring"),
    ),
}
