"""Turn a Universal VTT file into a scene, and say what was odd about it."""

import math
from itertools import pairwise
from typing import Any

from rules.host import MOST_WALLS, Point, Segment, Wall, WallKind, make_board, point_of
from vtt.files.errors import FileError
from vtt.maps.grid import Size, misfit, stretch
from vtt.maps.imported import Imported, empty_game
from vtt.maps.lenient import leniently
from vtt.maps.pyramid import Pyramid
from vtt.maps.uvtt.shapes import XY, Resolution, UniversalMap
from vtt.maps.walls.fitting import Fitting, Glow, count, within_limit
from vtt.maps.walls.portals import merge_stacked


def read_uvtt(data: dict[str, Any], pixels: Size | None, pyramid: Pyramid) -> Imported:
    """`pixels` is the real size of its picture, where it came with one."""
    source = leniently(data, UniversalMap)
    extent = _extent(source.resolution, pixels)
    # Exporters write 29.9999 or 30.0001 for 30, but half a square still needs a column.
    size = max(1, math.ceil(extent[0] - 0.01)), max(1, math.ceil(extent[1] - 0.01))
    fitting = Fitting(size)
    lights = fitting.lights(
        Glow(_point(source, lamp.position), lamp.range, lamp.color) for lamp in source.lights or []
    )
    board = make_board(size, fitting.sealed(_walls(source, fitting)), lights)
    windows = tuple(key for key, wall in board.walls.items() if wall.kind == "window")
    warnings = fitting.warnings
    if windows:
        warnings.append(
            f"Imported {count(len(windows), 'open portal')} as windows. "
            "If they are meant to be open doors, switch them all at once."
            if len(windows) > 1
            else "Imported 1 open portal as a window. If it is meant to be an open door, switch it."
        )
    fitting.inspect(board)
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


def _point(source: UniversalMap, point: XY) -> Point:
    origin = source.resolution.map_origin or XY(0, 0)
    return point.x - origin.x, point.y - origin.y


def _walls(source: UniversalMap, fitting: Fitting) -> list[Wall]:
    lines = (source.line_of_sight or []) + (source.objects_line_of_sight or [])
    pieces = (piece for line in lines for piece in pairwise(_point(source, xy) for xy in line))
    solid: dict[Segment, WallKind] = {}
    for _, segment in fitting.clipped(pieces, "wall segment"):
        if segment[2:] + segment[:2] not in solid:
            solid[segment] = "wall"
        within_limit(len(solid), MOST_WALLS, "wall segments")
    found = source.portals or []
    within_limit(len(found), MOST_WALLS, "wall segments")
    spans = ((_point(source, each.bounds[0]), _point(source, each.bounds[-1])) for each in found)
    stacked = [(span, found[index].closed) for index, span in fitting.clipped(spans, "portal")]
    portals = merge_stacked(stacked)
    if merged := len(stacked) - len(portals):
        fitting.warnings.append(f"Merged {count(merged, 'portal')} stacked on another.")
    kinds = list(solid.items())
    kinds += [(segment, "door" if closed else "window") for segment, closed in portals.items()]
    return [Wall(point_of(each[:2]), point_of(each[2:]), kind) for each, kind in kinds]
