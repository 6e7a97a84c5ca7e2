"""HEIGHT-4: a jump across a gap, or off an edge."""

from collections.abc import Iterable
from typing import Self, cast

from rules.combat.feet import check_feet, check_speed, moves_needed, take_moves
from rules.combat.paths import check_room, check_steps, diagonals_so_far
from rules.combat.travel import Travel
from rules.engine.action import Action
from rules.engine.attempt import AnyAttempt, Attempt
from rules.engine.falling import foresee_fall
from rules.engine.looks import Look
from rules.engine.play import Play
from rules.engine.previews import CommandPreview, Route
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.state.height import check_height_counts, ground_under


class Jump(Action, frozen=True, kw_only=True, tag="jump"):
    square: Square | None = None

    label = "Jump"
    look = Look("leap", "shift+h", "back", explained=True)
    about = "Leap up to {o.jump_feet} ft in a straight line, over a gap or off an edge."
    rule = "HEIGHT-4"
    actions_taken = 0
    aim = "square"
    needs = ("move",)
    may_respond = False

    def lacking(self) -> str | None:
        return "square" if self.square is None else None

    def check_form(self, attempt: Attempt) -> None:
        check_height_counts(attempt.options)

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        check_speed(attempt, "walk")

    def shown_cost(self, attempt: Attempt) -> int:
        return moves_needed(attempt, CELL_FEET, "walk")

    def longest(self, attempt: AnyAttempt) -> int:
        return int(attempt.options.jump_feet)

    def _path(self, attempt: Attempt) -> list[Square]:
        return attempt.grid.line(attempt.actor.at, attempt.aim(self.square, None))

    def check(self, attempt: Attempt) -> None:
        actor, path, longest = attempt.actor, self._path(attempt), self.longest(attempt)
        if path and attempt.grid.feet(actor.at, path[-1]) > longest:
            attempt.refuse("too_far", f"A jump goes at most {longest} ft.", self.rule)
        way, cost = check_steps(attempt, path, "fly")
        if any(ground_under(attempt.game, actor, at) > actor.ground + CELL_FEET for at in path):
            attempt.refuse("blocked", f"That is too high for {attempt.name} to jump.", self.rule)
        check_room(attempt, way, path[-1])
        check_feet(attempt, "That jump", cost.feet, "walk")

    def begin(self, play: Play, attempt: Attempt) -> None:
        path = self._path(attempt)
        take_moves(play, attempt, check_steps(attempt, path, "fly")[1].feet, "walk")
        # The system's own kind of move, so that a jump provokes what a step would.
        travel = cast(type[Travel], play.system.steps["travel"])
        play.push(
            travel(
                actor=self.actor,
                path=[attempt.actor.at, *path],
                mode="walk",
                on_turn=attempt.turn is not None,
                diagonals=diagonals_so_far(attempt),
                excused=attempt.excused,
                height=attempt.actor.elevation,
            )
        )

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        return [cls(actor=attempt.actor.id)] if attempt.options.height else ()

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        path = self._path(attempt)
        fall = foresee_fall(attempt.game, attempt.actor, path[-1], is_known=True)
        route = Route(tuple(path), check_steps(attempt, path, "fly")[1].feet)
        return CommandPreview(route=route, falls=(fall,) if fall else ())
