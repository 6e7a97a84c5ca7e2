"""Where a board lies on Foundry's canvas, which is the picture with padding all round it."""

import math
from collections.abc import Collection
from typing import NamedTuple

from rules.host import GridKind, Point
from vtt.maps.foundry.shapes import FoundryScene, Ruling
from vtt.maps.grid import Size
from vtt.maps.placement import Frame

Pair = tuple[float, float]

KINDS: tuple[GridKind, ...] = (
    "none",
    "squares",
    "hex-rows",
    "hex-rows",
    "hex-columns",
    "hex-columns",
)
"""By Foundry's number for the type of grid."""
_ROW_SPACING = math.sqrt(3) / 2
_SLIVER = 0.25 + 1e-6
"""So little of a cell at the picture's edge is its margin, and not another row."""


class Plane(NamedTuple):
    """Point (x, y) of the board is pixel `origin + (x, y) * cell` of the canvas."""

    grid: GridKind
    origin: Pair
    cell: Pair
    corner: Pair
    """The picture's, on the canvas."""
    pixels: Pair

    def point(self, x: float, y: float) -> Point:
        return (x - self.origin[0]) / self.cell[0], (y - self.origin[1]) / self.cell[1]

    @property
    def frame(self) -> Frame:
        across, down = self.pixels[0] / self.cell[0], self.pixels[1] / self.cell[1]
        return Frame(self.point(*self.corner), (across, down))

    @property
    def size(self) -> Size:
        east, south = self.point(self.corner[0] + self.pixels[0], self.corner[1] + self.pixels[1])
        return max(1, math.ceil(east - _SLIVER)), max(1, math.ceil(south - _SLIVER))

    def turned(self) -> "Plane":
        """With x and y swapped."""
        return Plane(self.grid, *((y, x) for x, y in self[1:]))


def plane_of(scene: FoundryScene, grids: Collection[GridKind]) -> Plane:
    """On the scene's own kind of grid if that is among `grids`, and otherwise on squares."""
    kind, side = KINDS[scene.ruling.type], scene.ruling.size
    pixels = scene.width, scene.height
    shift = scene.backdrop.offset_x or 0, scene.backdrop.offset_y or 0
    if kind == "hex-rows":
        plane = _on_hex_rows(scene, pixels, shift)
    elif kind == "hex-columns":
        plane = _on_hex_rows(scene, pixels[::-1], shift[::-1]).turned()
    else:
        x, y = (_padding(scene, pixels[axis], side) - shift[axis] for axis in (0, 1))
        origin = _whole(x / side) * side, _whole(y / side) * side
        plane = Plane(kind, origin, (side, side), (x, y), pixels)
    if kind in grids:
        return plane
    origin, side = plane.origin if kind == "none" else plane.corner, max(plane.cell)
    return plane._replace(grid="squares", origin=origin, cell=(side, side))


def _on_hex_rows(scene: FoundryScene, pixels: Pair, shift: Pair) -> Plane:
    side, is_old = scene.ruling.size, not isinstance(scene.grid, Ruling)
    if is_old:  # Before version 10, a hex was measured from corner to corner.
        side *= _ROW_SPACING
    spacing = side * _ROW_SPACING
    if is_old or (scene.flags and scene.flags.core.legacy_hex):
        x, y = (_padding(scene, length, round(side / _ROW_SPACING)) for length in pixels)
    else:
        x, y = _padding(scene, pixels[0], side), _padding(scene, pixels[1], spacing)
        x += round(y / spacing) % 2 * side / 2
    x, y = x - shift[0], y - shift[1]
    # Foundry's centres are 2/3 down each row and 0 or 1/2 along it. Ours begin at (1/4, 1/2).
    row = _whole(y / spacing - 1 / 6)
    lead = (row + scene.ruling.type) % 2 / 2 - 1 / 4
    origin = (_whole(x / side - lead) + lead) * side, (row + 1 / 6) * spacing
    return Plane(KINDS[scene.ruling.type], origin, (side, spacing), (x, y), pixels)


def _padding(scene: FoundryScene, length: float, step: float) -> float:
    # Foundry multiplies by the reciprocal. Dividing would round some scenes to another cell.
    return math.ceil(scene.padding * length * (1 / step)) * step


def _whole(cells: float) -> int:
    return math.floor(cells + _SLIVER)
