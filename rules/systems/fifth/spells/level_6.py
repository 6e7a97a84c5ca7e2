"""Our table of the spells of level 6."""

from rules.systems.fifth.model.feature import Repeat
from rules.systems.fifth.model.flags import SPELL_WARD
from rules.systems.fifth.model.grants import ImmunityGrant, SenseGrant, SpeedGrant
from rules.systems.fifth.model.outcomes import Drain, End, Kill
from rules.systems.fifth.spells import forces, walls, wards
from rules.systems.fifth.spells.shared import (
    CHARMED,
    CLEANSE,
    HOVERS,
    LINES,
    RUNS_AWAY,
    WAKING,
    WEAPONS,
    at_the_end,
    floating_weapon,
    three_of_a_kind,
)
from rules.systems.fifth.spells.writing import (
    EXPOSED,
    MARK,
    MELEE,
    ONE,
    OUTLINE,
    POINT,
    ROOTED,
    SEEN,
    SELF,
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
    resists,
    save,
    seen,
    spell,
    whenever,
    zone,
)

_FEY = MELEE, harm("3d12+@mod", "psychic", "1d12"), lasting("frightened", until="source_start")
_GAZES = ("asleep", "panicked", "sickened")
_OUTRUN = whenever(
    "Out of the gaze",
    "turn_end",
    SELF,
    need("far_from_source", amount=60),
    need("sees_source", unless=True),
    End(),
)
_GAZE = (
    need("from_me", "Met the gaze", unless=True),
    save("wis"),
    lasting("unconscious", ends=WAKING, needs=chose("asleep")),
    lasting("frightened", RUNS_AWAY, _OUTRUN, needs=chose("panicked")),
    lasting("poisoned", needs=chose("sickened")),
    lasting(name="Met the gaze", when="miss"),
)
_HARDEN = whenever("Hardening", "turn_end", SELF, save("con"), *three_of_a_kind("petrified"))
_BEAM = half("con"), harm("6d8", "radiant"), lasting("blinded", until="source_start")
_DANCING = (ROOTED, disadvantage("save", "dex"), disadvantage("attack"), EXPOSED)

SPELLS = {
    "Blade Barrier": spell(
        area("wall", 100, ring=30),
        *hazard("mist", half("dex"), harm("6d10", "force"), difficult=True, stops="some"),
        choices=(*LINES, "ring"),
    ),
    "Chain Lightning": spell(seen(4, 1, spread=30), half("dex"), harm("10d8", "lightning")),
    "Circle of Death": spell(area("sphere", 60), half("con"), harm("8d8", "necrotic", "2d8")),
    "Conjure Fey": floating_weapon("The fey spirit strikes", 60, 30, *_FEY),
    "Contingency": by_gm(SELF, "The stored spell, and its trigger.", MARK),
    "Create Undead": spell(
        POINT,
        hook("summon", text="Ghoul", dice="3+@steps"),
        left="Stronger servants from a slot of level 8 or 9.",
    ),
    "Disintegrate": spell(
        SEEN, save("dex"), harm("10d6+40", "force", "3d6"), Kill(needs=(need("health_at_most"),))
    ),
    "Eyebite": spell(
        seen(feet=60),
        *_GAZE,
        caster_gets(
            again("Turn the gaze", "action", seen(feet=60), *_GAZE, choices=_GAZES),
            name="Void eyes",
        ),
        choices=_GAZES,
    ),
    "Find the Path": by_gm(SELF, "The way.", MARK),
    "Flesh to Stone": spell(
        SEEN,
        of_type("construct", unless=True),
        save("con"),
        lasting("restrained", _HARDEN),
        lasting(ROOTED, until="source_start", outlasts=True, when="miss"),
        lasting(
            at_the_end(
                lasting(
                    "petrified",
                    name="Turned to stone",
                    until="removed",
                    outlasts=True,
                    needs=(need("condition", "petrified"),),
                )
            ),
            name="Turning to stone",
        ),
    ),
    "Forbiddance": wards.FORBIDDANCE,
    "Freezing Sphere": forces.FREEZING_SPHERE,
    "Globe of Invulnerability": spell(
        area("emanation", 10), zone("magic", stays=True, within=(lasting(SPELL_WARD),))
    ),
    "Guards and Wards": by_gm(SELF, "The warded halls.", MARK),
    "Harm": spell(SEEN, half("con"), harm("14d6", "necrotic"), Drain(type="necrotic")),
    "Heal": spell(SEEN, heal("70", "10"), CLEANSE),
    "Heroes' Feast": spell(
        creatures(12, feet=30),
        hook("invigorate", dice="2d10"),
        lasting(
            resists("poison"), ImmunityGrant(conditions=("frightened", "poisoned")), name="Well fed"
        ),
        rounds=14_400,
    ),
    "Instant Summons": by_gm(SELF, "Fetching the object."),
    "Irresistible Dance": spell(
        SEEN,
        save("wis"),
        lasting("charmed", *_DANCING, Repeat(at=("action",))),
        lasting(ROOTED, until="target_end", outlasts=True, when="miss"),
    ),
    "Magic Jar": by_gm(SELF, "The possession, and its saves.", MARK),
    "Mass Suggestion": spell(seen(12), save("wis"), CHARMED),
    "Move Earth": by_gm(area("cube", 40), "Reshaping the ground.", OUTLINE),
    "Planar Ally": by_gm(POINT, "Who comes, and its price."),
    "Programmed Illusion": by_gm(area("cube", 30), "The illusion, and its trigger."),
    "Sunbeam": spell(
        area("line", 60),
        *_BEAM,
        caster_gets(again("Another sunbeam", "action", area("line", 60, 0), *_BEAM)),
        glow(60, to="self", when="always"),
    ),
    "Transport via Plants": by_gm(POINT, "The journey.", OUTLINE),
    "True Seeing": spell(ONE, lasting(SenseGrant(sense="truesight", feet=120))),
    "Wall of Ice": walls.WALL_OF_ICE,
    "Wall of Thorns": spell(
        area("wall", 60, ring=10),
        half("dex"),
        harm("7d8", "piercing", "1d8"),
        zone(
            "growth",
            half("dex"),
            harm("7d8", "slashing", "1d8"),
            obscures="heavily",
            difficult=True,
            toll=10,
            at=("enters", "turn_end"),
        ),
        choices=(*LINES, "ring"),
    ),
    "Wind Walk": spell(
        creatures(11),
        lasting(
            SpeedGrant(mode="fly", at_least=300),
            HOVERS,
            resists(*WEAPONS),
            ImmunityGrant(conditions=("prone",)),
            cannot("attack", "cast"),
        ),
        left="Changing form, and the gentle landing.",
    ),
    "Word of Recall": by_gm(creatures(6), "The journey."),
}
