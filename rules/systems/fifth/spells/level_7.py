"""Our table of the spells of level 7."""

from msgspec.structs import replace

from rules.systems.fifth.model.feature import FollowUp
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Kill
from rules.systems.fifth.spells import forces, storms, wards
from rules.systems.fifth.spells.shared import (
    ALL_HEALTH,
    OUTSIDERS,
    SENT_AWAY,
    floating_weapon,
    ordeal,
)
from rules.systems.fifth.spells.writing import (
    ANY_NUMBER,
    MARK,
    MELEE,
    ONE,
    OUTLINE,
    POINT,
    SEEN,
    SELF,
    area,
    by_gm,
    caster_gets,
    creatures,
    half,
    harm,
    heal,
    hook,
    lasting,
    mover,
    need,
    of_type,
    save,
    seen,
    spell,
    whenever,
    zone,
)

_LIGHTS = (
    heal("4d12+@mod", "1d12", needs=(need("hostile", unless=True),)),
    FollowUp(
        needs=(need("hostile"),), save=half("dex"), outcomes=(harm("6d12", "radiant", "1d12"),)
    ),
)


def _at_health(least: int, most: int) -> tuple[Need, Need]:
    return need("health_at_most", amount=most), need(
        "health_at_most", amount=least - 1, unless=True
    )


SPELLS = {
    "Arcane Sword": floating_weapon(
        "Swing the arcane sword", 90, 30, MELEE, harm("4d12+@mod", "force")
    ),
    "Conjure Celestial": spell(
        area("cylinder", 10),
        zone("light", *_LIGHTS, light=10, at=("appears", "reaches", "enters", "turn_end")),
        caster_gets(mover("Move the pillar", "free", 30)),
    ),
    "Delayed Blast Fireball": forces.DELAYED_BLAST_FIREBALL,
    "Divine Word": spell(
        creatures(ANY_NUMBER),
        save("cha"),
        lasting("blinded", "deafened", "stunned", rounds=600, needs=_at_health(21, 30)),
        lasting("blinded", "deafened", rounds=100, needs=_at_health(31, 40)),
        lasting("deafened", rounds=10, needs=_at_health(41, 50)),
        Kill(needs=(need("health_at_most", amount=20),)),
        replace(SENT_AWAY, needs=(of_type(*OUTSIDERS),)),
    ),
    "Etherealness": spell(
        SELF, hook("phase"), left="Passing through walls, and others who go along."
    ),
    "Finger of Death": spell(
        SEEN,
        half("con"),
        harm("7d8+30", "necrotic"),
        hook(
            "raise_slain",
            text="Zombie",
            amount=1,
            when="always",
            needs=(of_type("humanoid"), need("condition", "dead")),
        ),
    ),
    "Fire Storm": storms.FIRE_STORM,
    "Forcecage": wards.FORCECAGE,
    "Magnificent Mansion": by_gm(POINT, "The dwelling.", OUTLINE),
    "Mirage Arcane": by_gm(SELF, "The changed land.", MARK),
    "Plane Shift": by_gm(creatures(9), "The journey."),
    "Prismatic Spray": spell(area("cone", 60), hook("prismatic_ray", dice="1d8")),
    "Project Image": by_gm(POINT, "The copy, and what it sees.", OUTLINE),
    "Regenerate": spell(
        ONE, heal("4d8+15"), lasting(whenever("Regrowth", "turn_start", SELF, heal("1")))
    ),
    "Resurrection": spell(ONE, heal(ALL_HEALTH, revives=True), ordeal()),
    "Reverse Gravity": forces.REVERSE_GRAVITY,
    "Sequester": spell(ONE, lasting("invisible", "unconscious", ends=("damaged",))),
    "Simulacrum": by_gm(ONE, "Making the copy."),
    "Symbol": wards.SYMBOL,
    "Teleport": by_gm(seen(9), "The journey, and any mishap."),
}
