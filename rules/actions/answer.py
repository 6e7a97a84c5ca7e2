"""The decision that a prompt waits for."""

from collections.abc import Iterable
from typing import Self

from rules.engine.action import Action
from rules.engine.attempt import Attempt
from rules.engine.command import Path
from rules.engine.play import Play
from rules.engine.previews import CommandPreview
from rules.engine.step import Reply
from rules.refusal import RefusedError
from rules.state.sheet import Label


class Answer(Action, frozen=True, kw_only=True, tag="answer"):
    accept: bool
    path: Path | None = None
    target: str | None = None
    waypoints: Path = ()
    choice: Label | None = None

    label = "Answer"
    rule = "TURN-3"
    actions_taken = 0
    may_respond = False

    def _reply(self) -> Reply:
        return Reply(self.accept, self.path, self.target, self.waypoints, self.choice)

    def check_moment(self, attempt: Attempt) -> None:
        if attempt.game.prompt is None:
            raise RefusedError("bad_command", "There is nothing to answer.")
        if attempt.game.prompt.actor != self.actor:
            raise RefusedError("waiting", "That decision is somebody else's.", self.rule)

    def check_state(self, attempt: Attempt) -> None:
        """The step that asked has seen to it."""

    def check(self, attempt: Attempt) -> None:
        step = attempt.system.read_step(attempt.game.stack[-1])
        offered = {one.choice for one in step.question("", "").choices if one.accept == self.accept}
        if self.choice not in (offered or {None}):
            raise RefusedError("bad_command", "That is not one of the prompt's choices.")
        step.check_reply(attempt, self._reply())

    def begin(self, play: Play, attempt: Attempt) -> None:
        play.stack.pop().replied(play, attempt, self._reply())

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        return ()

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        step = attempt.system.read_step(attempt.game.stack[-1])
        return step.preview_reply(attempt, self._reply(), open_statistics=open_statistics)
