"""How a picture lies under a scene's grid."""

from typing import Annotated

from msgspec import Meta, Struct

TILE = 256


class Placement(Struct, frozen=True, kw_only=True):
    """Point (x, y) of the board is pixel `offset + (x, y) * square` of the picture."""

    id: str
    width: int
    height: int
    square: tuple[float, float]
    offset: tuple[float, float] = (0.0, 0.0)


_Place = Annotated[float, Meta(ge=-1000, le=1000)]
_Length = Annotated[float, Meta(ge=0.01, le=1000)]


class Frame(Struct, frozen=True):
    """The part of a board that a picture covers, in cells."""

    corner: tuple[_Place, _Place]
    size: tuple[_Length, _Length]
