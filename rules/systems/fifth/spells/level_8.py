"""Our table of the spells of level 8."""

from rules.systems.fifth.model.feature import Repeat
from rules.systems.fifth.model.grants import ImmunityGrant
from rules.systems.fifth.spells import forces, shapes, storms, wards
from rules.systems.fifth.spells.shared import (
    DRIFTS,
    OUT_OF_REACH,
    domination,
)
from rules.systems.fifth.spells.writing import (
    ELUSIVE,
    MARK,
    ONE,
    OTHER_PARTY,
    OUTLINE,
    ROOTED,
    SAVE_ENDS,
    SEEN,
    SELF,
    advantage,
    area,
    by_gm,
    cannot,
    half,
    harm,
    hazard,
    lasting,
    need,
    of_type,
    once,
    point,
    resists,
    save,
    spell,
    whenever,
    zone,
)

_FEW_HIT_POINTS = need("health_at_most", amount=150)
_DAZZLE = whenever(
    "Holy flash",
    "is_hit",
    OTHER_PARTY,
    of_type("fiend", "undead"),
    need("attack", "melee"),
    save("con"),
    lasting("blinded", until="target_end"),
)


SPELLS = {
    "Animal Shapes": shapes.ANIMAL_SHAPES,
    "Antimagic Field": spell(
        area("emanation", 10),
        zone("mist", within=(lasting(cannot("cast")),)),
        left="Magic that comes from outside, or is already at work.",
    ),
    "Antipathy/Sympathy": wards.ANTIPATHY_SYMPATHY,
    "Befuddlement": spell(SEEN, half("int"), harm("10d12", "psychic"), lasting(cannot("cast"))),
    "Clone": by_gm(ONE, "The spare body."),
    "Control Weather": by_gm(SELF, "The weather.", MARK),
    "Demiplane": by_gm(point(), "The room beyond the door.", OUTLINE),
    "Dominate Monster": domination(8),
    "Earthquake": forces.EARTHQUAKE,
    "Glibness": by_gm(SELF, "Raising a Charisma check's die.", MARK),
    "Holy Aura": spell(
        area("emanation", 30, affects="allies"),
        zone("light", affects="allies", within=(lasting(advantage("save"), ELUSIVE, _DAZZLE),)),
    ),
    "Incendiary Cloud": spell(
        area("sphere", 20),
        *hazard("fire", half("dex"), harm("10d8", "fire"), obscures="heavily"),
        DRIFTS,
    ),
    "Maze": spell(
        SEEN,
        lasting(
            *OUT_OF_REACH,
            cannot("attack", "cast"),
            Repeat(at=("action",), check="investigation", save=save("int", dc=20)),
        ),
    ),
    "Mind Blank": spell(
        ONE, lasting(resists("psychic", how="immune"), ImmunityGrant(conditions=("charmed",)))
    ),
    "Power Word Stun": spell(
        SEEN,
        lasting("stunned", Repeat(save=save("con")), needs=(_FEW_HIT_POINTS,)),
        lasting(
            ROOTED, until="source_start", needs=(need("health_at_most", amount=150, unless=True),)
        ),
    ),
    "Sunburst": spell(
        area("sphere", 60),
        half("con"),
        harm("12d6", "radiant"),
        lasting("blinded", SAVE_ENDS, rounds=10),
        once("lift_darkness", amount=9),
    ),
    "Tsunami": storms.TSUNAMI,
}
