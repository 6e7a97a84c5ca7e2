"""Which fights there have been. Each belongs to one scene, so two may be under way at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rules.host import Began, Ended
from vtt.table import log
from vtt.table.commands.following import SCENE_CHANGES
from vtt.table.happenings import Announced, Played
from vtt.table.models import Milestone
from vtt.table.projection.events import tell
from vtt.table.projection.shapes import EventView
from vtt.table.viewpoint import Viewpoint


@dataclass
class Fight:
    scene: str
    first: int
    """Where it begins for this viewer: at its start, or when they were first shown its scene."""
    end: int | None = None


class Fights:
    """The fights that one viewer knows of, without anything that has been undone."""

    def __init__(self, eyes: Viewpoint) -> None:
        self._eyes = eyes
        self._undone = log.undone(eyes.ledger.campaign, 0, eyes.last)

    def lines(
        self, after: int, until: int | None, *, backwards: bool = False, milestone: int = 0
    ) -> Iterator[log.Line]:
        """The lines that still stand. With no `until`, up to the last."""
        until = self._eyes.last if until is None else until
        lines = self._eyes.lines(after, until, backwards=backwards, milestone=milestone)
        return (line for line in lines if line.undone_as not in self._undone)

    def told(self, line: log.Line) -> Iterator[tuple[str, EventView]]:
        """Each of the line's events on a board that the viewer is told, with its scene."""
        for played in _plays(line):
            for event in tell([played], self._eyes.viewer, self._eyes.audience):
                yield played.scene, event

    @cached_property
    def known(self) -> list[Fight]:
        """In the order that the viewer came to know of them."""
        starts = self.lines(0, None, milestone=Milestone.COMBAT)
        witnessed = {(scene, line.seq) for line in starts for scene, _ in self.told(line)}
        found = []
        for fight in self._all():
            seen = (fight.scene, fight.first) in witnessed
            if first := fight.first if seen else self._first_sight(fight):
                found.append(Fight(fight.scene, first, fight.end))
        return sorted(found, key=lambda fight: fight.first)

    def of(self, scene: str, seq: int, event: EventView) -> Fight | None:
        """The fight that an event belongs to. One entry can end a fight and start the next."""
        here = (one for one in reversed(self.known) if one.scene == scene)
        if event.type == "combat_end":
            return next((one for one in here if one.end == seq), None)
        return next((one for one in here if one.first <= seq <= (one.end or seq)), None)

    def _all(self) -> list[Fight]:
        """Read from the whole log, which alone says where an unseen fight began."""
        fights: list[Fight] = []
        running: dict[str, Fight] = {}
        eyes = self._eyes
        for line in log.lines(eyes.ledger.campaign, 0, eyes.last, milestone=Milestone.COMBAT):
            for played in () if line.undone_as in self._undone else _plays(line):
                for event in (stamp.event for stamp in played.events):
                    if isinstance(event, Began) and event.what == "combat":
                        running[played.scene] = Fight(played.scene, line.seq)
                        fights.append(running[played.scene])
                    elif isinstance(event, Ended) and played.scene in running:
                        running.pop(played.scene).end = line.seq
        return fights

    def _first_sight(self, fight: Fight) -> int | None:
        eyes = self._eyes
        if eyes.audience.scene not in (None, fight.scene):
            return None
        for line in self.lines(fight.first - 1, fight.end):
            if any(scene == fight.scene for scene, _ in self.told(line)):
                return line.seq
            if _changes_scene(line) and eyes.shown_at(line.seq) == fight.scene:
                return line.seq
        return None


def _plays(line: log.Line) -> Iterator[Played]:
    return (each for each in line.happenings if isinstance(each, Played))


def _changes_scene(line: log.Line) -> bool:
    return any(isinstance(one, Announced) and one.text == SCENE_CHANGES for one in line.happenings)
