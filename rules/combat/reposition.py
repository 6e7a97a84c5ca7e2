"""WATCH-3: a move that is made as a readied response, for which the owner picks a path."""

from dataclasses import replace
from typing import ClassVar

from rules.combat.paths import check_path
from rules.engine.action import Action, parse_action
from rules.engine.attempt import AnyAttempt
from rules.engine.conditions import can
from rules.engine.play import AnyPlay
from rules.engine.previews import Choice, Findings, PromptText
from rules.engine.speed import speed
from rules.engine.step import Reply, Step
from rules.grid.board import Square
from rules.refusal import RefusedError
from rules.state.sheet import Mode


class Reposition(Step, kw_only=True, tag="reposition"):
    mode: Mode

    title: ClassVar[str] = "Overwatch fires"

    def run(self, play: AnyPlay) -> None:
        mover = play[self.actor]
        if can(mover, "act") and speed(play.game.options, mover, self.mode):
            play.ask(self, "overwatch_move")

    def question(self, actor: str, subject: str) -> PromptText:
        return PromptText(
            title=self.title,
            text=f"Pick the square that {actor} moves to.",
            choices=(Choice("Stay put", accept=False),),
            aim="path",
            rule="WATCH-3",
        )

    def _move(self, attempt: AnyAttempt, path: tuple[Square, ...] | None) -> Action:
        return parse_action({"type": "move", "mode": self.mode, "path": path}, attempt.actor)

    def explore(self, attempt: AnyAttempt, found: Findings) -> None:
        self._move(attempt, None).explore(replace(attempt, responding=True), found)

    def check_reply(self, attempt: AnyAttempt, reply: Reply) -> None:
        if reply.accept:
            if reply.path is None:
                raise RefusedError("bad_command", 'Moving needs a "path".', "WATCH-3")
            check_path(replace(attempt, responding=True), reply.path, self.mode)

    def replied(self, play: AnyPlay, attempt: AnyAttempt, reply: Reply) -> None:
        if reply.accept:
            self._move(attempt, reply.path or ()).begin(play, replace(attempt, responding=True))
