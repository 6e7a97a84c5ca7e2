"""The questions that may be asked before acting."""

from typing import Any

from msgspec import Struct

from rules.engine.command import Path
from rules.state.sheet import Mode


class BaseQuery(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    actor: str


class AskTurn(BaseQuery, frozen=True, kw_only=True, tag="turn"):
    """Everything that the creature may do now, or in answer to its prompt."""

    mode: Mode = "walk"
    via: Path = ()
    """Steps already chosen: reach goes on from the last of them."""
    lanes: bool = True
    """False skips the search for charges' lanes and targets, which is slow in a crowd."""


class AskCommand(BaseQuery, frozen=True, kw_only=True, tag="command"):
    """What one command would do, if it would be taken."""

    command: dict[str, Any]
    approach: Mode | None = None
    """If it is out of reach, the way of moving by which to look for a `route` that mends that."""


class AskZone(BaseQuery, frozen=True, kw_only=True, tag="zone"):
    """The squares that a trigger watches: the one given, or the one that is set."""

    trigger: dict[str, Any] | None = None


Query = AskTurn | AskCommand | AskZone
