"""The lane of a charge: whether it is legal, and the checks that it calls for."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from rules.combat.paths import PathCost, check_on_board, check_room, trace
from rules.combat.way import Bar, Way, step_feet
from rules.engine.checks import skill
from rules.engine.command import MAX_STEPS
from rules.engine.speed import speed
from rules.events import Modifier
from rules.grid.board import Square
from rules.grid.geometry import apart
from rules.grid.grid import CELL_FEET
from rules.grid.legs import heading, is_diagonal, leg, steps_between, turn_between
from rules.grid.terrain import terrain_at
from rules.refusal import RefusedError
from rules.state.footprint import EIGHTHS, span
from rules.state.sheet import Mode
from rules.systems.sightline.blocks import box
from rules.systems.sightline.holds import check_free_to_attack
from rules.systems.sightline.options import Options
from rules.systems.sightline.sheet import Weapon
from rules.systems.sightline.state import Attempt, Creature, Game
from rules.systems.sightline.strike import check_strike

_CROWD = Bar("A charge cannot pass through another creature.", "CHARGE-3")
_CLIMB = Bar("A charge cannot climb.", "HEIGHT-2")
_OBSTACLE = Bar("A charge on foot cannot cross an obstacle.", "CHARGE-3")


class ChargeWay(Way):
    """CHARGE-3: a charge passes only the smallest creatures, and no obstacle on foot."""

    def step(self, start: Square, end: Square) -> tuple[Bar | None, bool]:
        bar, difficult = super().step(start, end)
        return bar or (_CLIMB if self.climb(start, end) else None), difficult

    def barred(self, square: Square, enemies: list[Any]) -> Bar | None:
        if self.mode == "walk" and terrain_at(self.game.board, square) == "o":
            return _OBSTACLE
        others = self.crowd.get(square, ())
        return (
            _CROWD if others and any(other.sheet.size not in EIGHTHS for other in others) else None
        )


class RunUp(NamedTuple):
    """A charge as far as it has come. `corners` are its start and the waypoints passed."""

    corners: tuple[Square, ...]
    actions: int
    mode: Mode
    weapon: Weapon
    diagonals: int
    feet: int = 0


def charge_feet(options: Options, charger: Creature, mode: Mode, actions: int) -> int:
    pace = speed(options, charger, mode)
    return pace // 2 if actions == 1 else pace * 2


def footing(charger: Creature, mode: Mode) -> Modifier:
    """CHARGE-11."""
    return skill(charger, "acrobatics") if mode == "walk" else skill(charger, "acrobatics", mode)


def path_through(corners: Sequence[Square]) -> list[Square]:
    return [square for start, end in pairwise(corners) for square in leg(start, end)]


def length_of(options: Options, places: Sequence[Square]) -> int:
    diagonals = sum(is_diagonal(*step) for step in pairwise(places))
    extra = sum(step_feet(options, True, count, False) - 5 for count in range(diagonals))
    return CELL_FEET * (len(places) - 1) + extra


def turn_dc(options: Options, size: int, earlier: int) -> int:
    return options.charge_turn_dcs[size - 1] + earlier * options.charge_turn_step


def terrain_dc(options: Options, count: int) -> int:
    """CHARGE-4: the DC of the charge's `count`th difficult square."""
    return options.charge_terrain_dc + (count - 1) * options.charge_terrain_step


def turns_of(options: Options, corners: Sequence[Square]) -> dict[int, int]:
    """CHARGE-5: the DC of each turn, by the number of steps that come before it."""
    turns: dict[int, int] = {}
    steps = 0
    for (start, corner), (_, end) in pairwise(pairwise(corners)):
        steps += steps_between(start, corner)
        if size := turn_between(heading(start, corner), heading(corner, end)):
            turns[steps] = turn_dc(options, size, len(turns))
    return turns


def check_lane(
    attempt: Attempt, run: RunUp, waypoints: Sequence[Square], target: str | None
) -> PathCost:
    """Raises the first fault of the legs from the actor's place onward."""
    options, here = attempt.options, attempt.actor.at
    if target is not None:
        attempt.check_valid(attempt.creature(target), "CHARGE-1")
        check_free_to_attack(attempt, attempt.creature(target))
    corners = (*run.corners, *waypoints)
    if len(corners) < 2 or any(start == end for start, end in pairwise(corners)):
        raise RefusedError("bad_path", "Each leg of a charge must lead somewhere new.", "CHARGE-3")
    way = ChargeWay(attempt.game, attempt.actor, run.mode, (here, *waypoints))
    check_on_board(way, waypoints)
    if sum(steps_between(*pair) for pair in pairwise(corners)) > MAX_STEPS:
        raise RefusedError("bad_command", f"A path may have at most {MAX_STEPS:,} steps.")
    cost = trace(attempt, way, path_through((here, *waypoints)), run.diagonals)
    check_room(attempt, way, corners[-1])
    allowed = charge_feet(options, attempt.actor, run.mode, run.actions)
    if run.feet + cost.feet > allowed:
        paid = "one Action" if run.actions == 1 else "two Actions"
        message = f"That charge costs {run.feet + cost.feet} ft; {paid} will carry it {allowed} ft."
        attempt.refuse("too_far", message, "CHARGE-1")
    places = [corners[0], *path_through(corners)]
    if length_of(options, places) < options.charge_min_feet:
        message = f"A charge needs a run of at least {options.charge_min_feet} ft."
        attempt.refuse("too_short", message, "CHARGE-3")
    first_turn = min(turns_of(options, corners), default=None)
    if first_turn and length_of(options, places[: first_turn + 1]) < options.charge_straight_feet:
        message = f"A charge must run {options.charge_straight_feet} ft before it turns."
        attempt.refuse("turn_too_early", message, "CHARGE-5")
    if target is not None:
        _check_arrival(attempt.standing_at(corners[-1]), run.weapon, target)
    return cost


def _check_arrival(attempt: Attempt, weapon: Weapon, target: str) -> None:
    try:
        check_strike(attempt, weapon, target)
    except RefusedError as error:
        message = f"The charge must end with the target in sight and within {weapon.reach} ft."
        code = error.refusal.code
        if code == "not_seen" and attempt.game.board.dark:
            message += " In the dark it must be lit, or within the charger's own darkvision."
        raise RefusedError(code, str(error) if code == "blocked" else message, "CHARGE-3") from None


def ends_true_nearest(
    game: Game, charger: Creature, target: Creature, reach: int, origin: Square, end: Square
) -> bool:
    """CHARGE-7."""
    width, height = span(game.grid, charger)
    x0, y0, x1, y1 = box(game.grid, target)
    # Between these places the charger would overlap the target.
    left, top = x0 - width + 1, y0 - height + 1
    steps = reach // CELL_FEET
    places: list[Square] = []
    for y in range(max(top - steps, 0), min(y1 + steps, game.board.height - height) + 1):
        down = max(top - y, y - y1, 0)
        across = steps
        if game.options.diagonals == "alternating":
            across = min(steps - down // 2, 2 * (steps - down) + 1)
        low, high = max(left - across, 0), min(x1 + across, game.board.width - width)
        stretches = [(low, high)] if down else [(low, left - 1), (x1 + 1, high)]
        places += [(min(max(origin[0], a), b), y) for a, b in stretches if a <= b]
    overlaps = left <= end[0] <= x1 and top <= end[1] <= y1
    return not overlaps and all(apart(origin, end) <= apart(origin, at) for at in places)
