"""Puts an entry of the log into a few words, which complete "The GM takes back …"."""

import re
from collections.abc import Sequence
from textwrap import shorten

from vtt.table.changes import Patch
from vtt.table.happenings import AnyHappening
from vtt.table.projection.audience import GM, Audience
from vtt.table.projection.events import deeds_told
from vtt.table.projection.shapes import EventView
from vtt.table.state import Change, Table

_LONGEST_QUOTE = 200
_BY_PATH = {
    r"/handouts/": "a change to a handout",
    r"/pictures/": "a change to the library of pictures",
    r"/settings/": "a change to the table’s settings",
    r"/scenes/[^/]+/marks/": "a change to the drawings",
    r"/scenes/[^/]+/notes/": "a change to the notes",
    r"/scenes/[^/]+/sounds/": "a change to the sounds on the map",
    r"/scenes/[^/]+/still": "a change to a picture scene",
    r"/scenes/[^/]+/portraits": "a change to who is present",
    r"/scenes/[^/]+/pins/": "a change to the pins",
    r"/scenes/[^/]+/weather": "a change of weather",
    r"/exhibit": "a change to what is shown to everybody",
    r"/scenes/[^/]+/name$": "the renaming of a scene",
    r"/scenes/[^/]+/deleted$": "the restoring of a scene",
    r"/scenes/[^/]+/picture": "a change to the map’s picture or its grid",
    r"/scenes/[^/]+/game/creatures/[^/]+/owner$": "a change to who plays a creature",
    r"/scenes/[^/]+/game/creatures/[^/]+/sheet/": "a change to a sheet",
    r"/scenes/[^/]+/game/prompt": "an answer",
    r"/characters/[^/]+/gear": "a change to a character’s gear",
    r"/characters/[^/]+/money": "a change to a character’s money",
    r"/characters/[^/]+/notes": "a change to a character’s notes",
    r"/characters/": "a change to a character",
    r"/split/groups": "a change to where the players are",
}
"""For the changes that have no line in the log."""
_BY_LINE = {"move": "a move", "action": "an action", "door": "the use of a door"}
_WITHIN_A_SCENE = re.compile(
    r"/scenes/([^/]+)/(?:game|marks|notes|sounds|picture|still|portraits|pins|weather)(?!/options)"
)


def describe(seq: int, happenings: Sequence[AnyHappening], patch: Patch, after: Table) -> Change:
    """For the GM. `patch` is the entry's change or its reverse, and `after` the table it left."""
    paths = [op["path"] for op in patch]
    if lines := deeds_told(happenings, GM):
        text = _quote(lines)
    else:
        found = (words for key, words in _BY_PATH.items() for path in paths if re.match(key, path))
        text = next(found, "a change to the table")
    scenes = {match[1] for path in paths if (match := _WITHIN_A_SCENE.match(path))}
    on_show = "/shown" in paths or after.shown in scenes
    return Change(seq=seq, text=text, scene=after.shown if on_show else min(scenes, default=None))


def words_for_side(happenings: Sequence[AnyHappening], side: str, seat: int | None) -> str | None:
    """From what that side was told at the time; None if that was nothing worth repeating.

    Creatures of other sides go unnamed, since the GM may yet withdraw what was seen of them.
    """
    lines = deeds_told(happenings, Audience(side, seat=seat))
    if not lines:
        return None
    if _ends_a_turn(lines) or all(
        figure.side == side for figure in (lines[0].actor, lines[0].target) if figure
    ):
        return _quote(lines)
    return _BY_LINE.get(lines[0].type)


def _ends_a_turn(lines: Sequence[EventView]) -> bool:
    """Ending a turn has no line of its own: what follows from it comes first."""
    begins_one = any(line.type in ("turn", "round") for line in lines)
    first = lines[0]
    return begins_one and (first.type in ("turn", "round", "condition") or first.kind == "skip")


def _quote(lines: Sequence[EventView]) -> str:
    if _ends_a_turn(lines):
        return "the end of a turn"
    more = " and what came with it" if len(lines) > 1 else ""
    text = " ".join(lines[0].text.removesuffix(".").split())
    if len(text) > _LONGEST_QUOTE:
        text = shorten(text, _LONGEST_QUOTE, placeholder="…")
    return f"“{text}”{more}"
