"""Where a body can step, as the rules' own `Way` judges it, and searches of many cells at once."""

from functools import partial, reduce
from itertools import pairwise
from operator import or_

from msgspec.structs import replace

from rules.caching import cached
from rules.combat.way import Way, step_feet
from rules.grid.board import Board, Square
from rules.grid.grid import CELL_FEET, Footprint
from rules.grid.squares import Squares
from rules.grid.things import furnishing_of
from rules.state.creature import Creature
from rules.state.footprint import ONE_SQUARE, squares
from rules.state.game import Game
from rules.state.height import board_at
from rules.state.sheet import Mode
from rules.tactics.atlas import atlas_of
from rules.tactics.keeping import Kept

MOST_CELLS = 4000
"""A search stops once it has covered so many."""

Stride = tuple[int, int, int, Squares]
"""A kind of step: what it adds to a cell's number, to a search's stage, and to the stage where a
body slows it; and the cells from which it can be taken."""


class Ground:
    """The board with nobody on it, for one size and mode. Cells are surveyed as they are met."""

    def __init__(self, game: Game, mover: Creature, mode: Mode, burden: int) -> None:
        self.atlas = atlas_of(board_at(game, mover.elevation), game.grid)
        self._way = Way(replace(game, creatures={}, zones={}), mover, mode, [mover.at])
        self._burden = burden
        self.parities = (0, 1) if game.options.diagonals == "alternating" else (0,)
        self.strides: list[list[Stride]] = [[], []]
        """After an even, and after an odd, number of diagonal steps."""
        self.unfit: Squares = 0
        self._unsurveyed = self.atlas.everywhere
        self._sources: dict[tuple[bool, int, bool, int], Squares] = {}
        self._body = self._shifts(game, mover)
        self.toward = Kept(partial(Flood, self, inward=True), self.atlas.room // 16)
        """By a set of places: the search outward from them, which tells how far off they are."""
        self.floods = Kept(self._flood, self.atlas.room // 16)
        """By a `Flood`'s start, diagonals, barred, slow and stops."""
        self.around = Kept(self._around, self.atlas.room)
        """By a footprint and feet: the places that are no farther from it."""

    def _around(self, key: tuple[Footprint, int]) -> Squares:
        return self.meeting(reduce(or_, (self.atlas.within[at, key[1]] for at in key[0])))

    def _flood(self, key: tuple[int, ...]) -> "Flood":
        start, diagonals, barred, slow, stops = key
        return Flood(self, start, diagonals=diagonals, barred=barred, slow=slow, stops=stops)

    def _shifts(self, game: Game, mover: Creature) -> list[tuple[Squares, list[int]]]:
        """A large body's cells, from its place. On hexes they differ by odd rows and columns."""
        if mover.sheet.size in ONE_SQUARE:
            return []
        width, height = game.board.size
        found: dict[tuple[int, ...], Squares] = {}
        for x, y in ((8, 8), (9, 8), (8, 9), (9, 9)):
            body = squares(game.grid, mover, (x, y))
            shifts = tuple((b - y) * width + a - x for a, b in body)
            row = sum(1 << column for column in range(x % 2, width, 2))
            places = sum(row << line * width for line in range(y % 2, height, 2))
            found[shifts] = found.get(shifts, 0) | places
        return [(places, list(shifts)) for shifts, places in found.items()]

    def meeting(self, cells: Squares) -> Squares:
        """The places at which the body is in at least one of the cells."""
        if not self._body:
            return cells
        found = 0
        for places, shifts in self._body:
            for shift in shifts:
                found |= (cells >> shift if shift >= 0 else cells << -shift) & places
        return found

    def next_to(self, place: Squares) -> Squares:
        """The places that are one step from it."""
        self.survey(place)
        strides = (shift for shift, _, _, sources in self.strides[0] if sources & place)
        return sum({place << shift if shift > 0 else place >> -shift for shift in strides})

    def is_smooth(self, places: list[Square]) -> bool:
        """Whether nothing bars or slows any step of a chain."""
        way = self._way
        steps = pairwise(places)
        return all(way.step(*step) == (None, False) and not way.climb(*step) for step in steps)

    def survey(self, cells: Squares) -> None:
        fresh = cells & self._unsurveyed
        if not fresh:
            return
        self._unsurveyed ^= fresh
        way, atlas, sources = self._way, self.atlas, self._sources
        for at in atlas.listed(fresh):
            cell = atlas.cell(at)
            if way.unfit(at):
                self.unfit |= cell
            for dx, dy in way.grid.offsets(at):
                end = at[0] + dx, at[1] + dy
                bar, difficult = way.step(at, end)
                if bar is None:
                    slant = way.grid.is_diagonal(at, end)
                    kind = slant, dy * atlas.width + dx, difficult, way.climb(at, end)
                    sources[kind] = sources.get(kind, 0) | cell
        kinds = sorted(sources.items())
        for odd in self.parities:
            self.strides[odd] = [
                (
                    shift,
                    self._advance(slant, odd, hard, climb),
                    self._advance(slant, odd, True, climb),
                    cells,
                )
                for (slant, shift, hard, climb), cells in kinds
            ]

    def _advance(self, slant: bool, odd: int, difficult: bool, climb: int) -> int:
        feet = step_feet(self._way.game.options, slant, odd, difficult, self._burden) + climb
        turned = odd ^ slant if len(self.parities) > 1 else odd
        return 2 * -(-feet // CELL_FEET) + turned - odd


def ground_of(game: Game, mover: Creature, mode: Mode, board: Board) -> Ground:
    """The same one for every game whose `board` and options would judge its steps alike."""
    options = game.options
    body = mover.sheet.size in ONE_SQUARE or (mover.sheet.size, mover.turned)
    height, system = (mover.elevation, mover.altitude > 0), mover.sheet.system
    burden, climbing = system.burden(game, mover), system.climb_cost(options, mover)
    gait = burden, climbing, system.is_unhindered(mover)

    def find() -> Ground:
        changed = replace(game, board=board)
        atlas = atlas_of(board_at(changed, mover.elevation), game.grid)
        land = board.terrain, furnishing_of(board).blocked, tuple(board.heights.items())
        costs = options.height, options.difficult_cost, options.chasm_feet, gait
        grounds: dict[object, Ground] = cached(atlas, "grounds", dict)
        key = body, mode, height if mode == "fly" else None, land, costs
        if key not in grounds:
            if len(grounds) >= 32:
                grounds.clear()
            grounds[key] = Ground(changed, mover, mode, burden)
        return grounds[key]

    return cached(board, ("ground", body, mode, height, gait), find, options)


class Flood:
    """Dijkstra's search, 5 ft at a time and only as far as it is asked to go.

    A stage is twice the number of 5-ft units spent, plus 1 after an odd number of diagonals.
    `barred` places are never entered, `slow` ones are difficult, and `stops` are never left.
    An `inward` search is of ways that end at `start`, so leaves out those where nobody can stand.
    """

    def __init__(
        self,
        ground: Ground,
        start: Squares,
        *,
        diagonals: int = 0,
        barred: Squares = 0,
        slow: Squares = 0,
        stops: Squares = 0,
        inward: bool = False,
    ) -> None:
        if inward:
            ground.survey(start)
            start &= ~ground.unfit
        self._ground, self._slow, self._stops = ground, slow, stops & ~start
        self._waiting = {diagonals % len(ground.parities): start}
        self._fronts: dict[int, Squares] = {}
        self._unseen = [ground.atlas.everywhere & ~barred | start] * 2
        self.rings: list[Squares] = []
        """By 5-ft units, all the places that cost no more."""

    def within(self, feet: int) -> Squares:
        units = feet // CELL_FEET
        while len(self.rings) <= units and self._grow():
            pass
        return self.rings[min(units, len(self.rings) - 1)]

    def nearest(self, cells: Squares, most: float = 1e9) -> tuple[int, Squares]:
        """The least that any of the cells costs, in 5-ft units, and those that cost it.

        No cells are given if all cost more than `most`.
        """
        rings, units = self.rings, 0
        while units <= most and (units < len(rings) or self._grow()):
            if met := rings[units] & cells:
                return units, met
            units += 1
        return units, 0

    def _grow(self) -> bool:
        rings, waiting, ground, slow = self.rings, self._waiting, self._ground, self._slow
        reached = rings[-1] if rings else 0
        if not waiting or (len(rings) % 8 == 7 and reached.bit_count() > MOST_CELLS):
            return False
        for odd in ground.parities:
            stage = 2 * len(rings) + odd
            front = waiting.pop(stage, 0) & self._unseen[odd]
            if not front:
                continue
            self._unseen[odd] ^= front
            self._fronts[stage] = front
            reached |= front
            if self._stops:
                front &= ~self._stops
            ground.survey(front)
            for shift, advance, slowed, sources in ground.strides[odd]:
                if moved := front & sources:
                    moved = moved << shift if shift > 0 else moved >> -shift
                    if slow and moved & slow:
                        waiting[stage + slowed] = waiting.get(stage + slowed, 0) | moved & slow
                        moved &= ~slow
                    waiting[stage + advance] = waiting.get(stage + advance, 0) | moved
        rings.append(reached)
        return True

    def path_to(self, end: Square) -> tuple[Square, ...]:
        """The steps of a cheapest way to a place that has been reached."""
        width = self._ground.atlas.width
        number = end[1] * width + end[0]
        stage = next(stage for stage, front in self._fronts.items() if front >> number & 1)
        path = []
        while stage > 1:
            path.append((number % width, number // width))
            number, stage = self._before(number, stage)
        return tuple(reversed(path))

    def _before(self, number: int, stage: int) -> tuple[int, int]:
        is_slow = self._slow >> number & 1
        for odd in self._ground.parities:
            for shift, advance, slowed, sources in self._ground.strides[odd]:
                earlier = stage - (slowed if is_slow else advance)
                if earlier % 2 == odd and number >= shift:
                    cell = 1 << number - shift
                    if cell & self._fronts.get(earlier, 0) & sources and not cell & self._stops:
                        return number - shift, earlier
        raise AssertionError("a place that was reached has a step that leads to it")
