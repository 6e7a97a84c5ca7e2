"""Finds the lane along which to charge a target: a straight one, or else the likeliest."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from rules.engine.modifiers import collect, split, total_of
from rules.engine.odds import chance_of_all
from rules.grid.board import Square
from rules.grid.geometry import apart
from rules.grid.grid import CELL_FEET
from rules.grid.legs import heading, turn_between
from rules.systems.sightline.charging import lane
from rules.systems.sightline.charging.corridor import Corridor
from rules.systems.sightline.charging.runway import Runway
from rules.systems.sightline.state import Creature

MOST_LEGS = 4
EFFORT = 150_000
"""For straight lanes, and as much again for turning ones. Only absurd speeds or crowds use it up,
and then the best lanes so far stand."""


class Course(NamedTuple):
    waypoints: tuple[Square, ...]
    at: Square
    facing: Square | None
    feet: int
    length: int
    diagonals: int
    dcs: tuple[int, ...]
    """Of the turns that lie ahead."""
    rough: int


class LaneFinder:
    def __init__(self, runway: Runway, run: lane.RunUp) -> None:
        self.runway, self.origin = runway, run.corners[0]
        self.options = options = runway.attempt.options
        actor, corners = runway.attempt.actor, run.corners
        self.limit = lane.charge_feet(options, actor, run.mode, run.actions)
        facing = heading(*corners[-2:]) if len(corners) > 1 else None
        length = lane.length_of(options, [corners[0], *lane.path_through(corners)])
        self.root = Course((), actor.at, facing, run.feet, length, run.diagonals, (), 0)
        self.earlier_turns = len(lane.turns_of(options, corners))
        footing = collect(actor, "charge_turn", [lane.footing(actor, run.mode)])
        self.footing = total_of(split(footing)[0])
        self.chance, self.best = -1.0, self.root
        self._chances: dict[tuple[tuple[int, ...], int, int], float] = {}

    def find(self, targets: Iterable[Creature]) -> dict[str, tuple[Square, ...]]:
        """The waypoints for each target that can be charged, nearest target first."""
        runway, found, hard = self.runway, {}, []
        runway.effort = 0
        nearest_first = sorted(targets, key=lambda one: (apart(one.at, self.root.at), one.id))
        for target in takewhile(lambda _: runway.effort < EFFORT, nearest_first):
            ends = runway.ends(target, self.limit - self.root.feet)
            if self._straight(target, ends):
                found[target.id] = self.best.waypoints
            elif ends:
                hard.append((target, ends))
        runway.effort = 0
        for target, ends in takewhile(lambda _: runway.effort < EFFORT, hard):
            if self._turning([at for at in ends if runway.can_strike(at, target)]):
                found[target.id] = self.best.waypoints
        return {target.id: found[target.id] for target in nearest_first if target.id in found}

    def _straight(self, target: Creature, ends: list[Square]) -> bool:
        """Of equally likely lanes, the one that ends nearest wins: it may spare a blow."""
        root, self.chance = self.root, -1
        for end in ends:
            course: Course | None = root
            if end != root.at:
                turns = root.facing and turn_between(root.facing, heading(root.at, end))
                course = None if turns else self._extend(root, end, ())
            if course and self._beats(course) and self.runway.can_strike(end, target):
                self._keep(course)
                if self.chance == 1:
                    break
        return self.chance >= 0

    def _turning(self, ends: list[Square]) -> bool:
        """Tries ever more legs, for as long as so many turns could beat the best so far."""
        root, runway, self.chance = self.root, self.runway, -1
        corridor = Corridor(runway, ends, self.limit - root.feet, EFFORT)
        if not corridor.leads_back():
            return False
        nearest = [at for at in ends if apart(at, self.origin) == apart(ends[0], self.origin)]
        for legs in range(1 if root.facing else 2, MOST_LEGS + 1):
            for group in filter(None, (nearest, ends[len(nearest) :])):
                if not self._turns(root, legs - 1):
                    break
                last: Iterable[Square] = corridor
                if legs > 2:
                    near = takewhile(lambda _: runway.effort < EFFORT, corridor)
                    last = [
                        at for at in near if any(at != end and runway.leg(at, end) for end in group)
                    ]
                stages = [*[corridor] * (legs - 2), last, group]
                self._search(root, stages[-legs:], corridor.rest)
        return self.chance >= 0

    def _search(
        self, course: Course, stages: list[Iterable[Square]], rest: dict[Square, int]
    ) -> None:
        """`stages` holds the squares on which each of the remaining legs may end."""
        runway, later = self.runway, len(stages) - 1
        runway.effort += 2
        (x, y), spare, turns = course.at, self.limit - course.feet, self._turns(course, later)
        for number, at in enumerate(stages[0]):
            runway.effort += number % 4 == 3
            dx, dy = at[0] - x, at[1] - y
            if not turns:
                return
            if CELL_FEET * max(abs(dx), abs(dy)) + rest[at] > spare or not (dx or dy):
                continue
            size = turn_between(course.facing, (dx, dy)) if course.facing else 0
            longer = self._extend(course, at, turns[size]) if size in turns else None
            if longer and longer.feet + rest[at] <= self.limit:
                chance = self.chance
                if later:
                    self._search(longer, stages[1:], rest)
                elif self._beats(longer):
                    self._keep(longer)
                if self.chance > chance or runway.effort > EFFORT:
                    turns = self._turns(course, later)

    def _turns(self, course: Course, later: int) -> dict[int, tuple[int, ...]]:
        """The turns, by size, that could still lead to a better lane, with the DCs by then."""
        turns = {} if course.waypoints else {0: course.dcs}
        if course.facing and course.length >= self.options.charge_straight_feet:
            earlier = self.earlier_turns + len(course.dcs)
            for size in (1, 2, 3, 4):
                turns[size] = (*course.dcs, lane.turn_dc(self.options, size, earlier))
        return {
            size: dcs
            for size, dcs in turns.items()
            if self.runway.effort < EFFORT and self._hope(dcs, course.rough, later) > self.chance
        }

    def _hope(self, dcs: tuple[int, ...], rough: int, later: int) -> float:
        """The chance of a course that goes on through `later` turns of the easiest kind."""
        if (dcs, rough, later) not in self._chances:
            options, earlier = self.options, self.earlier_turns + len(dcs)
            easiest = 1 + options.charge_turn_dcs.index(min(options.charge_turn_dcs))
            every = [*dcs, *(lane.turn_dc(options, easiest, earlier + n) for n in range(later))]
            every += [lane.terrain_dc(options, rough)] if rough else []
            needed = [dc - self.footing for dc in every]
            self._chances[dcs, rough, later] = chance_of_all(options, needed)
        return self._chances[dcs, rough, later]

    def _beats(self, course: Course) -> bool:
        long_enough = course.length >= self.options.charge_min_feet
        return long_enough and self._hope(course.dcs, course.rough, 0) > self.chance

    def _keep(self, course: Course) -> None:
        self.chance, self.best = self._hope(course.dcs, course.rough, 0), course

    def _extend(self, course: Course, end: Square, dcs: tuple[int, ...]) -> Course | None:
        leg = self.runway.leg(course.at, end)
        if leg is None or (feet := course.feet + leg.feet[course.diagonals % 2]) > self.limit:
            return None
        facing = heading(course.at, end)
        length = course.length + self.options.grid.feet_across(*facing)
        diagonals, rough = course.diagonals + leg.diagonals, course.rough + leg.rough
        return Course((*course.waypoints, end), end, facing, feet, length, diagonals, dcs, rough)
