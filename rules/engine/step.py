"""A pause is data: whatever can be interrupted is a stack of small steps."""

from typing import TYPE_CHECKING

from msgspec import Struct

from rules.engine.previews import CommandPreview, Findings, PromptText
from rules.grid.board import Square

if TYPE_CHECKING:
    from rules.engine.attempt import AnyAttempt
    from rules.engine.play import AnyPlay


class Reply(Struct, frozen=True):
    accept: bool
    path: tuple[Square, ...] | None = None
    target: str | None = None
    waypoints: tuple[Square, ...] = ()
    choice: str | None = None


class Step(Struct, kw_only=True, omit_defaults=True, tag_field="step"):
    """Anything may have changed since a step was pushed, so `run` checks what it relies on.

    A step that asks a question is run again after each of the GM's commands, until it is answered.
    Paused games store a step under its tag, so the tag and the fields are a format.
    """

    actor: str

    def run(self, play: "AnyPlay") -> None:
        raise NotImplementedError

    def question(self, actor: str, subject: str) -> PromptText:
        """The words of its prompt, given what the reader calls its actor and its subject."""
        raise NotImplementedError

    def explore(self, attempt: "AnyAttempt", found: Findings) -> None:
        """Adds to `found` the paths, lanes or attacks from which its prompt is answered."""

    def preview_reply(
        self, attempt: "AnyAttempt", reply: Reply, *, open_statistics: bool
    ) -> CommandPreview:
        return CommandPreview()

    def check_reply(self, attempt: "AnyAttempt", reply: Reply) -> None:
        """Raises the refusal of an answer to its question."""

    def replied(self, play: "AnyPlay", attempt: "AnyAttempt", reply: Reply) -> None:
        raise NotImplementedError

    def abandon(self, play: "AnyPlay") -> None:
        """The GM has ended the turn or the combat while this step waited."""
