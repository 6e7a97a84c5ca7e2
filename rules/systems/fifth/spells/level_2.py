"""Our table of the spells of level 2."""

from msgspec.structs import replace

from rules.systems.fifth.model.feature import Feature, FollowUp, Outcome, Repeat
from rules.systems.fifth.model.flags import TRACKED
from rules.systems.fifth.model.grants import ArmourGrant, ImmunityGrant, SenseGrant, SpeedGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import End, Push, Teleport
from rules.systems.fifth.model.terms import CHOSEN
from rules.systems.fifth.model.using import Aim, Attack, Cost, Trigger
from rules.systems.fifth.spells.shared import (
    BY_WEAPON,
    CHARMED,
    DROPS,
    ELEMENTS,
    HAMPERED,
    HOSTILE_ACTS,
    HOVERS,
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
_SCALDED = lasting(*HAMPERED, until="source_start", name="Scalded")
_SEAR: tuple[Outcome, ...] = (
    harm("2d8", "fire", "1d8"),
    replace(_SCALDED, needs=chose("armour")),
    FollowUp(
        needs=chose("weapon"), save=save("con"), outcomes=(DROPS, replace(_SCALDED, when="miss"))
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

_GROWTHS = {"claws": "slashing", "fangs or horns": "piercing", "hooves": "bludgeoning"}
_ALTERATIONS = (*_GROWTHS, "gills", "appearance")
_UNARMED = Attack(properties=("unarmed",))
_SELVES = (
    *(
        lasting(
            again(
                f"Strike with {name}", "attack", creatures(feet=5), _UNARMED, harm("1d6+@mod", type)
            ),
            name="Altered",
            needs=chose(name),
        )
        for name, type in _GROWTHS.items()
    ),
    lasting(SpeedGrant(mode="swim", as_walking=True), name="Altered", needs=chose("gills")),
)
_SHAKEN = ("charmed", "frightened")
_CALM: tuple[Outcome, ...] = (
    *(hook("suppress", text=one, needs=chose("calm")) for one in _SHAKEN),
    lasting(
        ImmunityGrant(conditions=_SHAKEN),
        afterwards=tuple(hook("resume", text=one) for one in _SHAKEN),
        needs=chose("calm"),
    ),
    lasting(
        cannot("attack"),
        again(
            "Roused",
            "passive",
            Aim(at="self", range=FAR, sight=True),
            Trigger(on="damaged", whose="side"),
            End(),
        ),
        needs=chose("indifferent"),
    ),
)
_HANDHOLDS = again(
    "Pull along the wall",
    "free",
    point(FAR, sight=False),
    need("beside_a_wall", of="self"),
    hook("haul", amount=15),
    once_a_turn=True,
)
_HEIGHTS = {"up 20 ft": 20, "up 10 ft": 10, "down 10 ft": -10, "down 20 ft": -20}


def _hoist(name: str, cost: Cost, aim: Aim, *needs: Need) -> Feature:
    moves = (hook("rise", amount=feet, needs=chose(way)) for way, feet in _HEIGHTS.items())
    return again(name, cost, aim, *needs, *moves, choices=tuple(_HEIGHTS), once_a_turn=True)


_SHUT_OUT = again("Shut out the probe", "action", SELF, hook("end_spell_by_check", text="arcana"))
_PROBE = again(
    "Probe a mind",
    "action",
    creatures(feet=30),
    save("wis"),
    hook("let_others_go", text="Probed", when="always"),
    lasting(_SHUT_OUT, name="Probed"),
    hook("distract", to="self", when="miss"),
)
_SELF_CAST = need("source")


SPELLS = {
    "Acid Arrow": spell(
        ONE,
        Attack(kind="ranged", half=True),
        harm("4d4", "acid", "1d4"),
        burns_later(harm("2d4", "acid", "1d4")),
    ),
    "Aid": spell(creatures(3), hook("invigorate", dice="5+5*@steps")),
    "Alter Self": spell(
        SELF,
        *_SELVES,
        caster_gets(
            again(
                "Alter yourself again",
                "action",
                SELF,
                End(names=("Altered",)),
                *_SELVES,
                choices=_ALTERATIONS,
            )
        ),
        choices=_ALTERATIONS,
    ),
    "Animal Messenger": spell(
        SEEN,
        of_type("beast"),
        need("size_at_most", "tiny"),
        need("challenge_at_most"),
        save("cha"),
        MARK,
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
        save("cha", unwilling=True),
        *_CALM,
        choices=("calm", "indifferent"),
    ),
    "Continual Flame": spell(ONE, glow(40)),
    "Darkness": spell(
        area("sphere", 15), zone("magic", obscures="darkness"), once("quench_light", amount=2)
    ),
    "Darkvision": spell(ONE, lasting(SenseGrant(sense="darkvision", feet=150))),
    "Detect Thoughts": spell(SELF, lasting(_PROBE), left="The thoughts."),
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
        hook("grow", amount=1, needs=chose("enlarge")),
        hook("grow", amount=-1, needs=chose("reduce")),
        choices=("enlarge", "reduce"),
    ),
    "Enthrall": spell(
        seen(ANY_NUMBER),
        need("fighting", unless=True),
        save("wis"),
        lasting(adds("-10", "check", "perception")),
    ),
    "Find Steed": spell(
        POINT,
        hook("companion", text="steed"),
        choices=("celestial", "fey", "fiend"),
        left="Riding it.",
    ),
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
        *hazard("mist", *_GUST, at=("turn_end",), toll=5, blows=True),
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
                need("condition", "Dropped weapon", unless=True),
                *_SEAR,
                once_a_turn=True,
            ),
            name="Heating metal",
        ),
        choices=("armour", "weapon"),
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
        lasting(ROOTED, HOVERS, _HANDHOLDS, afterwards=(hook("rise"),)),
        hook("rise", amount=20),
        lasting(_hoist("Rise or sink", "free", SELF), name="Lifting", needs=(_SELF_CAST,)),
        caster_gets(
            _hoist("Raise or lower", "action", creatures(feet=60), need("from_me", "Levitate")),
            name="Lifting",
            when="hit",
            needs=(replace(_SELF_CAST, unless=True),),
        ),
    ),
    "Locate Animals or Plants": by_gm(SELF, "What is found."),
    "Locate Object": by_gm(SELF, "What is found.", MARK),
    "Magic Mouth": by_gm(POINT, "When it speaks.", OUTLINE),
    "Magic Weapon": spell(ONE, hook("end_earlier"), hook("hone", dice=_HONED)),
    "Mind Spike": spell(
        SEEN, half("wis"), harm("3d8", "psychic", "1d8"), lasting(REVEALED, TRACKED)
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
                need("near_zone", "edge", amount=5),
                harm("2d8", "psychic"),
                once_a_turn=True,
            ),
            again(
                "Place the phantasm",
                "free",
                area("cube", 10, 60),
                once("aim_zone"),
                once_a_turn=True,
            ),
            when="hit",
        ),
        zone("magic", secret=True),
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
            "mist",
            within=(lasting("deafened", resists("thunder", how="immune"), cannot("cast aloud")),),
        ),
    ),
    "Spider Climb": spell(creatures(1, 1), lasting(SpeedGrant(mode="climb", as_walking=True))),
    "Spike Growth": spell(
        area("sphere", 20), zone("growth", harm("2d4", "piercing"), difficult=True, at=("step",))
    ),
    "Spiritual Weapon": floating_weapon("Swing the spiritual weapon", 60, 20, *_FORCE),
    "Suggestion": spell(SEEN, save("wis"), CHARMED),
    "Warding Bond": spell(ONE, hook("end_earlier"), lasting(*_BONDED)),
    "Web": spell(
        area("cube", 20),
        zone(
            "mist",
            need("flag", "web_walker", unless=True),
            save("dex"),
            lasting("restrained", BREAK_FREE),
            difficult=True,
            obscures="lightly",
            burns="2d4",
            at=("enters", "turn_start"),
        ),
    ),
    "Zone of Truth": spell(
        area("sphere", 15),
        zone("light", save("cha"), lasting(name="Truthful"), at=("enters", "turn_start")),
    ),
}
