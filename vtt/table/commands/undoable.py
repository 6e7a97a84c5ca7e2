"""What undo and redo leave alone: who may see what, the music, and the server's own notes."""

import re

from msgspec.structs import replace

from vtt.table.changes import Patch
from vtt.table.commands.draft import Draft
from vtt.table.state import Table

PASSED_OVER = (
    "spectating",
    "aired",
    "muted",
    "voices",
    "published",
    "settings/open_statistics",
    "settings/players_edit_sheets",
    "settings/approve_changes",
    "settings/wait_for_gm",
    "handouts/[^/]*/seats",
    "soundtrack",
    "scenes/[^/]*/ambience",
    "autoplay",
    "cues",
    "last_moves",
    "split/(places|turn_ends|last_moves)",
)
"""Paths in a `Table`, as regular expressions."""

_passed_over = re.compile(f"/({'|'.join(PASSED_OVER)})(/|$)").match


def undoable_part(patch: Patch) -> Patch:
    return [op for op in patch if not _passed_over(op["path"])]


def narrow_readers(draft: Draft, before: Table, seq: int) -> None:
    """Where a handout has gone back to its text at `seq`, only its readers of that time keep it.

    Otherwise a secret that was cut out before the handout was shared would be shown.
    """
    handouts = draft.table.handouts
    changed = [key for key, each in handouts.items() if each != before.handouts.get(key, each)]
    earlier = draft.lookups.moment_at(seq).table.handouts if changed else {}
    for key in changed:
        seats = tuple(seat for seat in handouts[key].seats if seat in earlier[key].seats)
        draft.change(handouts=draft.table.handouts | {key: replace(handouts[key], seats=seats)})
