"""The GM quiets a guest."""

from rules.host import RefusedError
from vtt.table.commands.base import TableCommand
from vtt.table.commands.draft import Draft
from vtt.table.state import SeatNumber, Table


class Mute(TableCommand, frozen=True, kw_only=True, tag="mute"):
    """The seat cannot chat, roll in the chat, draw, point or publish. It still plays."""

    seat: SeatNumber
    on: bool = True

    def run(self, draft: Draft) -> None:
        if self.on and draft.lookups.participant(self.seat) is None:
            raise RefusedError("invalid_target", f"Nobody sits in seat {self.seat}.")
        others = set(draft.table.muted) - {self.seat}
        added = {self.seat} if self.on else set()
        draft.change(muted=tuple(sorted(others | added)))


class ClearDrawings(TableCommand, frozen=True, kw_only=True, tag="clear_drawings"):
    """Erases all that the seat has drawn, in every scene."""

    seat: SeatNumber

    def run(self, draft: Draft) -> None:
        for scene in draft.table.scenes.values():
            kept = {key: mark for key, mark in scene.marks.items() if mark.seat != self.seat}
            if len(kept) < len(scene.marks):
                draft.change_scene(scene, marks=kept)


def has_drawn(table: Table, seat: int) -> bool:
    return any(mark.seat == seat for each in table.scenes.values() for mark in each.marks.values())
