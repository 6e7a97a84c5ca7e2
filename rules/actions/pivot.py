"""SIZE-1: an oblong creature turns a quarter about its centre."""

from msgspec.structs import replace

from rules.engine.action import Action, goes_on
from rules.engine.attempt import Attempt
from rules.engine.play import Play
from rules.grid.board import Square
from rules.movement.paths import check_on_board, check_room
from rules.movement.places import shift
from rules.movement.speed import check_feet, check_speed, moves_needed, take_moves
from rules.movement.way import Way
from rules.queries.shapes import Mode
from rules.refusal import RefusedError
from rules.state.footprint import span


class Pivot(Action, frozen=True, kw_only=True, tag="pivot"):
    mode: Mode = "walk"

    label = "Pivot"
    about = "Turn a long body a quarter turn, for {o.pivot_feet} ft of movement."
    rule = "SIZE-1"
    actions_taken = 0
    needs = ("move",)

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        if len(set(span(attempt.options, attempt.actor))) == 1:
            message = f"{attempt.name} is as wide as it is long, and has no need to pivot."
            raise RefusedError("condition", message, self.rule)
        check_speed(attempt, self.mode)

    def shown_cost(self, attempt: Attempt) -> int:
        return moves_needed(attempt, attempt.options.pivot_feet, self.mode)

    def _place(self, attempt: Attempt) -> Square:
        (x, y), (width, height) = attempt.actor.at, span(attempt.options, attempt.actor)
        return x + (width - height) // 2, y + (height - width) // 2

    def _check_place(self, attempt: Attempt) -> None:
        at, turned = self._place(attempt), replace(attempt.actor, turned=not attempt.actor.turned)
        way = Way(attempt.game, turned, self.mode, [at])
        check_on_board(way, [at])
        if bar := way.unfit(at):
            attempt.refuse("blocked", *bar)
        check_room(attempt, way, at)

    def check(self, attempt: Attempt) -> None:
        self._check_place(attempt)
        check_feet(attempt, "A pivot", attempt.options.pivot_feet, self.mode)

    def begin(self, play: Play, attempt: Attempt) -> None:
        feet = attempt.options.pivot_feet
        take_moves(play, attempt, feet, self.mode)
        if goes_on(play, self.actor, self._check_place, forced=attempt.forced):
            if attempt.turn:
                play.change_spent(feet=attempt.turn.spent.feet + feet)
            shift(play, self.actor, self._place(attempt), "pivot", feet)
