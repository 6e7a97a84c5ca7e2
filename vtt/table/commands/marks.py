"""Drawings, labels and templates, and the GM's private notes."""

from typing import Annotated, ClassVar

from msgspec import Meta

from rules.host import RefusedError
from vtt.table.commands.base import Id, TableCommand, within_limit
from vtt.table.commands.draft import Draft
from vtt.table.projection.audience import side_of
from vtt.table.state import Drawing, Mark, Note

MARKS_A_SEAT = 300
POINTS_A_PLAYER = 20_000
POINTS_A_SCENE = 50_000
NOTES_A_SCENE = 1000
Keys = Annotated[tuple[Annotated[str, Meta(max_length=100)], ...], Meta(max_length=5000)]


class Draw(TableCommand, frozen=True, kw_only=True, tag="draw"):
    """It is kept under "SEAT-id", so that nobody can bump into an id of another side."""

    roles: ClassVar = ("gm", "player")
    is_speech: ClassVar = True
    id: Id
    drawing: Drawing

    def run(self, draft: Draft) -> None:
        scene, seat = draft.scene(), draft.participant.seat
        side = None if draft.participant.role == "gm" else side_of(draft.table, seat)
        marks = {**scene.marks, f"{seat}-{self.id}": Mark(self.drawing, seat, side)}
        own = sum(mark.seat == seat for mark in marks.values())
        within_limit(own, MARKS_A_SEAT, "drawings by one person in a scene")
        if side is not None:
            theirs = [mark for mark in marks.values() if mark.side is not None]
            mine = [mark for mark in theirs if mark.seat == seat]
            within_limit(_points(mine), POINTS_A_PLAYER, "points in one player’s drawings here")
            within_limit(_points(theirs), POINTS_A_SCENE, "points in all players’ drawings here")
        draft.change_scene(scene, marks=marks)


def _points(marks: list[Mark]) -> int:
    return sum(len(mark.drawing.points) for mark in marks)


class Erase(TableCommand, frozen=True, kw_only=True, tag="erase"):
    roles: ClassVar = ("gm", "player")
    ids: Keys

    def run(self, draft: Draft) -> None:
        scene, participant, erased = draft.scene(), draft.participant, set(self.ids)
        if participant.role != "gm" and not all(
            key.startswith(f"{participant.seat}-") for key in erased
        ):
            raise RefusedError("forbidden", "You can erase only what you drew.")
        marks = {key: mark for key, mark in scene.marks.items() if key not in erased}
        draft.change_scene(scene, marks=marks)


class EditNotes(TableCommand, frozen=True, kw_only=True, tag="edit_notes"):
    put: dict[Id, Note] = {}
    remove: Keys = ()

    def run(self, draft: Draft) -> None:
        scene, removed = draft.scene(), set(self.remove)
        notes = {key: note for key, note in scene.notes.items() if key not in removed} | self.put
        within_limit(len(notes), NOTES_A_SCENE, "notes in a scene")
        draft.change_scene(scene, notes=notes)
