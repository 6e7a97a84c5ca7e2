"""Write a scene as a Universal VTT file."""

import base64
import math
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace
from PIL import Image

from rules.host import Board, Point, Wall, regridded, stretch_between
from vtt.maps.pictures import MAX_SIDE, opaque, open_picture
from vtt.maps.placement import Placement

_PLAIN_SQUARE = 70
_CHUNK = 3 * 2**18
"""A multiple of three, so that the chunks' base64 can be joined."""


def write_uvtt(target: Path, board: Board, picture: tuple[Path, Placement] | None) -> None:
    """The picture is laid afresh on whole pixels from the corner: the format has no offset.

    Nor has it hexes, so the map goes in its true shape, on squares.
    """
    square, by = _PLAIN_SQUARE, stretch_between(board.grid, "squares")
    board = regridded(board, "squares")
    with tempfile.TemporaryFile() as jpeg, target.open("wb") as out:
        if picture:
            source, placement = picture
            across, down = placement.square
            placement = replace(placement, square=(across / by[0], down / by[1]))
            most = MAX_SIDE // max(board.width, board.height)
            square = max(1, min(most, round(max(placement.square))))
            laid = _lay_on_grid(opaque(open_picture(source)), placement, board, square)
            laid.save(jpeg, "JPEG", quality=92, subsampling=0)
            jpeg.seek(0)
        out.write(msgspec.json.encode(_document(board, square))[:-1] + b',"image":"')
        out.writelines(map(base64.b64encode, iter(partial(jpeg.read, _CHUNK), b"")))
        out.write(b'"}\n')


def _lay_on_grid(picture: Image.Image, at: Placement, board: Board, square: int) -> Image.Image:
    size = board.width * square, board.height * square
    matrix = at.square[0] / square, 0, at.offset[0], 0, at.square[1] / square, at.offset[1]
    if size == picture.size and matrix == (1, 0, 0, 0, 1, 0):
        return picture
    return picture.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC)


def _document(board: Board, square: int) -> dict[str, object]:
    walls = sorted(board.walls.values(), key=lambda wall: (wall.start, wall.end))
    # The format has no height, and from the ground a low wall is a wall.
    lines = [(wall.start, wall.end) for wall in walls if wall.kind in ("wall", "low")]
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": _xy((0, 0)),
            "map_size": _xy((board.width, board.height)),
            "pixels_per_grid": square,
        },
        "line_of_sight": [[_xy(a), _xy(b)] for a, b in (*lines, *_solid_edges(board))],
        "objects_line_of_sight": [
            [_xy(wall.start), _xy(wall.end)] for wall in walls if wall.kind == "curtain"
        ],
        "portals": [_portal(wall) for wall in walls if wall.kind in ("door", "window")],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "lights": [
            {
                "position": _xy(light.at),
                "range": light.feet / 5,
                "intensity": 1,
                "color": f"ff{light.colour[1:]}",
                "shadows": True,
            }
            for _, light in sorted(board.lights.items())
        ],
    }


def _solid_edges(board: Board) -> Iterator[tuple[Point, Point]]:
    """The outline of solid ground, for which the format has only walls."""
    solid = {(x, y) for y, row in enumerate(board.terrain) for x, t in enumerate(row) if t == "#"}
    for x, y in sorted(solid):
        for side in (0, 1):
            if (x, y - 1 + 2 * side) not in solid:
                yield (x, y + side), (x + 1, y + side)
            if (x - 1 + 2 * side, y) not in solid:
                yield (x + side, y), (x + side, y + 1)


def _portal(wall: Wall) -> dict[str, object]:
    (ax, ay), (bx, by) = wall.start, wall.end
    return {
        "position": _xy(((ax + bx) / 2, (ay + by) / 2)),
        "bounds": [_xy(wall.start), _xy(wall.end)],
        "rotation": math.atan2(by - ay, bx - ax),
        "closed": wall.kind == "door",
        "freestanding": False,
    }


def _xy(point: Point) -> dict[str, float]:
    return {"x": point[0], "y": point[1]}
