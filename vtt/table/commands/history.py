"""Undo, redo and batches.

Every entry that changes the table also points `undo` at itself, so its stored reverse points it
back at the entry before. The two stacks need no other keeping, however long they grow.
"""

from typing import Annotated, Any, ClassVar

from msgspec import Meta

from rules.refusal import RefusedError
from vtt.table.changes import apply_patch
from vtt.table.commands.base import TableCommand
from vtt.table.commands.draft import Draft
from vtt.table.projection.audience import Audience
from vtt.table.projection.view import project
from vtt.table.state import Table


class Undo(TableCommand, frozen=True, kw_only=True, tag="undo"):
    stands_alone: ClassVar = True

    def run(self, draft: Draft) -> None:
        if draft.table.undo is None:
            raise RefusedError("nothing_to_undo", "There is nothing to undo.")
        _revert(draft, draft.table.undo, "The GM takes back the last change.")
        draft.change(redo=draft.seq)


class Redo(TableCommand, frozen=True, kw_only=True, tag="redo"):
    stands_alone: ClassVar = True

    def run(self, draft: Draft) -> None:
        if draft.table.redo is None:
            raise RefusedError("nothing_to_redo", "There is nothing to redo.")
        _revert(draft, draft.table.redo, "The GM restores what was taken back.")


def _revert(draft: Draft, seq: int, text: str) -> None:
    before = draft.table
    draft.table = apply_patch(before, draft.books.reverse_of(seq))
    draft.reverts, draft.undoable = seq, False
    draft.announce(text, sides=_sides_that_notice(before, draft.table))


def _sides_that_notice(before: Table, after: Table) -> tuple[str, ...]:
    """To tell the others would tell them that something unseen had happened."""
    return tuple(
        side
        for side in before.watched_sides()
        if project(before, Audience(side)) != project(after, Audience(side))
    )


class Batch(TableCommand, frozen=True, kw_only=True, tag="batch"):
    """All of the commands or none, as one entry in the log and one undo."""

    stands_alone: ClassVar = True
    commands: Annotated[tuple[dict[str, Any], ...], Meta(min_length=1, max_length=600)]

    def run(self, draft: Draft) -> None:
        for command in self.commands:
            draft.perform(draft, command)
