"""What the table's own commands have in common."""

import secrets
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from rules.host import RefusedError
from vtt.table.commands.draft import Draft

Id = Annotated[str, Meta(min_length=1, max_length=80)]


class TableCommand(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Dispatch lets only `roles` send it, and a player only for an `actor` of their own."""

    roles: ClassVar[tuple[str, ...]] = ("gm",)
    stands_alone: ClassVar[bool] = False
    """It may not be part of a batch."""
    is_speech: ClassVar[bool] = False
    """A muted seat may not send it."""

    def run(self, draft: Draft) -> None:
        raise NotImplementedError


def new_creature_id() -> str:
    """An id that counted would tell players how many creatures they have missed."""
    return f"c{secrets.token_hex(4)}"


def new_scene_id() -> str:
    return secrets.token_hex(6)


def within_limit(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise RefusedError("too_many", f"The limit is {limit:,} {what}.")
