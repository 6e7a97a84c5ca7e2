"""The past whole, and the past as guests may have it. Routes and the delayed stream read these."""

import heapq
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from rules.host import is_veiled_from
from vtt.table import log
from vtt.table.happenings import Announced, AnyHappening, Played, Shared
from vtt.table.ledger import Ledger
from vtt.table.log import Line
from vtt.table.moment import Moment
from vtt.table.past.cover import Cover
from vtt.table.past.loss import shows_more
from vtt.table.past.record import record_of
from vtt.table.past.resuming import fight_so_far
from vtt.table.past.withdrawals import Stretch, Withdrawals
from vtt.table.state import Table
from vtt.table.whereabouts import as_if_shown, open_to, seen_by

_seq = attrgetter("seq")


class Past:
    """With nothing kept back: the GM's."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def table(self, moment: Moment) -> Table:
        return moment.table

    def happenings(self, entry: Moment | Line) -> tuple[AnyHappening, ...]:
        return entry.happenings

    def lines(
        self, after: int, until: int, *, backwards: bool, milestone: int, holding: str
    ) -> Iterator[Line]:
        """As `log.lines`."""
        campaign = self._ledger.campaign
        stored = log.lines(
            campaign, after, until, backwards=backwards, milestone=milestone, holding=holding
        )
        chosen = self._chosen(stored, after, until, backwards=backwards, milestone=milestone)
        return (Line(line.seq, self.happenings(line)) for line in chosen)

    def _chosen(
        self, stored: Iterable[Line], after: int, until: int, *, backwards: bool, milestone: int
    ) -> Iterable[Line]:
        return stored


class GuestsPast(Past):
    """For one side, without what came before the opening or has since been withdrawn.

    Where the party was split, it is of the scenes that `seat` was in.
    """

    def __init__(
        self, ledger: Ledger, present: Moment, side: str | None, seat: int | None = None
    ) -> None:
        super().__init__(ledger)
        self._seat = seat if seat in present.table.split.places else None
        self._present, self._side, self._record = present, side, record_of(ledger)
        self._covers: dict[str, Cover | None] = {}

    @cached_property
    def opened(self) -> int:
        return self._record.opened(self._present.seq)

    def table(self, moment: Moment) -> Table:
        """Where the scene may not be had at all, none is shown."""
        if moment.seq >= self._present.seq:
            return moment.table
        table = self._less_withdrawn(moment)
        if moment.seq < self.opened:
            # Only a delay leads here. It may show what the first guest was shown anyway.
            first_seen = self._less_withdrawn(self._ledger.moment_at(self.opened))
            if shows_more(table, first_seen, self._side):
                return replace(table, shown=None)
        return table

    def happenings(self, entry: Moment | Line) -> tuple[AnyHappening, ...]:
        kept = self._kept(entry) if entry.seq > self.opened else ()
        if entry.seq not in self._fresh_starts:
            return tuple(kept)
        table = seen_by(self.table(self._ledger.moment_at(entry.seq)), self._seat)
        begins_here = self._fresh_starts[entry.seq] in (None, table.shown)
        return (*(fight_so_far(table) if begins_here else ()), *kept)

    def _chosen(
        self, stored: Iterable[Line], after: int, until: int, *, backwards: bool, milestone: int
    ) -> Iterable[Line]:
        """Adds the fresh starts. An undone milestone is left out, whatever it showed."""
        if milestone:
            stored = (line for line in stored if line.undone_as not in self._withdrawals.undone)
        starts = sorted((s for s in self._fresh_starts if after < s <= until), reverse=backwards)
        merged = heapq.merge(stored, (Line(seq, ()) for seq in starts), key=_seq, reverse=backwards)
        return (next(alike) for _, alike in groupby(merged, _seq))

    @cached_property
    def _withdrawals(self) -> Withdrawals:
        return self._record.withdrawals(self._present.seq)

    @cached_property
    def _resets(self) -> dict[str, int]:
        """Fog keeps nothing from somebody who is shown everything."""
        return {} if self._side is None else self._withdrawals.last_resets

    @cached_property
    def _fresh_starts(self) -> dict[int, str | None]:
        """Where a scene's readable past begins, perhaps in mid-fight. None stands for all."""
        opened = self.opened
        while stretch := next(self._withdrawals.stretches_around(opened), None):
            opened = stretch.end
        return {opened: None} | {seq: scene for scene, seq in self._resets.items() if seq > opened}

    @property
    def _statistics_are_open(self) -> bool:
        return self._present.table.settings.open_statistics

    def _undone_showing(self, seq: int) -> Stretch | None:
        return next(filter(self._was_a_showing, self._withdrawals.stretches_around(seq)), None)

    def _was_a_showing(self, stretch: Stretch) -> bool:
        known, key, ledger = self._record.showings, (stretch, self._side, self._seat), self._ledger
        if key not in known:
            before, after = ledger.moment_at(stretch.end - 1), ledger.moment_at(stretch.end)
            lines = log.lines(ledger.campaign, stretch.first - 1, stretch.first)
            undone = [each for line in lines for each in line.happenings]
            known[key] = any(
                shows_more(one, other, self._side, undone)
                for one, other in self._scene_by_scene(before.table, after.table)
            )
        return known[key]

    def _scene_by_scene(self, before: Table, after: Table) -> Iterator[tuple[Table, Table]]:
        """Each scene that was open to the seat, and what it has of that scene afterwards."""
        still_open = open_to(after, self._seat)
        for scene in open_to(before, self._seat):
            left = as_if_shown(after, scene) if scene in still_open else replace(after, shown=None)
            yield as_if_shown(before, scene), left

    def _cover(self, scene_id: str) -> Cover | None:
        if scene_id not in self._covers:
            scene, side = self._present.table.scenes.get(scene_id), self._side
            self._covers[scene_id] = (
                Cover(scene.game, side)
                if scene and side and scene.game.fog.covered and is_veiled_from(scene.game, side)
                else None
            )
        return self._covers[scene_id]

    def _less_withdrawn(self, moment: Moment) -> Table:
        seq, table = moment.seq, moment.table
        while stretch := self._undone_showing(seq):
            seq = stretch.first - 1
        if seq != moment.seq:
            earlier = self._ledger.moment_at(seq).table
            table = replace(earlier, spectating=table.spectating, soundtrack=table.soundtrack)
        table = seen_by(table, self._seat)
        if table.settings.open_statistics and not self._statistics_are_open:
            table = replace(table, settings=replace(table.settings, open_statistics=False))
        scene = table.scene()
        if scene is None:
            return table
        if seq < self._resets.get(scene.id, 0):
            return replace(table, shown=None)
        cover = self._cover(scene.id)
        if cover is None or (game := cover.over_game(scene.game)) is scene.game:
            return table
        return replace(table, scenes={**table.scenes, scene.id: replace(scene, game=game)})

    def _kept(self, entry: Moment | Line) -> Iterator[AnyHappening]:
        for each in entry.happenings:
            if isinstance(each, Played | Announced) and self._undone_showing(entry.seq):
                continue
            if isinstance(each, Shared):
                yield replace(each, seats=self._still_reading(each))
            elif not isinstance(each, Played):
                yield each
            elif entry.seq > self._resets.get(each.scene, 0):
                yield self._as_today(each)

    def _as_today(self, played: Played) -> Played:
        if played.open_statistics and not self._statistics_are_open:
            played = replace(played, open_statistics=False)
        cover = self._cover(played.scene)
        return cover.over_events(played) if cover else played

    def _still_reading(self, shared: Shared) -> tuple[int, ...]:
        handouts = self._present.table.handouts.values()
        readers = {seat for each in handouts if each.title == shared.title for seat in each.seats}
        return tuple(seat for seat in shared.seats if seat in readers)
