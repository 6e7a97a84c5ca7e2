"""The parts of a file that are used. Coordinates are in squares; other keys are ignored."""

from typing import Annotated

from msgspec import Meta, Struct

from vtt.maps.lenient import Number


class XY(Struct, frozen=True):
    x: Number
    y: Number


class Resolution(Struct, frozen=True, kw_only=True):
    map_origin: XY | None = None
    map_size: XY | None = None
    pixels_per_grid: Number | None = None


class Portal(Struct, frozen=True, kw_only=True):
    bounds: Annotated[list[XY], Meta(min_length=2)]
    closed: bool = True


class Lamp(Struct, frozen=True, kw_only=True):
    position: XY
    range: Number = 0
    color: str | None = None


class UniversalMap(Struct, frozen=True, kw_only=True):
    resolution: Resolution
    line_of_sight: list[list[XY]] | None = None
    objects_line_of_sight: list[list[XY]] | None = None
    portals: list[Portal] | None = None
    lights: list[Lamp] | None = None
