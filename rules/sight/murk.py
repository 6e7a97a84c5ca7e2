"""Zones of fog and magical darkness, which nobody sees into, out of or through."""

from collections.abc import Iterable
from itertools import pairwise
from typing import get_args
from weakref import WeakValueDictionary

from rules.caching import cached
from rules.grid.board import GridKind, Square
from rules.grid.geometry import Segment
from rules.grid.grids import grid_of
from rules.grid.occluders import Occluders
from rules.grid.squares import Squares
from rules.grid.strokes import merge
from rules.grid.vista import Vista
from rules.sight.fog.masks import Cells, common, union
from rules.sight.fog.raster import cells_in_view
from rules.sight.light import glows_of, united
from rules.state.creature import Creature
from rules.state.game import Game
from rules.state.zones import Murk

_KINDS: tuple[Murk, ...] = get_args(Murk)


class Bank:
    """Some murky cells, and what can be seen past them if nothing else is in the way."""

    def __init__(self, kind: GridKind, size: tuple[int, int], cells: frozenset[Square]) -> None:
        self._grid, self._size, self.cells = grid_of(kind), size, cells
        self.squares = as_squares(size, cells)
        edges: set[Segment] = set()
        for cell in cells:
            corners = self._grid.corners(cell)
            # An edge that two of the cells share comes twice, and so cancels out.
            edges ^= {(*min(ends), *max(ends)) for ends in pairwise([*corners, corners[0]])}
        self._occluders = Occluders(self._grid, size, merge(sorted(edges)), {})

    def vista(self, cell: Square) -> Vista:
        eye = self._grid.middle(cell)
        if cell in self.cells:
            return Vista(self._grid, self._size, eye)
        return self._occluders.vista(eye, frozenset())


_banks: WeakValueDictionary[object, Bank] = WeakValueDictionary()


def _bank(kind: GridKind, size: tuple[int, int], cells: frozenset[Square]) -> Bank:
    key = kind, size, cells
    return _banks.get(key) or _banks.setdefault(key, Bank(*key))


def as_squares(size: tuple[int, int], cells: Iterable[Square]) -> Squares:
    """Those of the cells, which are all different, that are on the board."""
    width, height = size
    return sum(1 << y * width + x for x, y in cells if 0 <= x < width and 0 <= y < height)


def banks_of(game: Game) -> dict[Murk, Bank]:
    """The murk on the board by kind. It is empty in most games."""

    def find() -> dict[Murk, Bank]:
        board, banks = game.board, {}
        for kind in _KINDS:
            zones = (zone for zone in game.zones.values() if zone.murk == kind)
            if cells := frozenset(cell for zone in zones for cell in zone.cells):
                banks[kind] = _bank(board.grid, board.size, cells)
        return banks

    return cached(game.board, "murk", find, game.zones) if game.zones else {}


def _pierces(creature: Creature, kind: Murk) -> int:
    """How many feet it sees into that kind of murk."""
    if (senses := creature.senses) is None:
        return 0
    return senses.through_fog if kind == "fog" else senses.through_darkness


def clear_from(game: Game, creature: Creature, cell: Square) -> Squares:
    """The squares that no murk hides from the creature, looking from that cell of its own."""
    clear = -1
    for kind, bank in banks_of(game).items():
        pierced = united(glows_of(game, creature, _pierces(creature, kind)))
        clear &= bank.vista(cell).squares | pierced
    return clear


def outside_the_murk(game: Game, creature: Creature, cell: Square, view: Cells) -> Cells:
    """As `clear_from`, for the fog cells of a view."""
    for kind, bank in banks_of(game).items():
        pierced = (glow.cells for glow in glows_of(game, creature, _pierces(creature, kind)))
        view = common(view, union([cells_in_view(bank.vista(cell)), *pierced]))
    return view
