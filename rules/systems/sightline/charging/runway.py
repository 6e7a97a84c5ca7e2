"""The ground round a charger, with all that the search for lanes keeps asking about it."""

from itertools import product
from typing import NamedTuple

from rules.combat.way import step_feet
from rules.engine.action import refusal_of
from rules.grid.board import Square
from rules.grid.geometry import apart
from rules.grid.grid import CELL_FEET
from rules.grid.legs import offsets
from rules.state.footprint import distance, span
from rules.systems.sightline.blocks import box
from rules.systems.sightline.charging import lane
from rules.systems.sightline.state import Attempt, Creature
from rules.systems.sightline.strike import check_strike

_MOST_ENDS = 400


class Leg(NamedTuple):
    feet: tuple[int, int]
    """After an even, and after an odd, number of diagonals."""
    diagonals: int
    rough: int


class Runway:
    def __init__(self, attempt: Attempt, run: lane.RunUp) -> None:
        """It serves a charge of either length."""
        self.attempt, self.run, actor = attempt, run, attempt.actor
        radius = lane.charge_feet(attempt.options, actor, run.mode, 2) // CELL_FEET
        self.way = lane.ChargeWay(attempt.game, actor, run.mode, [actor.at], radius)
        self.effort = 0
        """Roughly, the squares that have been tried."""
        self._steps: dict[tuple[Square, Square], bool | None] = {}
        self._legs: dict[tuple[Square, Square], Leg | None] = {}
        self._strikes: dict[tuple[Square, str], bool] = {}
        self.step_feet = {
            step: (
                step_feet(attempt.options, step[0], 0, step[1]),
                step_feet(attempt.options, step[0], 1, step[1]),
            )
            for step in product((False, True), repeat=2)
        }

    def step(self, start: Square, end: Square) -> bool | None:
        """Whether the step is difficult; None if it is barred."""
        if (start, end) not in self._steps:
            self.effort += 4 * len(self.way.shape) - 2
            bar, difficult = self.way.step(start, end)
            self._steps[start, end] = None if bar else difficult
        return self._steps[start, end]

    def leg(self, start: Square, end: Square) -> Leg | None:
        if (start, end) not in self._legs:
            self._legs[start, end] = self._trace(start, end)
        return self._legs[start, end]

    def _trace(self, start: Square, end: Square) -> Leg | None:
        (x, y), at = start, start
        even = odd = diagonals = rough = 0
        for dx, dy in offsets(end[0] - x, end[1] - y):
            self.effort += 1
            ahead = x + dx, y + dy
            if (difficult := self.step(at, ahead)) is None:
                return None
            slant = at[0] != ahead[0] and at[1] != ahead[1]
            feet = self.step_feet[slant, difficult]
            even, odd = even + feet[diagonals % 2], odd + feet[1 - diagonals % 2]
            at, diagonals, rough = ahead, diagonals + slant, rough + difficult
        return Leg((even, odd), diagonals, rough)

    def ends(self, target: Creature, spare: int) -> list[Square]:
        """The free places within reach of the target, nearest to the charge's start first."""
        options, actor, board = self.attempt.options, self.attempt.actor, self.attempt.game.board
        (x, y), (width, height), space = (
            actor.at,
            span(options.grid, actor),
            box(options.grid, target),
        )
        reach, radius = self.run.weapon.reach, spare // CELL_FEET
        west = max(space[0] - width + 1 - reach // CELL_FEET, x - radius, 0)
        north = max(space[1] - height + 1 - reach // CELL_FEET, y - radius, 0)
        east = min(space[2] + reach // CELL_FEET, x + radius, board.width - width)
        south = min(space[3] + reach // CELL_FEET, y + radius, board.height - height)
        places = list(product(range(west, east + 1), range(north, south + 1)))
        self.effort += len(places) + min(len(places), _MOST_ENDS) * len(self.way.shape)
        places.sort(key=lambda at: apart(at, self.run.corners[0]))
        return [
            at
            for at in places[:_MOST_ENDS]
            if distance(options.grid, target, actor, at) <= reach
            and self.way.has_room(at)
            and not self.way.unfit(at)
        ]

    def can_strike(self, at: Square, target: Creature) -> bool:
        if (at, target.id) not in self._strikes:
            self.effort += 10 * len(self.way.shape)
            there = self.attempt.standing_at(at)
            refusal = refusal_of(check_strike, there, self.run.weapon, target.id)
            self._strikes[at, target.id] = refusal is None
        return self._strikes[at, target.id]
