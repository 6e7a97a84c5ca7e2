"""Our table of the spells of level 2."""

from rules.systems.fifth.model.feature import FollowUp, Repeat
from rules.systems.fifth.model.grants import ArmourGrant, ImmunityGrant, SenseGrant, SpeedGrant
from rules.systems.fifth.model.outcomes import End, Push, Teleport
from rules.systems.fifth.model.terms import CHOSEN
from rules.systems.fifth.model.using import Attack
from rules.systems.fifth.spells.shared import (
    BY_WEAPON,
    CHARMED,
    ELEMENTS,
    HAMPERED,
    HOSTILE_ACTS,
    OBEYING,
    REVEALED,
    SMITE,
    burns_later,
    floating_weapon,
)
from rules.systems.fifth.spells.writing import (
    ANY_NUMBER,
    BREAK_FREE,
    EXPOSED,
    FAR,
    MARK,
    MELEE,
    ONE,
    OTHER_PARTY,
    OUTLINE,
    POINT,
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
    mover,
    need,
    of_type,
    once,
    point,
    resists,
    save,
    seen,
    spell,
    whenever,
    zone,
)

_BREATH = again("Exhale", "action", area("cone", 15, 0), half("dex"), harm("3d6", CHOSEN, "1d6"))
_BLADE = again(
    "Strike with the flame blade",
    "action",
    creatures(feet=5),
    MELEE,
    harm("3d6+@mod", "fire", "1d6"),
)
_SCORCH = half("dex"), harm("2d6", "fire", "1d6")
_TRUE_FORM = End(
    names=(
        "Wild Shape",
        "Gaseous Form",
        "Polymorph",
        "True Polymorph",
        "Shapechange",
        "Animal Shapes",
    )
)
_GUST = save("str"), Push(feet=15)
_SEAR = (
    harm("2d8", "fire", "1d8"),
    FollowUp(
        save=save("con"), outcomes=(lasting(*HAMPERED, until="source_start", name="Scalded"),)
    ),
)
_FORCE = MELEE, harm("1d8+@mod", "force", "1d8")
_ENLARGED = (
    advantage("check", "str"),
    advantage("save", "str"),
    adds("1d4", "damage", needs=(BY_WEAPON,)),
)
_REDUCED = (
    disadvantage("check", "str"),
    disadvantage("save", "str"),
    adds("-1d4", "damage", needs=(BY_WEAPON,)),
)
_HONED = "1+@slot/3-@slot/9"
"""+1, then +2 from a slot of level 3, and +3 from level 6."""
_BONDED = (
    ArmourGrant(bonus=1),
    adds("1", "save"),
    resists(),
    whenever("Shared pain", "damaged", SELF, hook("share_pain")),
)

SPELLS = {
    "Acid Arrow": spell(
        ONE,
        Attack(kind="ranged", half=True),
        harm("4d4", "acid", "1d4"),
        burns_later(harm("2d4", "acid", "1d4")),
    ),
    "Aid": spell(creatures(3), hook("invigorate", dice="5+5*@steps")),
    "Alter Self": by_gm(SELF, "The new shape, and what it can do.", MARK),
    "Animal Messenger": spell(
        SEEN, of_type("beast"), save("cha"), MARK, left="Which beasts can be sent, and the errand."
    ),
    "Arcane Lock": by_gm(SELF, "The lock."),
    "Arcanist's Magic Aura": by_gm(ONE, "What magic then makes of the target.", MARK),
    "Augury": by_gm(SELF, "The omen."),
    "Barkskin": spell(ONE, lasting(ArmourGrant(at_least="17"))),
    "Blindness/Deafness": spell(
        seen(1, 1), save("con"), lasting(CHOSEN, SAVE_ENDS), choices=("blinded", "deafened")
    ),
    "Blur": spell(SELF, lasting(disadvantage("attack", against=True, needs=(need("fooled"),)))),
    "Calm Emotions": spell(
        area("sphere", 20),
        of_type("humanoid"),
        save("cha"),
        End(names=("charmed", "frightened")),
        lasting(ImmunityGrant(conditions=("charmed", "frightened"))),
        left="Indifference, and fear or charm that returns afterwards.",
    ),
    "Continual Flame": spell(ONE, glow(40)),
    "Darkness": spell(
        area("sphere", 15), zone("magic", obscures="darkness"), once("quench_light", amount=2)
    ),
    "Darkvision": spell(ONE, lasting(SenseGrant(sense="darkvision", feet=150))),
    "Detect Thoughts": by_gm(SELF, "The thoughts, and the save against probing.", MARK),
    "Dragon's Breath": spell(ONE, lasting(_BREATH), choices=(*ELEMENTS, "poison")),
    "Enhance Ability": spell(
        creatures(1, 1),
        lasting(advantage("check", CHOSEN)),
        choices=("str", "dex", "int", "wis", "cha"),
    ),
    "Enlarge/Reduce": spell(
        SEEN,
        save("con", unwilling=True),
        lasting(*_ENLARGED, needs=chose("enlarge")),
        lasting(*_REDUCED, needs=chose("reduce")),
        choices=("enlarge", "reduce"),
        left="The token's size.",
    ),
    "Enthrall": spell(
        seen(ANY_NUMBER),
        need("fighting", unless=True),
        save("wis"),
        lasting(adds("-10", "check", "perception")),
    ),
    "Find Steed": by_gm(POINT, "Placing the steed."),
    "Find Traps": by_gm(SELF, "Whether there is a trap."),
    "Flame Blade": spell(SELF, lasting(_BLADE), glow(20)),
    "Flaming Sphere": spell(
        POINT,
        zone("fire", *_SCORCH, radius=5, light=40, at=("turn_end",)),
        caster_gets(mover("Roll the sphere", "bonus", 30, rams=True)),
    ),
    "Gentle Repose": by_gm(SELF, "The body's keeping."),
    "Gust of Wind": spell(
        area("line", 60, width=10),
        *hazard("mist", *_GUST, at=("turn_end",)),
        once("disperse"),
        caster_gets(
            again(
                "Turn the gust",
                "bonus",
                area("line", 60, 0, width=10),
                once("aim_zone"),
                once("disperse"),
            )
        ),
        left="The cost of walking into the wind.",
    ),
    "Heat Metal": spell(
        SEEN,
        *_SEAR,
        MARK,
        caster_gets(
            again(
                "Heat the metal again",
                "bonus",
                creatures(feet=60),
                need("from_me", "Heat Metal"),
                *_SEAR,
                once_a_turn=True,
            ),
            name="Heating metal",
        ),
        left="Whether the target has metal, and whether it drops it.",
    ),
    "Hold Person": spell(
        seen(1, 1), of_type("humanoid"), save("wis"), lasting("paralyzed", SAVE_ENDS)
    ),
    "Invisibility": spell(creatures(1, 1), lasting("invisible", ends=HOSTILE_ACTS)),
    "Knock": by_gm(POINT, "Unlocking it."),
    "Lesser Restoration": spell(
        ONE, End(names=(CHOSEN,)), choices=("blinded", "deafened", "paralyzed", "poisoned")
    ),
    "Levitate": spell(
        SEEN,
        save("con", unwilling=True),
        lasting(ROOTED),
        left="Its height, and moving by handholds.",
    ),
    "Locate Animals or Plants": by_gm(SELF, "What is found."),
    "Locate Object": by_gm(SELF, "What is found.", MARK),
    "Magic Mouth": by_gm(POINT, "When it speaks.", OUTLINE),
    "Magic Weapon": spell(
        ONE,
        hook("end_earlier"),
        lasting(
            adds(_HONED, "attack", needs=(BY_WEAPON,)), adds(_HONED, "damage", needs=(BY_WEAPON,))
        ),
        left="Keeping the bonus to one of the target's weapons.",
    ),
    "Mind Spike": spell(
        SEEN,
        half("wis"),
        harm("3d8", "psychic", "1d8"),
        lasting(REVEALED),
        left="Telling the caster where the target is when out of sight.",
    ),
    "Mirror Image": spell(
        SELF,
        lasting(
            whenever(
                "Duplicates",
                "is_hit",
                OTHER_PARTY,
                need("fooled", "blinded"),
                hook("mirror_image", amount=3),
            )
        ),
    ),
    "Misty Step": spell(point(30), Teleport()),
    "Moonbeam": spell(
        area("cylinder", 5),
        *hazard("frost", half("con"), harm("2d10", "radiant", "1d10"), _TRUE_FORM, light=5),
        caster_gets(mover("Move the moonbeam", "action", 60)),
    ),
    "Pass without Trace": spell(
        area("emanation", 30, affects="allies"),
        zone("growth", affects="allies", within=(lasting(adds("10", "check", "stealth")),)),
    ),
    "Phantasmal Force": spell(
        SEEN,
        save("int"),
        lasting(Repeat(at=("action",), check="investigation")),
        caster_gets(
            again(
                "Phantasm strikes",
                "free",
                creatures(feet=FAR),
                need("from_me", "Phantasmal Force"),
                harm("2d8", "psychic"),
                once_a_turn=True,
            ),
            name="Phantasm",
            when="hit",
        ),
        left="The phantasm, and whether it is near enough to hurt.",
    ),
    "Prayer of Healing": spell(
        creatures(5),
        need("condition", "Prayer of Healing", unless=True),
        hook("short_rest"),
        heal("2d8", "1d8"),
        lasting(until="long_rest"),
    ),
    "Protection from Poison": spell(
        ONE,
        End(names=("poisoned",)),
        lasting(resists("poison"), advantage("save", needs=(need("inflicts", "poisoned"),))),
    ),
    "Ray of Enfeeblement": spell(
        ONE,
        save("con"),
        lasting(disadvantage("d20", "str"), adds("-1d8", "damage"), SAVE_ENDS),
        lasting(
            disadvantage("attack"),
            until="source_start",
            ends=("attacks",),
            outlasts=True,
            when="miss",
        ),
    ),
    "Rope Trick": by_gm(SELF, "The hiding place.", MARK),
    "Scorching Ray": spell(creatures(3, 1, repeats=True), RANGED, harm("2d6", "fire")),
    "See Invisibility": spell(SELF, lasting(SenseGrant(sense="see_invisible", feet=1000))),
    "Shatter": spell(
        area("sphere", 10),
        half("con", grants=(disadvantage("save", needs=(need("type", "construct", of="self"),)),)),
        harm("3d8", "thunder", "1d8"),
    ),
    "Shining Smite": spell(
        OTHER_PARTY, *SMITE, harm("2d6", "radiant", "1d6"), lasting(REVEALED, EXPOSED), glow(5)
    ),
    "Silence": spell(
        area("sphere", 20),
        zone(
            "mist", within=(lasting("deafened", resists("thunder", how="immune"), cannot("cast")),)
        ),
        left="Allowing a spell that needs no words.",
    ),
    "Spider Climb": spell(
        creatures(1, 1),
        lasting(SpeedGrant(mode="climb", at_least=30)),
        left="Ceilings, and a climb faster than 30 ft.",
    ),
    "Spike Growth": spell(
        area("sphere", 20), zone("growth", harm("2d4", "piercing"), difficult=True, at=("step",))
    ),
    "Spiritual Weapon": floating_weapon("Swing the spiritual weapon", 60, 20, *_FORCE),
    "Suggestion": spell(SEEN, save("wis"), CHARMED, left=OBEYING),
    "Warding Bond": spell(ONE, hook("end_earlier"), lasting(*_BONDED)),
    "Web": spell(
        area("cube", 20),
        zone(
            "mist",
            need("flag", "web_walker", unless=True),
            save("dex"),
            lasting("restrained", BREAK_FREE),
            difficult=True,
            burns="2d4",
            at=("enters", "turn_start"),
        ),
    ),
    "Zone of Truth": spell(
        area("sphere", 15),
        zone("light", save("cha"), lasting(name="Truthful"), at=("enters", "turn_start")),
        left="Holding them to the truth.",
    ),
}
