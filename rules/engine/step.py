"""A pause is data: whatever can be interrupted is a stack of small steps."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from msgspec import Struct

from rules.grid.board import Square

if TYPE_CHECKING:
    from rules.engine.attempt import Attempt
    from rules.engine.play import Play

T = TypeVar("T")


class Reply(Struct, frozen=True):
    accept: bool
    path: tuple[Square, ...] | None = None
    target: str | None = None
    waypoints: tuple[Square, ...] = ()


class Step(Struct, kw_only=True, omit_defaults=True, tag_field="step", tag=str.lower):
    """Anything may have changed since a step was pushed, so `run` checks what it relies on.

    A step that asks a question is run again after each of the GM's commands, until it is answered.
    Paused games store a step under its class's name, so that name and its fields are a format.
    """

    actor: str

    def run(self, play: "Play") -> None:
        raise NotImplementedError

    def check_reply(self, attempt: "Attempt", reply: Reply) -> None:
        """Raises the refusal of an answer to its question."""

    def replied(self, play: "Play", attempt: "Attempt", reply: Reply) -> None:
        raise NotImplementedError

    def provoked_hit(self, attacker: str, target: str) -> None:
        """An opportunity attack has hit while this step waited."""

    def abandon(self, play: "Play") -> None:
        """The GM has ended the turn or the combat while this step waited."""


def descendants(base: type[T]) -> Iterator[type[T]]:
    for kind in base.__subclasses__():
        yield kind
        yield from descendants(kind)


def thaw(stored: dict[str, Any]) -> Step:
    kinds = {kind.__struct_config__.tag: kind for kind in descendants(Step)}
    return msgspec.convert(stored, kinds[stored["step"]])
