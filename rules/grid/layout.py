"""What is worked out once from a board's barriers, and outlives the opening of a door."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import islice, pairwise
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import numpy as np

from rules.caching import cached
from rules.grid.board import Board, Square, Wall, WallKind
from rules.grid.geometry import UNIT, Box, Segment, ends_of, holds, segment_of
from rules.grid.grids import grid_of
from rules.grid.index import Flags, Index, as_rows
from rules.grid.occluders import Occluders
from rules.grid.square_grid import SquareGrid
from rules.grid.strokes import merge, nearly_on, straighten

T = TypeVar("T")


def looks_like(wall: Wall) -> WallKind:
    return "wall" if wall.kind == "door" and wall.secret and wall.state != "open" else wall.kind


class Layout:
    """Nothing here depends on the state of a door that is not secret."""

    def __init__(self, board: Board, earlier: "Layout | None" = None) -> None:
        """`earlier` is of the same size and grid, and likely to have most of the same walls."""
        self.size, self.grid = board.size, grid_of(board.grid)
        self._walls, self._terrain = board.walls, board.terrain
        self.near_steps: dict[Square, list[int]] = {}
        """By square, the barriers that a step from it might touch. Filled as asked."""
        self._renewed: dict[str, Any] = {}
        self._inherited: dict[str, Any] = earlier._inherited | earlier._renewed if earlier else {}

    def renewed(self, name: str, make: Callable[[T | None], T]) -> T:
        """`make`'s result, kept by name. It is given that of an earlier layout, if there is one."""
        if name not in self._renewed:
            self._renewed[name] = make(self._inherited.get(name))
            self._inherited.pop(name, None)
        made: T = self._renewed[name]
        return made

    @cached_property
    def solid(self) -> Flags:
        letters = np.frombuffer("".join(self._terrain).encode(), np.uint8)
        solid: Flags = letters.reshape(self.size[::-1]) == ord("#")
        return solid

    @cached_property
    def solid_edges(self) -> list[Segment]:
        """The straight runs between solid ground and the rest."""
        if not any("#" in row for row in self._terrain):
            return []
        if not isinstance(self.grid, SquareGrid):
            return self._edges_of_solid_cells()
        edges: list[Segment] = []
        padded = np.pad(self.solid, 1)
        for upright, solid in enumerate((padded, padded.T)):
            edge = solid[1:] != solid[:-1]
            ends = np.argwhere(edge[:, 1:] != edge[:, :-1]).reshape(-1, 4) * UNIT
            edges += map(tuple, (ends if upright else ends[:, [1, 0, 3, 2]]).tolist())
        return edges

    def _edges_of_solid_cells(self) -> list[Segment]:
        edges: set[Segment] = set()
        for y, x in np.argwhere(self.solid).tolist():
            corners = self.grid.corners((x, y))
            # An edge that two solid cells share comes twice, and so cancels out.
            edges ^= {(*min(ends), *max(ends)) for ends in pairwise([*corners, corners[0]])}
        return sorted(edges)

    @cached_property
    def names(self) -> list[str]:
        """The id of each segment of `barriers`. An edge of solid ground has none."""
        return [*self._walls, *[""] * len(self.solid_edges)]

    def kind_of(self, name: str) -> WallKind:
        """What the barrier with that one of `names` looks like."""
        return looks_like(self._walls[name]) if name else "wall"

    @cached_property
    def barriers(self) -> Index:
        ends = ends_of(self._walls.values()), as_rows(self.solid_edges)
        return Index(np.concatenate(ends), *self.size)

    @cached_property
    def doors(self) -> dict[str, Segment]:
        """Those that look like doors."""
        doors = [(name, wall) for name, wall in self._walls.items() if wall.kind == "door"]
        return {
            name: segment_of(door) for name, door in sorted(doors) if looks_like(door) == "door"
        }

    @cached_property
    def doorways(self) -> frozenset[Square]:
        """The squares with a door across their very centre."""
        found: set[Square] = set()
        for door in self.doors.values():
            x1, y1, x2, y2 = door
            steps = max(abs(x2 - x1), abs(y2 - y1)) * 4 // UNIT + 1
            for step in range(steps + 1):
                x, y = x1 + (x2 - x1) * step // steps, y1 + (y2 - y1) * step // steps
                if holds(door, self.grid.middle(square := (x // UNIT, y // UNIT))):
                    found.add(square)
        return frozenset(found)

    @cached_property
    def _merged(self) -> dict[WallKind, list[Segment]]:
        kinds: dict[WallKind, list[Segment]] = {"wall": [], "window": [], "curtain": [], "low": []}
        for name, segment in zip(self.names, self.barriers.listed(), strict=True):
            if name and (kind := self.kind_of(name)) != "door":
                kinds[kind].append(segment)
        return {kind: merge(segments) for kind, segments in kinds.items()}

    @cached_property
    def strokes(self) -> dict[WallKind, list[Segment]]:
        """All but the doors, in a form that tells nothing of secret doors."""
        strokes = {kind: straighten(merged) for kind, merged in self._merged.items()}
        secret = (wall for wall in self._walls.values() if wall.kind != looks_like(wall))
        if overlaid := set(filter(self._lies_on_wall, map(segment_of, secret))):
            kept = set(strokes["wall"]) - set(merge(overlaid))
            strokes["wall"] = [stroke for stroke in strokes["wall"] if stroke in kept]
        return strokes

    def _lies_on_wall(self, door: Segment) -> bool:
        """A secret door drawn over a slanted wall misses it by a rounding, and must not show."""
        x, y = door[:2]
        for number in self.barriers.around((x - 2, y - 2, x + 2, y + 2)).tolist():
            under, name = self.barriers.segments[number], self.names[number]
            plain = name and self._walls[name].kind == "wall"
            inside = nearly_on(under, door[:2]) and nearly_on(under, door[2:])
            if plain and inside and not (holds(under, door[:2]) and holds(under, door[2:])):
                return True
        return False

    @cached_property
    def occluders(self) -> Occluders:
        """What the rules see by."""
        return self._occluders("true", self._merged)

    @cached_property
    def apparent_occluders(self) -> Occluders:
        """What the fog is drawn by: the strokes. They differ from the truth only at kinks."""
        return self._occluders("apparent", self.strokes)

    @property
    def is_kinked(self) -> bool:
        return len(self._kinks.ends) > 0

    def has_kink(self, box: Box) -> bool:
        kinks = self._kinks
        return self.is_kinked and len(kinks.within(kinks.around(box), box)) > 0

    @cached_property
    def _kinks(self) -> Index:
        pairs = ((self.strokes[kind], self._merged[kind]) for kind in ("wall", "curtain", "low"))
        return Index(as_rows(odd for new, old in pairs for odd in set(new) ^ set(old)), *self.size)

    def _occluders(self, name: str, strokes: dict[WallKind, list[Segment]]) -> Occluders:
        fixed = [*strokes["wall"], *strokes["curtain"], *strokes["low"], *self.solid_edges]
        make = partial(Occluders, self.grid, self.size, fixed, self.doors)
        occluders: Occluders = self.renewed(name, make)
        return occluders

    def fits(self, board: Board) -> bool:
        """Whether the board's barriers stand just as these do."""
        if self.size != board.size or len(self._walls) != len(board.walls):
            return False
        if self.grid.kind != board.grid:
            return False
        for was, now in zip(self._terrain, board.terrain, strict=True):
            if was != now and [at == "#" for at in was] != [at == "#" for at in now]:
                return False
        for name, wall in board.walls.items() if board.walls is not self._walls else ():
            before = self._walls.get(name)
            if before is not wall and (before is None or _shape(before) != _shape(wall)):
                return False
        return True


_latest: WeakValueDictionary[tuple[int, int, int], Layout] = WeakValueDictionary()
"""By size and number of walls. A board that comes from the log, or an undo, finds its own here."""
_kin: WeakValueDictionary[object, Layout] = WeakValueDictionary()
"""By a few of its walls. A board that has been edited finds the layout that it had here."""


def layout_of(board: Board) -> Layout:
    layout: Layout | None = board.__dict__.get("layout")
    if layout is None:
        key = (board.width, board.height, len(board.walls))
        layout = _latest.get(key)
        if layout is None or not layout.fits(board):
            layout = _latest[key] = _after_its_kin(board)
        board.__dict__["layout"] = layout
    return layout


def _after_its_kin(board: Board) -> Layout:
    ends = (*islice(board.walls.values(), 4), *islice(reversed(board.walls.values()), 4))
    keys = [(board.size, board.grid, wall) for wall in ends]
    layout = Layout(board, next(filter(None, map(_kin.get, keys)), None))
    _kin.update(dict.fromkeys(keys, layout))
    return layout


def open_doors(board: Board) -> frozenset[str]:
    def find() -> frozenset[str]:
        doors = layout_of(board).doors
        return frozenset(name for name in doors if board.walls[name].state == "open")

    return cached(board, "open doors", find)


def share_layout(old: Board, new: Board) -> Board:
    """Return `new`, having given it the layout of `old` if that fits."""
    if layout_of(old).fits(new):
        new.__dict__["layout"] = layout_of(old)
    return new


def _shape(wall: Wall) -> object:
    return wall.start, wall.end, wall.kind, looks_like(wall)
