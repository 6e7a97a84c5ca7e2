"""Turning an answer to a prompt into a habit."""

from msgspec.structs import replace

from rules.systems.fifth.model.creature import Play

_MOST_HABITS = 40


def keep_habit(play: Play, id: str, name: str, choice: str | None) -> None:
    """If the choice is `always` or `never`, the creature answers so from now on."""
    sheet = play[id].sheet
    if choice in ("always", "never") and len(sheet.habits) < _MOST_HABITS:
        play.change(id, sheet=replace(sheet, habits=sheet.habits | {name: choice}))
