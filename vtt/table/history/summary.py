"""A fight in figures, counted from the lines that the viewer was told and from nothing else."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from vtt.table import log
from vtt.table.happenings import Played
from vtt.table.history.lines import told
from vtt.table.history.shapes import FightSummary, Luck, Tally
from vtt.table.models import Milestone
from vtt.table.projection.events import tell
from vtt.table.projection.shapes import EventView, FigureView, LogEntry
from vtt.table.viewpoint import Viewpoint


def summarise(eyes: Viewpoint) -> FightSummary | None:
    """The last fight that had begun by the viewpoint's `seq`."""
    starts = told(eyes, 0, eyes.seq, backwards=True, milestone=Milestone.COMBAT)
    first = next(_standing_starts(eyes, starts), None)
    if first is None:
        return None
    count, last, finished = _Count(), first, False
    for line in _standing_lines(eyes, first):
        events = tell(line.happenings, eyes.viewer, eyes.audience)
        owners = _owners(line)
        for event in events:
            count.add(event, owners)
        last, finished = line.seq if events else last, _has(events, "combat_end")
        if finished:
            break
    return FightSummary(first, last, count.round, finished, count.tallies(), count.luck(eyes))


def _has(events: tuple[EventView, ...], kind: str) -> bool:
    return any(event.type == kind for event in events)


def _standing_starts(eyes: Viewpoint, entries: Iterator[LogEntry]) -> Iterator[int]:
    """A fight whose start was taken back never happened."""
    for seq in (entry.seq for entry in entries if _has(entry.events, "combat")):
        if seq not in log.undone(eyes.ledger.campaign, seq, eyes.last):
            yield seq


def _standing_lines(eyes: Viewpoint, first: int) -> Iterator[log.Line]:
    """From `first` up to the next fight, without what has been undone."""
    later = told(eyes, first, eyes.last, milestone=Milestone.COMBAT)
    until = next(_standing_starts(eyes, later), eyes.last + 1) - 1
    undone = log.undone(eyes.ledger.campaign, first, until)
    lines = eyes.lines(first - 1, until)
    return (line for line in lines if line.seq not in undone)


def _owners(line: log.Line) -> dict[str, int | None]:
    stamps = (s for each in line.happenings if isinstance(each, Played) for s in each.events)
    return {stamp.actor.id: stamp.actor.owner for stamp in stamps if stamp.actor}


class _Count:
    def __init__(self) -> None:
        self.round = 1
        self._tallies: dict[str, Tally] = {}
        self._dice: defaultdict[int, list[tuple[int, float]]] = defaultdict(list)

    def add(self, event: EventView, owners: dict[str, int | None]) -> None:
        actor, amount = event.actor, event.amount or 0
        if event.type == "round":
            self.round = max(self.round, amount)
        elif event.type == "damage" and event.target:
            self._tally(event.target).taken[self.round - 1] += amount
            if actor:
                self._tally(actor).given[self.round - 1] += amount
        elif actor and event.type == "move":
            self._tally(actor).feet += amount
        elif actor and event.type == "reaction" and event.kind == "overwatch":
            self._tally(actor).overwatch += 1
        elif actor and event.type == "check" and event.roll and (seat := owners.get(actor.id)):
            self._dice[seat] += [(die.value, (die.sides + 1) / 2) for die in event.roll.dice]

    def _tally(self, figure: FigureView) -> Tally:
        new = Tally(figure.id, figure.name, figure.side, [], [])
        return self._to_this_round(self._tallies.setdefault(figure.id, new))

    def _to_this_round(self, tally: Tally) -> Tally:
        for rounds in (tally.given, tally.taken):
            rounds += [0] * (self.round - len(rounds))
        return tally

    def tallies(self) -> tuple[Tally, ...]:
        return tuple(map(self._to_this_round, self._tallies.values()))

    def luck(self, eyes: Viewpoint) -> tuple[Luck, ...]:
        return tuple(
            Luck(
                seat=seat,
                name=sitter.name if (sitter := eyes.ledger.sitter(seat)) else f"Seat {seat}",
                rolls=len(dice),
                average=round(fmean(value for value, _ in dice), 2),
                expected=round(fmean(mean for _, mean in dice), 2),
            )
            for seat, dice in sorted(self._dice.items())
        )
