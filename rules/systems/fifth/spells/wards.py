"""The spells that guard a place: glyphs, circles and cages."""

from msgspec.structs import replace

from rules.systems.fifth.model.feature import Feature, FollowUp, Longer, Outcome
from rules.systems.fifth.model.flags import PENNED
from rules.systems.fifth.model.grants import ImmunityGrant
from rules.systems.fifth.model.outcomes import End
from rules.systems.fifth.model.terms import CHOSEN
from rules.systems.fifth.model.using import Aim, Save
from rules.systems.fifth.spells.shared import ELEMENTS, HAMPERED, HOURS, MINUTES, OUTSIDERS, WAKING
from rules.systems.fifth.spells.writing import (
    FAR,
    MARK,
    ONE,
    POINT,
    SELF,
    again,
    area,
    caster_gets,
    chose,
    disadvantage,
    half,
    harm,
    hook,
    lasting,
    need,
    of_type,
    once,
    save,
    spell,
    whenever,
    zone,
)


def _glyph(feet: int, *bursts: FollowUp, choices: tuple[str, ...]) -> Feature:
    """The burst that was chosen waits in the zone, as an outcome that never applies by itself."""
    hidden = zone(
        "magic",
        hook("spring", amount=feet),
        *bursts,
        secret=True,
        affects="enemies",
        at=("enters",),
    )
    anywhere = Aim(at="point", range=FAR, anywhere=True)
    by_hand = again("Set off a glyph", "free", anywhere, hook("spring", amount=feet))
    return spell(POINT, hidden, caster_gets(by_hand), choices=choices)


def _sign(choice: str, roll: Save, outcome: Outcome) -> FollowUp:
    glows = zone("magic", roll, outcome, light=60, at=("enters", "turn_end"))
    return FollowUp(when="miss", needs=chose(choice), save=roll, outcomes=(outcome, glows))


_SHUNS = whenever("Shuns the symbol", "turn_start", SELF, hook("shun_zone"))
_SIGNS: dict[str, tuple[Save, Outcome]] = {
    "death": (half("con"), harm("10d10", "necrotic")),
    "discord": (save("wis"), lasting(*HAMPERED, rounds=MINUTES)),
    "fear": (save("wis"), lasting("frightened", _SHUNS, rounds=MINUTES)),
    "pain": (save("con"), lasting("incapacitated", rounds=MINUTES)),
    "sleep": (save("wis"), lasting("unconscious", rounds=10 * MINUTES, ends=WAKING)),
    "stunning": (save("wis"), lasting("stunned", rounds=MINUTES)),
}
SYMBOL = _glyph(60, *(_sign(name, *sign) for name, sign in _SIGNS.items()), choices=tuple(_SIGNS))
_RUNES, _STORED = (*ELEMENTS, "thunder"), "a stored spell"
_RUNE = FollowUp(
    when="miss", needs=chose(*_RUNES), save=half("dex"), outcomes=(harm("5d8", CHOSEN, "1d8"),)
)
_WARDING = _glyph(20, _RUNE, choices=(*_RUNES, _STORED))
_INSCRIBES = once("offer_storing", needs=chose(_STORED))
GLYPH_OF_WARDING = replace(_WARDING, outcomes=(*_WARDING.outcomes, _INSCRIBES))

_BARRED = (*OUTSIDERS, "undead")
_FORBIDDEN = ("aberration", *_BARRED)
_HARMS = {
    type: tuple(f"{kind}, {type}" for kind in ("all six types", *_FORBIDDEN))
    for type in ("radiant", "necrotic")
}
FORBIDDANCE = spell(
    area("cube", 200, 5),
    zone(
        "light",
        need("chosen_type", *_FORBIDDEN),
        *(harm("5d10", type, needs=chose(*choices)) for type, choices in _HARMS.items()),
        affects="enemies",
        at=("enters", "turn_end"),
        seal="shut",
    ),
    choices=(*_HARMS["radiant"], *_HARMS["necrotic"]),
)

_CAGES, _BOX = ("cage of 20 ft", "cage of 15 ft", "cage of 10 ft"), "box of 10 ft"
FORCECAGE = spell(
    area("cube", 20),
    hook("expel"),
    zone("magic", bars=(need("size_at_most", "gargantuan"),), seal="out", within=(MARK,)),
    zone("mist", beyond=5, bars=(need("from_me", "Inside Forcecage"),), needs=chose(*_CAGES)),
    zone("mist", beyond=5, stops="everything", needs=chose(_BOX)),
    choices=(*_CAGES, _BOX),
)

_CIRCLES = {"all five types": _BARRED} | {one: (one,) for one in _BARRED}
_REVERSED = tuple(f"{choice}, reversed" for choice in _CIRCLES)
_OF_THE_TYPE = need("chosen_type", *_BARRED)
_AT_THOSE_OUTSIDE = (need("condition", "Inside Magic Circle", unless=True),)
MAGIC_CIRCLE = spell(
    area("cylinder", 10),
    zone(
        "magic",
        bars=(_OF_THE_TYPE,),
        seal="in",
        within=tuple(
            lasting(
                disadvantage("attack", against=True, needs=(of_type(*types),)),
                ImmunityGrant(conditions=("charmed", "frightened"), needs=(of_type(*types),)),
                needs=chose(choice),
            )
            for choice, types in _CIRCLES.items()
        ),
        needs=chose(*_CIRCLES),
    ),
    zone(
        "magic",
        seal="out",
        within=(
            lasting(PENNED, disadvantage("attack", needs=_AT_THOSE_OUTSIDE), needs=(_OF_THE_TYPE,)),
            MARK,
        ),
        needs=chose(*_REVERSED),
    ),
    zone(
        "mist",
        beyond=5,
        bars=(_OF_THE_TYPE, need("from_me", "Inside Magic Circle")),
        needs=chose(*_REVERSED),
    ),
    choices=(*_CIRCLES, *_REVERSED),
    longer=(Longer(level=4, rounds=2 * HOURS, concentration=False),),
)

_TYPES = (
    *_FORBIDDEN,
    "beast", "construct", "dragon", "giant", "humanoid", "monstrosity", "ooze", "plant",
)  # fmt: skip
_REPELS, _DRAWS = (
    tuple(f"{feeling}, {type}" for type in sorted(_TYPES)) for feeling in ("antipathy", "sympathy")
)
_UNMOVED = "Unmoved by the aura"
_PROOF = lasting(name=_UNMOVED, rounds=MINUTES, when="miss")
_SHAKES_IT_OFF = save("wis"), _PROOF, End(when="miss")
_FAR_AWAY = whenever(
    "Out of the aura", "turn_end", SELF, need("far_from_source", amount=125), *_SHAKES_IT_OFF
)
_HURT_BY_IT = whenever("Hurt by its idol", "damaged", SELF, need("source"), *_SHAKES_IT_OFF)
_FLEES = whenever("Repelled", "turn_start", SELF, hook("run_away", text="walks"))
_NEARS = whenever("Drawn", "turn_start", SELF, hook("approach", text="walks"))
_AURA = zone(
    "magic",
    need("chosen_type", *_TYPES),
    need("condition", _UNMOVED, "Repelled", "Drawn", unless=True),
    save("wis"),
    lasting("frightened", _FLEES, _FAR_AWAY, name="Repelled", needs=chose(*_REPELS)),
    lasting("charmed", _NEARS, _FAR_AWAY, _HURT_BY_IT, name="Drawn", needs=chose(*_DRAWS)),
    _PROOF,
    at=("appears", "reaches", "enters"),
)
ANTIPATHY_SYMPATHY = spell(
    ONE,
    need("size_at_most", "huge"),
    hook("radiate", amount=120),
    FollowUp(when="miss", outcomes=(_AURA,)),
    choices=(*_REPELS, *_DRAWS),
)
