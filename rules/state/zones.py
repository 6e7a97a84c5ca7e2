"""A zone as data: an area that lasts on the board, such as a web, a fog or an aura."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rules.grid.board import Colour, Square
from rules.state.sheet import Feet, Name

MOST_ZONES = 100
MOST_ZONE_CELLS = 2500

Murk = Literal["fog", "darkness"]
"""What blocks sight. Darkvision and light pierce neither."""
Contact = Literal["appears", "reaches", "enters", "moves_within", "turn_start", "turn_end"]
"""How a zone and a creature meet. With the first two, it is the zone that has come."""


class Zone(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    cells: Annotated[tuple[Square, ...], Meta(min_length=1, max_length=MOST_ZONE_CELLS)]
    at: Square
    """The cell from which it spreads, and sheds its light."""
    colour: Colour = "#b79cff"

    source: Name | None = None
    """The creature that made it."""
    side: Name | None = None
    """That creature's, which always knows of it."""
    upheld_by: Name | None = None
    """It ends when `source` no longer has the effect of this name, or leaves the board."""
    follows: Name | None = None
    """The creature that it moves with, covering all within `feet` of it."""
    feet: Feet = 0

    difficult: Literal["everyone", "enemies"] | None = None
    """Those for whom it is difficult ground."""
    toll: Feet = 0
    """What a step into one of its cells costs besides, on foot."""
    wind: tuple[float, float] | None = None
    """The heading in which it blows. The toll is then for any step against that."""
    solid: bool = False
    """Nobody enters its cells."""
    secret: bool = False
    """Only its own side knows of it."""
    murk: Murk | None = None
    light: Feet = 0

    does: dict[str, Any] = {}
    """What it does to creatures, as its system reads it. Other sides are never told."""
    struck: tuple[Name, ...] = ()
    """Those that it has acted on in the present turn."""


Zones = Annotated[dict[Name, Zone], Meta(max_length=MOST_ZONES)]
