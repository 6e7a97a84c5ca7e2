"""Our table of the cantrips."""

from rules.systems.fifth.model.grants import SpeedGrant
from rules.systems.fifth.model.outcomes import Alter
from rules.systems.fifth.model.terms import CHOSEN, DAMAGE_TYPES, SKILLS
from rules.systems.fifth.model.using import Attack
from rules.systems.fifth.spells.shared import ELEMENTS, OPPORTUNITY, REVEALED
from rules.systems.fifth.spells.writing import (
    FAR,
    MELEE,
    ONE,
    OUTLINE,
    POINT,
    RANGED,
    SEEN,
    SELF,
    adds,
    again,
    area,
    by_gm,
    cannot,
    caster_gets,
    creatures,
    disadvantage,
    glow,
    harm,
    hook,
    lasting,
    mover,
    need,
    save,
    spell,
    whenever,
    zone,
)

_BURST_TYPES = (*ELEMENTS, "poison", "psychic", "thunder")
_WARDED_TYPES = tuple(one for one in DAMAGE_TYPES if one not in ("force", "psychic"))
_HURL = again("Hurl flame", "action", creatures(feet=60), RANGED, harm("1d8", "fire", "1d8"))
_CUDGEL = again(
    "Strike with the shillelagh",
    "attack",
    creatures(feet=5),
    Attack(kind="melee", properties=("weapon",)),
    *(
        harm(f"{die}+@mod", CHOSEN, needs=(need("steps", amount=steps),))
        for steps, die in enumerate(("1d8", "1d10", "1d12", "2d6"))
    ),
)
_SOFTEN = whenever(
    "Resistance’s ward",
    "taking_damage",
    SELF,
    need("chosen_damage"),
    Alter(how="subtract", dice="1d4"),
    once_a_turn=True,
)

SPELLS = {
    "Acid Splash": spell(area("sphere", 5), save("dex"), harm("1d6", "acid", "1d6")),
    "Chill Touch": spell(
        ONE, MELEE, harm("1d10", "necrotic", "1d10"), lasting(cannot("heal"), until="source_end")
    ),
    "Dancing Lights": spell(
        POINT,
        zone("light", light=10),
        caster_gets(mover("Move the lights", "bonus", 60)),
        left="Lights that are kept apart.",
    ),
    "Druidcraft": by_gm(POINT, "The small sign of nature."),
    "Eldritch Blast": spell(creatures(1, 1, repeats=True), RANGED, harm("1d10", "force")),
    "Elementalism": by_gm(POINT, "The small trick with an element."),
    "Fire Bolt": spell(ONE, RANGED, harm("1d10", "fire", "1d10")),
    "Guidance": spell(ONE, lasting(adds("1d4", "check", CHOSEN)), choices=tuple(SKILLS)),
    "Light": spell(ONE, hook("end_earlier"), glow(40)),
    "Mage Hand": by_gm(POINT, "What the hand does.", OUTLINE),
    "Mending": by_gm(SELF, "What is repaired."),
    "Message": by_gm(ONE, "The whisper and its answer."),
    "Minor Illusion": by_gm(POINT, "The illusion, and who sees through it.", OUTLINE),
    "Poison Spray": spell(ONE, RANGED, harm("1d12", "poison", "1d12")),
    "Prestidigitation": by_gm(POINT, "The trick."),
    "Produce Flame": spell(SELF, hook("end_earlier"), lasting(_HURL), glow(40)),
    "Ray of Frost": spell(
        ONE, RANGED, harm("1d8", "cold", "1d8"), lasting(SpeedGrant(feet=-10), until="source_start")
    ),
    "Resistance": spell(ONE, lasting(_SOFTEN), choices=_WARDED_TYPES),
    "Sacred Flame": spell(SEEN, save("dex", ignores_cover=True), harm("1d8", "radiant", "1d8")),
    "Shillelagh": spell(SELF, lasting(_CUDGEL), choices=("bludgeoning", "force")),
    "Shocking Grasp": spell(
        ONE,
        MELEE,
        harm("1d8", "lightning", "1d8"),
        lasting(cannot(OPPORTUNITY), until="target_start"),
    ),
    "Sorcerous Burst": spell(
        ONE, RANGED, harm("1d8", CHOSEN, "1d8", bursts=True), choices=_BURST_TYPES
    ),
    "Spare the Dying": spell(
        creatures(feet=120),
        need("doubling_range", amount=15),
        need("condition", "dying"),
        hook("stabilize"),
    ),
    "Starry Wisp": spell(
        ONE, RANGED, harm("1d8", "radiant", "1d8"), lasting(REVEALED, until="source_end"), glow(10)
    ),
    "Thaumaturgy": by_gm(POINT, "The wonder."),
    "True Strike": spell(
        creatures(feet=FAR),
        need("weapon_reaches"),
        hook("true_strike", dice="(@steps)d6"),
        choices=("radiant", "as the weapon"),
    ),
    "Vicious Mockery": spell(
        ONE,
        save("wis"),
        harm("1d6", "psychic", "1d6"),
        lasting(disadvantage("attack"), until="target_end", ends=("attacks",)),
    ),
}
