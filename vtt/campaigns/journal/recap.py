"""A draft of what happened last evening, from what the party was told and from nothing else."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from rules.host import PARTY
from vtt.campaigns.journal.shapes import TEXT_LENGTH
from vtt.campaigns.journal.words import escaped
from vtt.site.errors import ApiError
from vtt.table import viewpoint
from vtt.table.commands.following import SCENE_CHANGES
from vtt.table.history.lines import told
from vtt.table.models import Entry
from vtt.table.projection.shapes import EventView

BREAK_SECONDS = 4 * 60 * 60
"""A silence that parts two evenings."""
ENTRIES = 10_000
QUOTES = 8
"""Of each stretch of talk, the longest lines are kept."""
_FALLEN = ("dead", "down", "dying")
_CUT = "\n\n*The rest of the evening did not fit.*"


def draft(campaign: str) -> str:
    """Markdown. Raises `ApiError` if the party has been told nothing worth telling."""
    parts = [lines for events in _scenes(_evening(campaign)) if (lines := list(_scene(events)))]
    if not parts:
        raise ApiError(409, "no_evening", "There is nothing to recap yet. Play an evening first.")
    text = "\n\n".join(
        f"## Scene {number}\n\n" + "\n".join(f"- {line}" for line in lines)
        for number, lines in enumerate(parts, 1)
    )
    return text if len(text) <= TEXT_LENGTH else text[: TEXT_LENGTH - len(_CUT)] + _CUT


def _evening(campaign: str) -> list[EventView]:
    """The last run of lines with no long silence in it that holds anything worth telling."""
    eyes = viewpoint.of_the_party(campaign)
    after = max(0, eyes.last - ENTRIES)
    times = dict(Entry.objects.filter(campaign=campaign, seq__gt=after).values_list("seq", "at"))
    newest_first: list[EventView] = []
    later = None
    for entry in told(eyes, after, eyes.last, backwards=True):
        is_break = later is not None and later - times[entry.seq] > BREAK_SECONDS
        if is_break and any(_scene(newest_first[::-1])):
            break
        newest_first += reversed(entry.events)
        later = times[entry.seq]
    return newest_first[::-1]


def _scenes(events: Iterable[EventView]) -> list[list[EventView]]:
    scenes: list[list[EventView]] = [[]]
    for event in events:
        if event.type == "gm" and event.text == SCENE_CHANGES:
            scenes.append([])
        else:
            scenes[-1].append(event)
    return scenes


def _scene(events: list[EventView]) -> Iterator[str]:
    stretch, fighting, numbered = 0, False, []
    for event in events:
        if event.type == "combat" or (event.type in ("round", "turn") and not fighting):
            stretch, fighting = stretch + 1, True
        numbered.append(((stretch, fighting), event))
        if event.type == "combat_end":
            stretch, fighting = stretch + 1, False
    for (_, fight), group in groupby(numbered, key=lambda each: each[0]):
        within = [event for _, event in group]
        if fight:
            yield _fight(within)
        yield from _moments(within)


def _fight(events: list[EventView]) -> str:
    figures = {one.id: one for event in events for one in (event.actor, event.target) if one}
    foes = Counter(escaped(one.name) for one in figures.values() if one.side != PARTY)
    names = ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in foes.items())
    rounds = max((event.amount or 1 for event in events if event.type == "round"), default=1)
    length = f"{rounds} round{'s' * (rounds > 1)}"
    ending = f"over in {length}" if events[-1].type == "combat_end" else f"{length} so far"
    return f"**A fight**{f' with {names}' if names else ''}, {ending}."


def _moments(events: list[EventView]) -> Iterator[str]:
    talk = [event for event in events if event.type == "chat" and event.kind == "table"]
    quoted = sorted(talk, key=lambda event: -len(event.text))[:QUOTES]
    for index, event in enumerate(events):
        if event in quoted:
            yield f"{escaped(event.speaker or '')}: “{escaped(event.text)}”"
        elif _is_notable(event):
            yield escaped(event.text)
        elif event.text.startswith("The GM takes back") and any(map(_is_notable, events[:index])):
            yield f"*{escaped(event.text)}*"


def _is_notable(event: EventView) -> bool:
    """Deaths and falls, critical hits, traps, what was read out, and loot."""
    if event.type == "condition":
        return event.kind in _FALLEN and bool(event.success)
    is_loot = event.type == "gm" and " takes " in event.text and " from “" in event.text
    return event.critical or event.kind in ("region", "recital") or is_loot
