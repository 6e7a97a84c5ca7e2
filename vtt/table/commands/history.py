"""Undo, redo and batches.

Every entry that changes the table also points `undo` at itself, so its stored reverse points it
back at the entry before. The two stacks need no other keeping, however long they grow.
"""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from rules.host import RefusedError
from vtt.table.changes import Patch, apply_patch
from vtt.table.commands.base import TableCommand
from vtt.table.commands.describing import describe, words_for_side
from vtt.table.commands.draft import Draft
from vtt.table.commands.following import follow_creatures
from vtt.table.commands.freeing import keep_free
from vtt.table.commands.playing_turns import pause_after_undo
from vtt.table.commands.undoable import narrow_readers, undoable_part
from vtt.table.happenings import Announced, AnyHappening
from vtt.table.projection.audience import Audience, side_of
from vtt.table.projection.events import deeds_told
from vtt.table.projection.view import project
from vtt.table.state import Change, Table
from vtt.table.whereabouts import scene_apart, seen_by


class Undo(TableCommand, frozen=True, kw_only=True, tag="undo"):
    stands_alone: ClassVar = True

    def run(self, draft: Draft) -> None:
        before = draft.table
        message = "Something else has happened since. Nothing was undone."
        draft.refuse_if_given_before(before.undo or 0, message)
        seq, patch = _revert(draft, "undo")
        reverted = [seq]
        while before.to_undo and seq > before.to_undo.seq:
            seq, patch = _revert(draft, "undo")
            reverted.insert(0, seq)
        pause_after_undo(draft)
        change = before.to_undo or describe(seq, draft.lookups.happenings_of(seq), patch, before)
        draft.change(redo=draft.seq, to_redo=change)
        _announce(draft, before, change, reverted, "takes back", "the last change")


class Redo(TableCommand, frozen=True, kw_only=True, tag="redo"):
    stands_alone: ClassVar = True

    def run(self, draft: Draft) -> None:
        before = draft.table
        undo, patch = _revert(draft, "redo")
        seq = draft.table.undo or undo
        change = before.to_redo or describe(
            seq, draft.lookups.happenings_of(seq), patch, draft.table
        )
        _announce(draft, before, change, [undo], "restores", "what was taken back")


def _revert(draft: Draft, stack: Literal["undo", "redo"]) -> tuple[int, Patch]:
    """Reverses the top entry of a stack, and returns its `seq` and the patch applied.

    Release 1.0.0 also stacked entries that only changed who may see what. Those are passed over.
    """
    before, above = draft.table, draft.seq
    while (seq := getattr(draft.table, stack)) is not None and seq < above:
        patch = undoable_part(draft.lookups.reverse_of(seq))
        draft.table = apply_patch(draft.table, patch)
        if any(op["path"] not in ("/undo", "/redo") for op in patch):
            draft.reverts, draft.undoable = seq, False
            narrow_readers(draft, before, seq - 1)
            keep_free(draft, before)
            follow_creatures(draft, draft.table)
            return seq, patch
        above = seq
    raise RefusedError(f"nothing_to_{stack}", f"There is nothing to {stack}.")


def _announce(
    draft: Draft, before: Table, change: Change, reverted: list[int], verb: str, vaguely: str
) -> None:
    """Each player who is apart, or was at the time, is told by what they saw themselves."""
    after, happenings = draft.table, draft.lookups.happenings_of(change.seq)
    moved = {seat for each in happenings for seat in getattr(each, "but_for", ())}
    apart = (seat for seat in after.split.places if seat in moved or _is_away(before, after, seat))
    seats = tuple(sorted(apart))
    entries = {seq: draft.lookups.happenings_of(seq) for seq in reverted}

    def told_to(seat: int | None) -> Announced:
        sides = _sides_that_notice(before, after, seat)
        known = {side: words_for_side(happenings, side, seat) for side in sides}
        return Announced(
            text=f"The GM {verb} {vaguely}.",
            sides=sides,
            to_sides={side: f"The GM {verb} {words}." for side, words in known.items() if words},
            reverts=tuple(reverted),
            reverts_for={side: _told_of(entries, Audience(side, seat=seat)) for side in sides},
        )

    scene = after.shown if seats or after.split.groups else None
    to_gm = f"The GM {verb} {change.text}."
    draft.happenings.append(replace(told_to(None), to_gm=to_gm, scene=scene, but_for=seats))
    draft.happenings += [
        replace(told_to(seat), for_gm=False, shown=False, but_for=(seat,)) for seat in seats
    ]


def _told_of(entries: dict[int, tuple[AnyHappening, ...]], audience: Audience) -> tuple[int, ...]:
    """To name the other entries would tell when something unseen had happened."""
    return tuple(seq for seq, happenings in entries.items() if deeds_told(happenings, audience))


def _is_away(before: Table, after: Table, seat: int) -> bool:
    return bool(scene_apart(before, seat) or scene_apart(after, seat))


def _sides_that_notice(before: Table, after: Table, seat: int | None) -> tuple[str, ...]:
    """To tell the others would tell them that something unseen had happened."""
    sides = (side_of(after, seat),) if seat else before.watched_sides()
    was, now = seen_by(before, seat), seen_by(after, seat)
    return tuple(
        side for side in sides if project(was, Audience(side)) != project(now, Audience(side))
    )


class Batch(TableCommand, frozen=True, kw_only=True, tag="batch"):
    """All of the commands or none, as one entry in the log and one undo."""

    stands_alone: ClassVar = True
    commands: Annotated[tuple[dict[str, Any], ...], Meta(min_length=1, max_length=600)]

    def run(self, draft: Draft) -> None:
        for command in self.commands:
            draft.perform(draft, command)
