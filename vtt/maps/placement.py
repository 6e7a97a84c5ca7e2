"""How a picture lies under a scene's grid."""

from msgspec import Struct

TILE = 256


class Placement(Struct, frozen=True, kw_only=True):
    """Point (x, y) of the board is pixel `offset + (x, y) * square` of the picture."""

    id: str
    width: int
    height: int
    square: tuple[float, float]
    offset: tuple[float, float] = (0.0, 0.0)
