"""What lies in one creature's way: where it may step, at what cost, and where it may stay."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, partial
from typing import NamedTuple

from rules.engine.conditions import can
from rules.grid import blocks_movement, blocks_step, on_board, terrain_at
from rules.grid.board import Square
from rules.grid.geometry import centre
from rules.grid.grid import CELL_FEET, Footprint, Grid
from rules.grid.terrain import is_square
from rules.grid.things import furnishing_of
from rules.state.creature import Creature
from rules.state.footprint import EIGHTHS, LONGEST_SIDE, rise_to, span, squares
from rules.state.game import Game
from rules.state.height import board_at, ground_under, is_flat
from rules.state.options import BaseOptions
from rules.state.sheet import Mode
from rules.state.sides import hostile

_DIFFICULT = {"walk": "~wo", "fly": "", "swim": ""}


class Bar(NamedTuple):
    reason: str
    rule: str


EDGE = Bar("That is off the edge of the map.", "MOVE-2")
WALL = Bar("A wall, a window or a closed door is in the way.", "GRID-3")
SQUEEZE = Bar("The gap is too narrow for a creature of that size.", "MOVE-2")
ENEMY = Bar("An enemy bars the way.", "MOVE-5")
_ROCK = Bar("Solid ground is in the way.", "GRID-4")
_THING = Bar("Something stands in the way.", "GRID-4")
SOLIDS = (WALL, SQUEEZE, _ROCK, _THING)
"""The bars that are plain matter."""
_BARRIER = Bar("A barrier is in the way.", "GRID-4")
_CHASM = Bar("Only a flyer can cross a chasm.", "GRID-4")
_DRY = Bar("A swimmer must stay in the water.", "GRID-4")


def step_feet(
    options: BaseOptions, diagonal: bool, diagonals: int, difficult: bool, burden: int = 0
) -> int:
    """The cost of a step, after `diagonals` diagonal ones. `burden` is a `Way`'s."""
    long = diagonal and diagonals % 2 and options.diagonals == "alternating"
    return (10 if long else 5) * ((options.difficult_cost if difficult else 1) + burden)


def _is_above(grid: Grid, one: Creature, other: Creature) -> bool:
    return one.elevation > other.elevation and rise_to(grid, other, one.elevation) > 0


def _hindering(game: Game, mover: Creature, mode: Mode) -> set[Square]:
    """A flyer is above difficult ground, but not above an aura that slows its maker's enemies."""
    return {
        cell
        for zone in game.zones.values()
        if (zone.difficult == "everyone" and mode != "fly")
        or (zone.difficult == "enemies" and zone.side != mover.side)
        if mover.sheet.system.is_hindered_by(zone, mover)
        for cell in zone.cells
    }


def _barriers(game: Game, mover: Creature, mode: Mode) -> set[Square]:
    bars = mover.sheet.system.is_barred_by
    zones = (zone for zone in game.zones.values() if zone.solid or bars(game, zone, mover, mode))
    return {cell for zone in zones for cell in zone.cells}


class Way:
    """Answers for places within `margin` squares of the box round `near`, and remembers them."""

    def __init__(
        self,
        game: Game,
        mover: Creature,
        mode: Mode,
        near: Sequence[Square],
        margin: int = 0,
    ) -> None:
        self.game, self.mover, self.mode = game, mover, mode
        self.grid, self.is_flat = game.grid, is_flat(game)
        self.board, self.system = board_at(game, mover.elevation), mover.sheet.system
        self.burden: int = self.system.burden(game, mover)
        """The extra feet that each foot costs."""
        is_aloft = mode == "fly" and mover.altitude > 0
        self._things = frozenset() if is_aloft else furnishing_of(game.board).blocked
        self.hindering = _hindering(game, mover, mode)
        """The cells that zones make difficult for the mover."""
        self._barriers = _barriers(game, mover, mode) if game.zones else ()
        self._is_unhindered: bool = self.system.is_unhindered(mover)
        tolls = (zone for zone in game.zones.values() if zone.toll and (zone.wind or mode != "fly"))
        self._tolls = [(zone, set(zone.cells)) for zone in tolls]
        self.is_even = self.is_flat and not self._tolls
        """No step has a `surcharge`."""
        self.shape = squares(self.grid, mover, (0, 0))
        self.squeezes: bool = len(self.shape) > 1 and self.system.squeezes(mover)
        self.crowd: dict[Square, list[Creature]] = {}
        self._places: dict[Square, Bar | None] = {}
        self._entries: dict[Square, tuple[Bar | None, bool]] = {}
        self._gather(near, margin)

    def _gather(self, near: Sequence[Square], margin: int) -> None:
        """Fills `crowd`."""
        game, mover = self.game, self.mover
        margin += LONGEST_SIDE
        xs, ys = zip(*near, strict=True)
        x0, x1, y0, y1 = min(xs) - margin, max(xs) + margin, min(ys) - margin, max(ys) + margin
        for other in game.creatures.values():
            x, y = other.at
            if x0 < x < x1 and y0 < y < y1 and other.id != mover.id and can(other, "take up space"):
                for square in squares(game.grid, other):
                    self.crowd.setdefault(square, []).append(other)

    def covered(self, at: Square) -> Footprint:
        return squares(self.grid, self.mover, at)

    def on_board(self, at: Square) -> bool:
        return all(on_board(self.game.board, square) for square in self.covered(at))

    def entered(self, start: Square, end: Square) -> list[Square]:
        left = set(self.covered(start))
        return [square for square in self.covered(end) if square not in left]

    def met(self, among: Iterable[Square]) -> list[Creature]:
        found = {one.id: one for square in among for one in self.crowd.get(square, ())}
        return [found[id] for id in sorted(found)]

    def step(self, start: Square, end: Square) -> tuple[Bar | None, bool]:
        """What bars a step to a neighbouring place, and whether that step is difficult."""
        if len(self.shape) == 1 or (self.squeezes and self.on_board(end)):
            entry = self._entries.get(end) or self._entering(end)
            if entry[0] is None and blocks_step(self.board, start, end, leaving=True):
                return WALL, entry[1]
            return entry
        if bar := self.unfit(end):
            return bar, False
        entries = [self._entering(square) for square in self.entered(start, end)]
        # A line from a square that is still covered afterwards lies within the new footprint.
        trailing = ((at, self.grid.moved(at, start, end)) for at in self.entered(end, start))
        if any(blocks_step(self.board, *line, leaving=True) for line in trailing):
            bar = WALL
        bar = bar or next((bar for bar, _ in entries if bar), None)
        return bar, any(difficult for _, difficult in entries)

    def surcharge(self, start: Square, end: Square) -> int:
        """The feet that a step costs besides: its climb, and the greatest toll of its zones."""
        toll = 0
        for zone, cells in self._tolls:
            if not cells.isdisjoint(self.covered(end)):
                x, y = self.grid.heading((start,), (end,))
                wind = zone.wind
                is_due = x * wind[0] + y * wind[1] < 0 if wind else not self._is_unhindered
                toll = max(toll, zone.toll * is_due)
        return self.climb(start, end) + toll

    def climb(self, start: Square, end: Square) -> int:
        """The feet that a step costs besides, for the change in height (HEIGHT-2, HEIGHT-3)."""
        if self.is_flat:
            return 0
        here, there = (ground_under(self.game, self.mover, at) for at in (start, end))
        if self.mode == "fly":
            return max(there - max(here, self.mover.elevation), 0)
        if 0 <= here - there <= CELL_FEET:
            return 0
        return abs(there - here) * int(self.system.climb_cost(self.game.options, self.mover))

    def walled(self, start: Square, end: Square) -> bool:
        lines = zip(self.covered(start), self.covered(end), strict=True)
        return any(blocks_step(self.board, *line, leaving=True) for line in lines)

    def unfit(self, at: Square) -> Bar | None:
        """Why the ground itself does not let the mover be there."""
        if at not in self._places:
            covered = self.covered(at)
            bar = next(filter(None, map(self._ground, covered)), None)
            self._places[at] = bar or (
                SQUEEZE if len(covered) > 1 and self._parted(covered) else None
            )
        return self._places[at]

    def has_room(self, at: Square) -> bool:
        """Whether the others let the mover stay there."""
        if len(self.shape) == 1 and at not in self.crowd:
            return True
        if self.squeezes and self.unfit(at):
            return False
        return all(self._shares(square) for square in self.covered(at) if square in self.crowd)

    def _ground(self, square: Square) -> Bar | None:
        terrain = terrain_at(self.game.board, square)
        if terrain == "#":
            return _ROCK if on_board(self.game.board, square) else EDGE
        if square in self._things:
            return _THING
        if square in self._barriers:
            return _BARRIER
        if self.mode == "swim":
            return None if terrain == "w" else _DRY
        if self.mode == "walk" and terrain == "_" and self.is_flat:
            return _CHASM
        return None

    @cached_property
    def _blocked(self) -> Callable[[Square, Square], bool]:
        """Only a large creature asks about the same steps again and again."""
        return cache(partial(blocks_step, self.board))

    def _parted(self, covered: Footprint) -> bool:
        board, inside = self.board, set(covered)
        links = ((at, other) for at in covered for other in self.grid.neighbours(at) if at < other)
        if any(link[1] in inside and self._blocked(*link) for link in links):
            return True
        if not is_square(board):
            return False
        # One flank may graze the post of an open door. Both would be squeezing through it.
        width, _ = span(self.game.grid, self.mover)
        nw, ne, sw, se = (centre(covered[index]) for index in (0, width - 1, -width, -1))
        return (blocks_movement(board, nw, ne) and blocks_movement(board, sw, se)) or (
            blocks_movement(board, nw, sw) and blocks_movement(board, ne, se)
        )

    def _entering(self, square: Square) -> tuple[Bar | None, bool]:
        if square not in self._entries:
            terrain = terrain_at(self.game.board, square)
            others = self.crowd.get(square)
            enemies = [one for one in others if hostile(self.mover, one)] if others else []
            bar = self.barred(square, enemies) or self._ground(square)
            is_crowded = bool(enemies) and any(map(self.system.slows, enemies))
            is_rough = terrain in _DIFFICULT[self.mode] or square in self.hindering
            self._entries[square] = bar, (is_crowded or is_rough) and not self._is_unhindered
        return self._entries[square]

    def barred(self, square: Square, enemies: list[Creature]) -> Bar | None:
        """What keeps the mover out of a square, the ground aside."""
        return (
            None
            if not enemies or all(map(self._passes, enemies)) or self._shares(square)
            else ENEMY
        )

    def _passes(self, enemy: Creature) -> bool:
        own = self.mover.sheet
        return (
            not can(enemy, "bar the way")
            or (
                self.mode == "fly"
                and self.mover.altitude > 0
                and _is_above(self.grid, self.mover, enemy)
            )
            or (enemy.sheet.size in EIGHTHS and own.size not in EIGHTHS)
            or bool(own.system.passes(self.game.options, self.mover, enemy))
        )

    def _shares(self, square: Square) -> bool:
        return bool(self.system.may_share(self.mover, self.crowd.get(square, ())))


class OpenWay(Way):
    """Other creatures, rough ground and chasms count for nothing: walls, rock and things do."""

    def __init__(
        self, game: Game, mover: Creature, mode: Mode, near: Sequence[Square], margin: int = 0
    ) -> None:
        super().__init__(game, mover, "fly", near, margin)

    def _gather(self, near: Sequence[Square], margin: int) -> None:
        """Nobody is in the way."""

    def climb(self, start: Square, end: Square) -> int:
        return 0
