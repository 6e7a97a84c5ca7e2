"""Finds the lane along which to charge a target: a straight one, or else the likeliest."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from rules.combat.strike import check_strike
from rules.engine.action import refusal_of
from rules.engine.attempt import Attempt, apart
from rules.engine.checks import chance_of_all
from rules.grid.board import Square
from rules.movement import lane
from rules.movement.legs import COMPASS, heading, offsets, steps_between, turn_between
from rules.movement.way import Way, step_feet
from rules.state.creature import Creature
from rules.state.footprint import box, feet_across, feet_between, span

MOST_LEGS = 4
STRAIGHT_EFFORT = 200_000
TURNING_EFFORT = 100_000
"""Squares tried in one query. Only absurd speeds or crowds use these up; the best so far stands."""


class Course(NamedTuple):
    waypoints: tuple[Square, ...]
    at: Square
    facing: Square | None
    feet: int
    diagonals: int
    dcs: tuple[int, ...]
    """Of the turns that lie ahead."""
    rough: int


class LaneFinder:
    def __init__(self, attempt: Attempt, run: lane.RunUp) -> None:
        self.attempt, self.run, self.options = attempt, run, attempt.options
        actor, corners = attempt.actor, run.corners
        self.limit = lane.charge_feet(self.options, actor, run.mode, run.actions)
        self.radius = (self.limit - run.feet) // 5
        self.way = Way(attempt.game, actor, run.mode, [actor.at], self.radius, charging=True)
        facing = heading(*corners[-2:]) if len(corners) > 1 else None
        self.root = Course((), actor.at, facing, run.feet, run.diagonals, (), 0)
        self.earlier_turns = len(lane.turns_of(self.options, corners))
        self.length = lane.length_of(self.options, [corners[0], *lane.path_through(corners)])
        self.footing = lane.footing(actor, run.mode).value
        self.effort = 0
        self.best: tuple[float, Course | None] = (-1, None)
        self._steps: dict[tuple[Square, Square], bool | None] = {}
        self._chances: dict[tuple[tuple[int, ...], int], float] = {}

    def find(self, targets: Iterable[Creature]) -> dict[str, tuple[Square, ...]]:
        """The waypoints for each target that can be charged."""
        found, hard = {}, []
        for target in sorted(targets, key=lambda one: (apart(one.at, self.root.at), one.id)):
            if self.effort > STRAIGHT_EFFORT:
                break
            ends = self._ends(target)
            if straight := self._straight(ends):
                found[target.id] = straight.waypoints
            elif any(ends):
                hard.append((target, ends))
        self.effort = 0
        for target, ends in hard:
            if turning := self._turning(ends):
                found[target.id] = turning.waypoints
        return found

    def _ends(self, target: Creature) -> tuple[list[Square], list[Square]]:
        """Where the charge could end, nearest first: the true nearest places, and the others."""
        attempt, options, weapon, (x, y) = self.attempt, self.options, self.run.weapon, self.root.at
        actor, board, steps = attempt.actor, attempt.game.board, weapon.reach // 5
        (width, height), space = span(options, actor), box(options, target)
        west = max(space[0] - width + 1 - steps, x - self.radius, 0)
        north = max(space[1] - height + 1 - steps, y - self.radius, 0)
        east = min(space[2] + steps, x + self.radius, board.width - width)
        south = min(space[3] + steps, y + self.radius, board.height - height)
        places = list(product(range(west, east + 1), range(north, south + 1)))
        self.effort += len(places)
        ends: tuple[list[Square], list[Square]] = ([], [])
        origin, nearest = self.run.corners[0], None
        for at in sorted(places, key=lambda at: apart(at, origin))[:400]:
            self.effort += 10 * len(self.way.shape)
            if (
                feet_between(options, box(options, actor, at), space) <= weapon.reach
                and self.way.has_room(at)
                and not self.way.unfit(at)
                and not refusal_of(check_strike, lane.standing_at(attempt, at), weapon, target.id)
            ):
                if nearest is not False:
                    nearest = lane.ends_true_nearest(
                        attempt.game, actor, target, weapon.reach, origin, at
                    )
                ends[not nearest].append(at)
        return ends

    def _straight(self, ends: tuple[list[Square], list[Square]]) -> Course | None:
        self.best = (-1, None)
        for end in (*ends[0], *ends[1]):
            course = self.root if end == self.root.at else self._extend(self.root, end)
            if course and not course.dcs:
                self._consider(course)
        return self.best[1]

    def _turning(self, ends: tuple[list[Square], list[Square]]) -> Course | None:
        """Tries ever more legs, for as long as so many turns could beat the best so far."""
        self.best = (-1, None)
        rest = self._feet_to([*ends[0], *ends[1]])
        if self.root.at not in rest:
            return None
        corridor = sorted(rest, key=lambda at: (rest[at] + 5 * steps_between(self.root.at, at), at))
        for legs in range(1, MOST_LEGS + 1):
            for group in filter(None, ends):
                if self._promises(self.root, legs):
                    last = corridor if legs < 3 else self._within_a_leg(corridor, group)
                    self._search(self.root, [*[corridor] * (legs - 2), last, group][-legs:], rest)
        return self.best[1]

    def _search(self, course: Course, stages: list[list[Square]], rest: dict[Square, int]) -> None:
        """`stages` holds the squares on which each of the remaining legs may end."""
        if not stages:
            self._consider(course)
            return
        if not self._promises(course, len(stages)):
            return
        self.effort += len(stages[0]) // 4
        (x, y), spare = course.at, self.limit - course.feet
        for at in stages[0]:
            if 5 * max(abs(at[0] - x), abs(at[1] - y)) + rest[at] <= spare and at != course.at:
                longer = self._extend(course, at, len(stages) - 1)
                if longer and longer.feet + rest[at] <= self.limit:
                    self._search(longer, stages[1:], rest)
                    if not self._promises(course, len(stages)):
                        return

    def _promises(self, course: Course, legs: int) -> bool:
        turns = legs - (course is self.root and (legs > 1 or course.facing is None))
        hope = self._hope(course.dcs, course.rough, turns)
        return hope > self.best[0] and self.effort < TURNING_EFFORT

    def _hope(self, dcs: tuple[int, ...], rough: int, turns: int) -> float:
        """The chance of a course that goes on through the easiest of further turns."""
        options = self.options
        easiest = 1 + options.charge_turn_dcs.index(min(options.charge_turn_dcs))
        for _ in range(turns):
            dcs = (*dcs, lane.turn_dc(options, easiest, self.earlier_turns + len(dcs)))
        if (dcs, rough) not in self._chances:
            every = (*dcs, lane.terrain_dc(options, rough)) if rough else dcs
            self._chances[dcs, rough] = chance_of_all(options, [dc - self.footing for dc in every])
        return self._chances[dcs, rough]

    def _consider(self, course: Course) -> None:
        chance = self._hope(course.dcs, course.rough, 0)
        if chance > self.best[0] and self._length(course) >= self.options.charge_min_feet:
            self.best = chance, course

    def _length(self, course: Course) -> int:
        if not self.length and len(course.waypoints) == 1:
            return feet_across(self.options, *heading(self.root.at, course.at))
        corners = (*self.run.corners, *course.waypoints)
        return lane.length_of(self.options, [corners[0], *lane.path_through(corners)])

    def _extend(self, course: Course, end: Square, later_turns: int = 0) -> Course | None:
        """The course with one more leg, if that is legal and could still beat the best."""
        options, dcs, facing = self.options, course.dcs, heading(course.at, end)
        if course.facing and (size := turn_between(course.facing, facing)):
            if (
                not dcs
                and not self.earlier_turns
                and self._length(course) < options.charge_straight_feet
            ):
                return None
            dcs = (*dcs, lane.turn_dc(options, size, self.earlier_turns + len(dcs)))
        elif course.waypoints:
            return None
        self.effort += 1
        if self._hope(dcs, course.rough, later_turns) <= self.best[0]:
            return None
        (x, y), at = course.at, course.at
        feet, diagonals, rough = course.feet, course.diagonals, course.rough
        for dx, dy in offsets(*facing):
            ahead = x + dx, y + dy
            difficult = self._step(at, ahead)
            if difficult is None:
                return None
            slant = at[0] != ahead[0] and at[1] != ahead[1]
            feet += step_feet(options, slant, diagonals, difficult)
            at, diagonals, rough = ahead, diagonals + slant, rough + difficult
        if feet > self.limit:
            return None
        return Course((*course.waypoints, end), end, facing, feet, diagonals, dcs, rough)

    def _step(self, start: Square, end: Square) -> bool | None:
        """Whether the step is difficult; None if it is barred."""
        self.effort += 1
        if (start, end) not in self._steps:
            self.effort += len(self.way.shape)
            bar, difficult = self.way.step(start, end)
            self._steps[start, end] = None if bar else difficult
        return self._steps[start, end]

    def _within_a_leg(self, places: list[Square], ends: list[Square]) -> list[Square]:
        def is_clear(start: Square, end: Square) -> bool:
            squares = [(start[0] + dx, start[1] + dy) for dx, dy in offsets(*heading(start, end))]
            return all(
                self._step(*step) is not None
                for step in zip([start, *squares], squares, strict=False)
            )

        return [
            at
            for at in places
            if self.effort < TURNING_EFFORT and any(is_clear(at, end) for end in ends if end != at)
        ]

    def _feet_to(self, ends: list[Square]) -> dict[Square, int]:
        """From each place that the charge could pass, the least that the rest of it costs."""
        spare, origin = self.limit - self.root.feet, self.root.at
        rest = dict.fromkeys(ends, 0)
        waiting = sorted((0, at) for at in ends)
        while waiting and self.effort < TURNING_EFFORT:
            feet, at = heappop(waiting)
            for dx, dy in COMPASS:
                start = at[0] + dx, at[1] + dy
                allowed = min(
                    spare - 5 * steps_between(origin, start), rest.get(start, spare + 5) - 5
                )
                if feet + 5 <= allowed and (difficult := self._step(start, at)) is not None:
                    cost = feet + step_feet(self.options, False, 0, difficult)
                    if cost <= allowed:
                        rest[start] = cost
                        heappush(waiting, (cost, start))
        return rest
