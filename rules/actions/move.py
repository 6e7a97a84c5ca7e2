"""MOVE-1: walking, flying or swimming along a path."""

from collections.abc import Sequence
from dataclasses import replace

from rules.conditions import can
from rules.conditions.speed import speed
from rules.engine.action import Action
from rules.engine.attempt import Attempt
from rules.engine.command import Path
from rules.engine.play import Play
from rules.engine.step import Reply, Step
from rules.grid.board import Square
from rules.movement.feet import check_speed, moves_needed, take_moves
from rules.movement.paths import check_path, check_steps, diagonals_so_far
from rules.movement.travel import Travel
from rules.refusal import RefusedError
from rules.state.sheet import Mode


class Move(Action, frozen=True, kw_only=True, tag="move"):
    path: Path | None = None
    mode: Mode = "walk"

    label = "Move"
    about = "Each Action moves you up to your speed. You can split it around other Actions."
    rule = "MOVE-1"
    actions_taken = 0
    aim = "path"
    needs = ("move",)

    def lacking(self) -> str | None:
        return "path" if self.path is None else None

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        check_speed(attempt, self.mode)

    def shown_cost(self, attempt: Attempt) -> int:
        return moves_needed(attempt, 5, self.mode)

    def check(self, attempt: Attempt) -> None:
        if not attempt.responding:
            check_path(attempt, self.path or (), self.mode)

    def begin(self, play: Play, attempt: Attempt) -> None:
        if attempt.responding:
            play.push(Reposition(actor=self.actor, mode=self.mode))
        else:
            _set_out(play, attempt, self.path or (), self.mode)


def _set_out(play: Play, attempt: Attempt, path: Sequence[Square], mode: Mode) -> None:
    take_moves(play, attempt, check_steps(attempt, path, mode)[1].feet, mode)
    travel = Travel(
        actor=attempt.actor.id,
        path=[attempt.actor.at, *path],
        mode=mode,
        on_turn=attempt.turn is not None,
        diagonals=diagonals_so_far(attempt),
        excused=attempt.excused,
    )
    play.push(travel)


class Reposition(Step, kw_only=True):
    """WATCH-3: movement in response asks the owner for a path."""

    mode: Mode

    def run(self, play: Play) -> None:
        mover = play[self.actor]
        if can(mover, "act") and speed(play.game.options, mover, self.mode):
            play.ask(self, "overwatch_move")

    def check_reply(self, attempt: Attempt, reply: Reply) -> None:
        if reply.accept:
            if reply.path is None:
                raise RefusedError("bad_command", 'Moving needs a "path".', "WATCH-3")
            check_path(replace(attempt, responding=True), reply.path, self.mode)

    def replied(self, play: Play, attempt: Attempt, reply: Reply) -> None:
        if reply.accept:
            _set_out(play, replace(attempt, responding=True), reply.path or (), self.mode)
