"""Our table of the spells of level 4."""

from msgspec.structs import replace

from rules.systems.fifth.marching import COMPASS
from rules.systems.fifth.model.feature import FollowUp, Lasting, Repeat
from rules.systems.fifth.model.flags import SEALED, UNHINDERED
from rules.systems.fifth.model.grants import (
    DamageGrant,
    Flag,
    ImmunityGrant,
    QuickGrant,
    RollGrant,
    SpeedGrant,
)
from rules.systems.fifth.model.outcomes import Alter, End
from rules.systems.fifth.model.terms import CHOSEN
from rules.systems.fifth.model.using import Aim
from rules.systems.fifth.spells.shared import (
    CHARMED,
    ELEMENTS,
    FIGHTING,
    HAMPERED,
    OUT_OF_REACH,
    OUTSIDERS,
    SENT_AWAY,
    WEAPONS,
    at_the_end,
    beasts,
    burns_later,
    domination,
)
from rules.systems.fifth.spells.writing import (
    ANY_NUMBER,
    AS_LISTED,
    BREAK_FREE,
    MARK,
    ONE,
    OTHER_PARTY,
    OUTLINE,
    POINT,
    ROOTED,
    SAVE_ENDS,
    SEEN,
    SELF,
    again,
    area,
    by_gm,
    cannot,
    caster_gets,
    chose,
    creatures,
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
    point,
    resists,
    save,
    seen,
    spell,
    whenever,
    zone,
)

_SPIRITS = half("wis"), harm("5d8", "force", "1d8")
_FLAMES = harm("5d8", "fire", "1d8")
_TERROR = harm("4d10", "psychic", "1d10")
_RALLY = whenever("Rally", "turn_start", SELF, need("health_at_most"), heal("1"))


def _shield(choice: str, against: str, burn: str) -> Lasting:
    close = need("attack", "melee"), need("within", amount=5)
    flare = whenever("Flare", "is_hit", OTHER_PARTY, *close, harm("2d8", burn))
    return lasting(resists(against), flare, needs=chose(choice))


_MARCH = whenever(
    "Forced march",
    "turn_start",
    SELF,
    hook("march"),
    FollowUp(save=save("wis"), outcomes=(End(names=("Compulsion",), when="miss"),)),
)
_POINT_THE_WAY = again(
    "Point the way",
    "bonus",
    SELF,
    hook("on_each_held"),
    lasting(_MARCH, name="Compelled", until="target_end", when="miss"),
    choices=tuple(COMPASS),
)
_ELEMENTAL = caster_gets(
    DamageGrant(dice="2d8+(@steps)d8", type=CHOSEN, needs=(need("within", amount=15),)),
    name="Elemental blows",
)
_SLIP_FREE = again(
    "Slip free",
    "free",
    SELF,
    need("condition", "grappled", "restrained", of="self"),
    End(names=("grappled", "restrained")),
    hook("spend_feet", amount=5),
)
_CURRENTS, _WHIRLPOOL = ("flood", "part", "redirect"), "whirlpool of 50 ft"
_HOT_SIDES = (
    "across, hot on the far side",
    "across, hot on the near side",
    "lengthwise, hot on the left",
    "lengthwise, hot on the right",
    "ring, hot inside",
    "ring, hot outside",
)


SPELLS = {
    "Arcane Eye": by_gm(POINT, "What the eye sees.", caster_gets()),
    "Aura of Life": spell(
        area("emanation", 30, affects="allies"),
        zone(
            "growth",
            affects="allies",
            within=(lasting(resists("necrotic"), cannot("be drained"), _RALLY),),
        ),
    ),
    "Banishment": spell(
        seen(1, 1),
        save("cha"),
        lasting(
            "incapacitated",
            *OUT_OF_REACH,
            at_the_end(replace(SENT_AWAY, needs=(of_type("aberration", *OUTSIDERS),))),
        ),
    ),
    "Black Tentacles": spell(
        area("cube", 20, sight=True),
        *hazard(
            "magic",
            save("str"),
            harm("3d6", "bludgeoning"),
            lasting("restrained", BREAK_FREE),
            difficult=True,
        ),
    ),
    "Blight": spell(
        SEEN,
        half(
            "con",
            grants=(RollGrant(on="save", fails=True, needs=(need("type", "plant", of="self"),)),),
        ),
        harm("8d8", "necrotic", "1d8"),
    ),
    "Charm Monster": spell(seen(1, 1), save("wis", grants=FIGHTING), CHARMED),
    "Compulsion": spell(
        seen(ANY_NUMBER), save("wis"), lasting("charmed"), caster_gets(_POINT_THE_WAY)
    ),
    "Confusion": spell(
        area("sphere", 10, size_per_step=5),
        save("wis"),
        lasting(
            cannot("take a Bonus Action", "react"),
            SAVE_ENDS,
            whenever("Confused", "turn_start", SELF, hook("confuse", dice="1d10", text="1d4")),
        ),
    ),
    "Conjure Minor Elementals": spell(
        area("emanation", 15, affects="allies"),
        zone("earth", difficult=True, affects="enemies"),
        _ELEMENTAL,
        caster_gets(again("Change the element", "free", SELF, _ELEMENTAL, choices=ELEMENTS)),
        choices=ELEMENTS,
    ),
    "Conjure Woodland Beings": spell(
        area("emanation", 10, affects="enemies"),
        *hazard("growth", *_SPIRITS, affects="enemies"),
        caster_gets(QuickGrant(actions=("disengage",))),
    ),
    "Control Water": spell(
        area("cube", 100),
        zone("frost", needs=chose(*_CURRENTS)),
        zone(
            "frost",
            need("in_water"),
            half("str"),
            harm("2d8", "bludgeoning"),
            lasting(ROOTED, BREAK_FREE, name="In the whirlpool", when="always"),
            at=("enters", "turn_end"),
            needs=chose(_WHIRLPOOL),
        ),
        choices=(*_CURRENTS, _WHIRLPOOL),
        left="Where the water goes, a whirlpool's pull, and changing to another effect.",
    ),
    "Death Ward": spell(
        ONE,
        lasting(
            whenever("Death Ward holds", "dropping", SELF, Alter(how="cancel"), End()),
            Flag(name="death_ward"),
        ),
    ),
    "Dimension Door": spell(
        Aim(at="point", range=AS_LISTED, anywhere=True), hook("door", dice="4d6")
    ),
    "Divination": by_gm(SELF, "The answer."),
    "Dominate Beast": domination(4, of_type("beast")),
    "Fabricate": by_gm(POINT, "What is made."),
    "Faithful Hound": spell(
        point(),
        zone("magic", save("dex"), harm("4d8", "force"), radius=5, affects="enemies", secret=True),
        caster_gets(
            whenever("The hound bites", "turn_start", SELF, hook("pulse", amount=1)),
            mover("Move the hound", "action", 30),
        ),
    ),
    "Fire Shield": spell(
        SELF,
        _shield("warm", "cold", "fire"),
        _shield("chill", "fire", "cold"),
        glow(20),
        choices=("warm", "chill"),
    ),
    "Freedom of Movement": spell(
        creatures(1, 1),
        lasting(
            ImmunityGrant(conditions=("paralyzed", "restrained"), needs=(need("magical"),)),
            UNHINDERED,
            SpeedGrant(mode="swim", as_walking=True),
            _SLIP_FREE,
        ),
    ),
    "Giant Insect": spell(
        point(), hook("summon", text="insect"), choices=("centipede", "spider", "wasp")
    ),
    "Greater Invisibility": spell(ONE, lasting("invisible")),
    "Guardian of Faith": spell(
        point(),
        zone(
            "light",
            half("dex"),
            harm("20", "radiant"),
            hook("tire", amount=60, when="always"),
            radius=10,
            affects="enemies",
            at=("enters", "turn_start"),
        ),
    ),
    "Hallucinatory Terrain": by_gm(
        area("cube", 150), "The illusion, and who sees through it.", caster_gets()
    ),
    "Ice Storm": spell(
        area("cylinder", 20),
        half("dex"),
        harm("2d10", "bludgeoning", "1d10"),
        harm("4d6", "cold"),
        caster_gets(until="source_end"),
        zone("frost", difficult=True),
    ),
    "Locate Creature": by_gm(SELF, "What is found.", MARK),
    "Phantasmal Killer": spell(
        SEEN, half("wis"), _TERROR, lasting(*HAMPERED, Repeat(save=save("wis"), failure=(_TERROR,)))
    ),
    "Polymorph": spell(SEEN, save("wis", unwilling=True), hook("transform"), choices=beasts()),
    "Private Sanctum": by_gm(area("cube", 100), "What it keeps out.", OUTLINE),
    "Resilient Sphere": spell(
        SEEN,
        need("size_at_most", "large"),
        save("dex", unwilling=True),
        lasting(SEALED, resists(how="immune"), SpeedGrant(percent=50)),
        left="Others carrying the sphere.",
    ),
    "Secret Chest": by_gm(SELF, "The chest."),
    "Stone Shape": by_gm(SELF, "The stone's new shape."),
    "Stoneskin": spell(ONE, lasting(resists(*WEAPONS))),
    "Vitriolic Sphere": spell(
        area("sphere", 20),
        half("dex"),
        harm("10d4", "acid", "2d4"),
        burns_later(harm("5d4", "acid")),
    ),
    "Wall of Fire": spell(
        area("wall", 60, ring=10),
        half("dex"),
        _FLAMES,
        zone("fire", _FLAMES, obscures="heavily", at=("enters", "turn_end")),
        zone("fire", _FLAMES, beyond=10, at=("turn_end",)),
        choices=_HOT_SIDES,
    ),
}
