"""A fight in figures, counted from the lines that the viewer was told and from nothing else."""

from collections import defaultdict
from itertools import chain
from statistics import fmean

from rules.host import Die
from vtt.table.happenings import Announced, Played
from vtt.table.history.fights import Fight, Fights
from vtt.table.history.shapes import FightSummary, Luck, Tally
from vtt.table.models import Milestone
from vtt.table.projection.events import tell
from vtt.table.projection.shapes import EventView, FigureView
from vtt.table.state import Table
from vtt.table.viewpoint import Viewpoint


def summarise(eyes: Viewpoint) -> FightSummary | None:
    """The fight that the viewpoint's `seq` falls in, or else the last before it."""
    fights = Fights(eyes)
    fight = _fight_at(eyes, fights)
    if fight is None:
        return None
    # Of a scene that is not on their screen, the GM is told the words but not the figures.
    audience = eyes.audience._replace(scene=fight.scene) if eyes.audience.gm else eyes.audience
    count, last = _Count(eyes.table_at(fight.first), fight.scene), fight.first
    for line in fights.lines(fight.first - 1, fight.end):
        if count.deck and any(isinstance(each, Announced) for each in line.happenings):
            count.deck = None  # The GM may have changed it.
        for played in line.happenings:
            if isinstance(played, Played) and played.scene == fight.scene:
                owners = {one.actor.id: one.actor.owner for one in played.events if one.actor}
                for event in tell([played], eyes.viewer, audience):
                    last = line.seq
                    if not count.deck and _flips_cards(event):
                        count.deck = eyes.table_at(line.seq).options.deck
                    count.add(event, owners)
    finished = last == fight.end
    return FightSummary(fight.first, last, count.round, finished, count.tallies(), count.luck(eyes))


def _fight_at(eyes: Viewpoint, fights: Fights) -> Fight | None:
    """One that begins or ends at `seq`; else that on the viewer's screen; else the last played."""
    seq, only = eyes.seq, eyes.audience.scene
    begun = [one for one in fights.known if one.first <= seq and only in (None, one.scene)][::-1]
    on_screen = only or eyes.shown_at(seq)
    bounding = (
        one
        for one in begun
        if seq == one.first or (seq == one.end and (eyes.audience.gm or one.scene == on_screen))
    )
    running = (one for one in begun if one.scene == on_screen and (one.end or seq) >= seq)
    newest = begun[0].first if begun else seq
    played_since = (
        one
        for line in fights.lines(newest, seq, backwards=True, milestone=Milestone.TURN)
        for scene, event in fights.told(line)
        if (one := fights.of(scene, line.seq, event)) in begun
    )
    return next(chain(bounding, running, played_since, begun), None)


def _flips_cards(event: EventView) -> bool:
    return event.roll is not None and any(die.card is not None for die in event.roll.dice)


class _Count:
    def __init__(self, at_first: Table, scene: str) -> None:
        found = at_first.scene(scene)
        self.round = found.game.combat.round if found and found.game.combat else 1
        self.deck: tuple[int, ...] | None = None
        """That which cards are now flipped from, once it has been looked up."""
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
            self._dice[seat] += [(die.value, self._average(die)) for die in event.roll.dice]

    def _average(self, die: Die) -> float:
        return fmean(self.deck) if self.deck and die.card is not None else (die.sides + 1) / 2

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
                name=participant.name
                if (participant := eyes.ledger.participant(seat))
                else f"Seat {seat}",
                rolls=len(dice),
                average=round(fmean(value for value, _ in dice), 2),
                expected=round(fmean(mean for _, mean in dice), 2),
            )
            for seat, dice in sorted(self._dice.items())
            if dice  # A formula may have none.
        )
