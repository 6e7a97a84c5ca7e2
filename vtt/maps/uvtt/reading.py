"""Turn a Universal VTT file into a scene, and say what was odd about it."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import msgspec

from rules.host import (
    MOST_LIGHTS,
    MOST_SQUARES,
    MOST_WALLS,
    Light,
    Point,
    Segment,
    Wall,
    WallKind,
    convert,
    make_board,
    point_of,
)
from vtt.files.errors import FileError, LimitError
from vtt.maps.grid import Size, misfit, stretch
from vtt.maps.imported import Imported, empty_game
from vtt.maps.pyramid import Pyramid
from vtt.maps.uvtt.clipping import clip
from vtt.maps.uvtt.portals import impassable_doors, merge_stacked
from vtt.maps.uvtt.sealing import seal
from vtt.maps.uvtt.shapes import XY, Resolution, UniversalMap

_COLOUR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})")
_MOST_FEET = 2500


def read_uvtt(data: dict[str, Any], pixels: Size | None, pyramid: Pyramid) -> Imported:
    """`pixels` is the real size of its picture, where it came with one."""
    try:
        source = msgspec.convert(data, UniversalMap, strict=False)  # Takes "12" for 12.
    except (msgspec.ValidationError, UnicodeError):
        source = convert(data, UniversalMap)  # Raises, and says why in plain words.
    extent = _extent(source.resolution, pixels)
    # Exporters write 29.9999 or 30.0001 for 30, but half a square still needs a column.
    size = max(1, math.ceil(extent[0] - 0.01)), max(1, math.ceil(extent[1] - 0.01))
    if max(size) > MOST_SQUARES:
        raise LimitError(
            f"The map is {size[0]} by {size[1]} squares; "
            f"the limit is {MOST_SQUARES} by {MOST_SQUARES}."
        )
    reader = _Reader(source, size)
    lights = reader.lights()
    board = make_board(size, reader.walls(), lights)
    windows = tuple(key for key, wall in board.walls.items() if wall.kind == "window")
    warnings = reader.warnings
    if windows:
        warnings.append(
            f"Imported {_count(len(windows), 'open portal')} as windows. "
            "If they are meant to be open doors, switch them all at once."
            if len(windows) > 1
            else "Imported 1 open portal as a window. If it is meant to be an open door, switch it."
        )
    if stuck := impassable_doors(board):
        places = ", ".join(f"({door.start[0]:g}, {door.start[1]:g})" for door in stuck[:10])
        warnings.append(
            f"No step can pass through {_count(len(stuck), 'door')}, at {places}"
            f"{' and elsewhere' if len(stuck) > 10 else ''}. Widen or move each one."
        )
    if not board.walls:
        warnings.append("The map has no walls. Draw some, or set its fog by hand.")
    picture = None
    if pixels:
        warnings += misfit(pixels, extent)
        picture = pyramid.placed(pixels, stretch(pixels, extent))
    return Imported(
        kind="uvtt",
        game=empty_game(board),
        picture=picture,
        open_portals=windows,
        warnings=tuple(warnings),
    )


def _extent(resolution: Resolution, pixels: Size | None) -> tuple[float, float]:
    size, square = resolution.map_size, resolution.pixels_per_grid
    if size and min(size.x, size.y) >= 0.01:
        return size.x, size.y
    if not size and pixels and square and 1 <= square <= min(pixels):
        return pixels[0] / square, pixels[1] / square
    raise FileError("This Universal VTT file needs a `resolution.map_size` above 0 by 0.")


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def _within_limit(number: int, limit: int, things: str) -> None:
    if number > limit:
        raise LimitError(f"The map has more than the limit of {limit:,} {things}.")


class _Reader:
    """Moves everything by the map's origin, and keeps what then lies on the board."""

    def __init__(self, source: UniversalMap, size: Size) -> None:
        self.source = source
        self.size = size
        self.origin = source.resolution.map_origin or XY(0, 0)
        self.warnings: list[str] = []

    def walls(self) -> list[Wall]:
        lines = (self.source.line_of_sight or []) + (self.source.objects_line_of_sight or [])
        pieces = [piece for line in lines for piece in pairwise(line)]
        solid: dict[Segment, WallKind] = {}
        for _, segment in self._clip(pieces, "wall segment"):
            if segment[2:] + segment[:2] not in solid:
                solid[segment] = "wall"
            _within_limit(len(solid), MOST_WALLS, "wall segments")
        found = self.source.portals or []
        _within_limit(len(found), MOST_WALLS, "wall segments")
        spans = [(portal.bounds[0], portal.bounds[-1]) for portal in found]
        stacked = [(segment, found[index].closed) for index, segment in self._clip(spans, "portal")]
        portals = merge_stacked(stacked)
        if merged := len(stacked) - len(portals):
            self.warnings.append(f"Merged {_count(merged, 'portal')} stacked on another.")
        kinds = list(solid.items())
        kinds += [(segment, "door" if closed else "window") for segment, closed in portals.items()]
        _within_limit(len(kinds), MOST_WALLS, "wall segments")
        if bridges := seal([segment for segment, _ in kinds]):
            self.warnings.append(f"Sealed {_count(len(bridges), 'small gap')} between walls.")
        kinds += [(bridge, "wall") for bridge in bridges]
        _within_limit(len(kinds), MOST_WALLS, "wall segments, once its gaps are sealed")
        return [Wall(point_of(each[:2]), point_of(each[2:]), kind) for each, kind in kinds]

    def lights(self) -> list[Light]:
        lamps = [lamp for lamp in self.source.lights or [] if lamp.range >= 0.01]
        lights, odd = [], 0
        for lamp in lamps:
            at = self._point(lamp.position)
            if placed := clip(at, at, self.size):
                light = Light(point_of(placed[:2]), min(_MOST_FEET, round(lamp.range * 5, 2)))
                if colour := _COLOUR.fullmatch((lamp.color or "").strip().lower()):
                    light = msgspec.structs.replace(light, colour=f"#{colour[1]}")
                elif lamp.color:
                    odd += 1
                lights.append(light)
        _within_limit(len(lights), MOST_LIGHTS, "lights")
        self._left_out(len(lamps) - len(lights), "light")
        if odd:
            self.warnings.append(f"Gave a warm white to {_count(odd, 'light')} of unknown colour.")
        return lights

    def _point(self, point: XY) -> Point:
        return point.x - self.origin.x, point.y - self.origin.y

    def _clip(self, pieces: list[tuple[XY, XY]], thing: str) -> Iterator[tuple[int, Segment]]:
        outside = cut = 0
        for index, piece in enumerate(pieces):
            start, end = map(self._point, piece)
            segment = clip(start, end, self.size)
            if segment is None:
                outside += 1
            elif segment[:2] != segment[2:]:
                cut += not (clip(start, start, self.size) and clip(end, end, self.size))
                yield index, segment
        self._left_out(outside, thing)
        if cut:
            self.warnings.append(f"Cut {_count(cut, thing)} at the edge of the map.")

    def _left_out(self, number: int, thing: str) -> None:
        if number:
            self.warnings.append(f"Left out {_count(number, thing)} that lay outside the map.")
