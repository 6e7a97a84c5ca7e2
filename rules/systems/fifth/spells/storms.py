"""The spells whose area grows, moves or changes after it is cast."""

from rules.systems.fifth.model.feature import FollowUp
from rules.systems.fifth.model.outcomes import End
from rules.systems.fifth.spells.writing import (
    FAR,
    MARK,
    SELF,
    again,
    area,
    caster_gets,
    creatures,
    half,
    harm,
    hook,
    lasting,
    need,
    once,
    save,
    spell,
    whenever,
    zone,
)

_FLAMES = half("dex"), harm("7d10", "fire")
_NEXT_CUBE = again(
    "Another cube of fire",
    "free",
    area("cube", 10, 150, tether=5),
    need("from_me", "Inside Fire Storm", unless=True),
    *_FLAMES,
    once("widen_zone"),
    once("use_up", amount=9),
)
FIRE_STORM = spell(
    area("cube", 10),
    *_FLAMES,
    zone("fire", within=(MARK,)),
    caster_gets(_NEXT_CUBE, until="this_turn"),
)

_STORM = "Storm of Vengeance"
_BOLTS = again(
    "Call the six bolts",
    "free",
    creatures(6, feet=FAR),
    need("from_me", f"Inside {_STORM}"),
    half("dex"),
    harm("10d6", "lightning"),
    End(to="self", when="always"),
)
_ACID, _LIGHTNING, _HAIL = ((need("zone_age", _STORM, amount=n),) for n in (1, 2, 3))
_SLEET = (need("zone_age", _STORM, "or older", amount=4),)
_WORSENS = whenever(
    "The storm worsens",
    "turn_start",
    SELF,
    hook("swell"),
    FollowUp(  # So that these go by its new age.
        outcomes=(
            lasting(_BOLTS, name="Six bolts", until="this_turn", needs=_LIGHTNING),
            hook("gale", needs=_SLEET),
        )
    ),
    hook("pulse"),
)
STORM_OF_VENGEANCE = spell(
    area("sphere", 300),
    save("con"),
    harm("2d6", "thunder"),
    lasting("deafened"),
    zone(
        "mist",
        harm("4d6", "acid", needs=_ACID),
        harm("2d6", "bludgeoning", needs=_HAIL),
        harm("1d6", "cold", needs=_SLEET),
        within=(MARK,),
    ),
    caster_gets(_WORSENS),
)

TSUNAMI = spell(
    area("wall", 300, width=50),
    half("str"),
    harm("6d10", "bludgeoning"),
    zone(
        "frost",
        save("str"),
        harm("(6-@amount)d10", "bludgeoning", needs=(need("size_at_most", "huge"),)),
        difficult=True,
        within=(lasting(whenever("Swimming the wave", "turn_start", SELF, hook("flounder"))),),
    ),
    caster_gets(
        whenever("The wave rolls on", "turn_start", SELF, hook("swell"), hook("surge", amount=50))
    ),
)
