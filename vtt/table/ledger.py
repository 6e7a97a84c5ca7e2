"""One process's hold on one campaign's log: the present state, and the way to add to it."""

import hashlib
import logging
import random
import threading
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial

from django.db import Error as DatabaseError
from django.db import connection

import rules
from rules import Refusal
from rules.host import PARTY, Began, Ended, RefusedError
from vtt.accounts import quota
from vtt.accounts.models import Seat
from vtt.site.errors import ApiError
from vtt.table import log
from vtt.table.changes import Patch, diff
from vtt.table.commands.base import TableCommand
from vtt.table.commands.draft import Draft
from vtt.table.dispatch.judging import judge
from vtt.table.happenings import AnyHappening, Played
from vtt.table.models import Milestone
from vtt.table.moment import Moment
from vtt.table.projection.audience import GM, Audience
from vtt.table.projection.view import Projectors
from vtt.table.protocol.allowance import Allowance
from vtt.table.protocol.frames import Order, Participant, Result
from vtt.table.protocol.results import FAULT, UNAVAILABLE, result_of
from vtt.table.protocol.writing import charge
from vtt.table.roster import is_gm_noted, participant_of
from vtt.table.snapshots import Snapshots

logger = logging.getLogger(__name__)
QUOTA_EVERY = 500
"""Adding up a GM's campaigns is slow, so play is held to the quota only at such entries."""
_RECENT = 4
_TIMES_OVERTAKEN = 3
"""How often talk may go ahead of one slow command, before it must wait."""
_FAR_BEHIND = 2 * log.SNAPSHOT_EVERY


def is_talk(order: Order) -> bool:
    return order.command.get("type") in ("chat", "roll")


class _RecordedDice(rules.RandomDice):
    def __init__(self) -> None:
        super().__init__(random.SystemRandom())
        self.results: list[int] = []

    def roll(self, sides: int) -> int:
        self.results.append(super().roll(sides))
        return self.results[-1]


class Ledger:
    """Every method may wait on the database, so none is for the event loop."""

    def __init__(self, campaign: str) -> None:
        self.campaign = campaign
        self.allowances: defaultdict[int, Allowance] = defaultdict(Allowance)
        self.view = Projectors()
        self.room_has_gm: bool | None = None
        """Whether a GM has a socket open, as this process's room has heard. None with no room."""
        self._advancing = threading.Lock()
        """Guards `_recent`. It is never held over a write, so a transaction may read the table."""
        self._writing = threading.RLock()
        self._judging = threading.Lock()
        self._snapshots = Snapshots()
        self._recent: deque[Moment] = deque(maxlen=_RECENT)
        self._visited: deque[Moment] = deque(maxlen=_RECENT)

    def present(self, last: int | None = None) -> Moment:
        """The table at `last`, or later; with no `last`, at the end of the log."""
        last = log.last_seq(self.campaign) if last is None else last
        if (recent := tuple(self._recent)) and recent[-1].seq >= last:
            return recent[-1]
        with self._advancing:
            if not self._recent or last - self._recent[-1].seq > _FAR_BEHIND:
                loaded = log.moment_at(self.campaign, last, self._snapshots)
                self._recent.clear()
                self._recent.append(loaded)
            self._recent.extend(log.moments_after(self.campaign, self._recent[-1], last))
            return self._recent[-1]

    def moment_at(self, seq: int) -> Moment:
        """A replay's tiles and delayed spectators ask for the same few again and again."""
        held = (*tuple(self._recent), *tuple(self._visited))
        near = [moment for moment in held if 0 <= seq - moment.seq < seq % log.SNAPSHOT_EVERY + 1]
        if not near:
            moment = log.moment_at(self.campaign, seq, self._snapshots)
        else:
            moment = max(near, key=lambda each: each.seq)
            if moment.seq == seq:
                return moment
            *_, moment = log.moments_after(self.campaign, moment, seq)
        self._visited.append(moment)
        return moment

    def moments_after(self, moment: Moment, until: int) -> Iterator[Moment]:
        recent = tuple(self._recent)
        if recent and recent[0].seq <= moment.seq and until <= recent[-1].seq:
            return (each for each in recent if moment.seq < each.seq <= until)
        return log.moments_after(self.campaign, moment, until)

    def aired(self, present: Moment) -> int:
        """The last entry that spectators may know of."""
        table = present.table
        if not table.spectating.delay:
            return present.seq
        due = log.last_seq_by(self.campaign, time.time() - table.spectating.delay)
        return min(present.seq, max(table.aired, due))

    def submit(
        self, participant: Participant, order: Order, prepared: TableCommand | None = None
    ) -> Result:
        """Answers only once the command is committed. A known id gets its first answer again.

        Talk does not wait for a command that is being judged, which is then judged again.
        """
        for _ in range(2):
            try:
                with nullcontext() if is_talk(order) else self._judging:
                    outcome = self._settle(participant, order, prepared)
                break
            except DatabaseError as error:
                # The id makes a second try safe, even where the first was in fact committed.
                logger.warning("Campaign %s could not be saved: %s", self.campaign, error)
                connection.close()
                outcome = UNAVAILABLE
        return result_of(order.id, outcome)

    def _settle(
        self, participant: Participant, order: Order, prepared: TableCommand | None
    ) -> int | Refusal:
        """The first try takes it that the id is new and the log has not moved on, as is usual."""
        key = hashlib.blake2s(order.id.encode(), digest_size=16).hexdigest()
        attempt = partial(self._attempt, participant, order, key, prepared)
        outcome, tries = attempt(self.present(0)) if self._recent else None, 1
        while outcome is None:
            with self._writing if tries >= _TIMES_OVERTAKEN else nullcontext():
                last, accepted, refusal = log.standing(self.campaign, participant.seat, key)
                now = self.present(last)
                outcome = accepted or refusal or attempt(now)
            tries += 1
        return outcome

    def _attempt(
        self,
        participant: Participant,
        order: Order,
        key: str,
        prepared: TableCommand | None,
        now: Moment,
    ) -> int | Refusal | None:
        """None where the log has gone past `now`, or already has an answer for the id."""

        def if_it_stands(refusal: Refusal) -> Refusal | None:
            last, accepted, refused = log.standing(self.campaign, participant.seat, key)
            return None if last > now.seq or accepted or refused else refusal

        try:
            row, after = self._rehearse(now, participant, order, key, prepared)
        except RefusedError as error:
            refusal = if_it_stands(error.refusal)
            if refusal and not charge(self.campaign, participant, len(refusal.message), "words"):
                log.keep_refusal(self.campaign, participant.seat, key, refusal, time.time())
            return refusal
        except DatabaseError:
            raise
        except Exception:
            logger.exception("A command failed in campaign %s", self.campaign)
            return if_it_stands(FAULT)
        if refusal := self._lack_of_room(now, participant, order, row):
            return if_it_stands(refusal)
        with self._writing:
            if not log.append(self.campaign, row):
                return None
            with self._advancing:
                if self._recent[-1].seq == now.seq:  # Or a reader has found it in the log already.
                    self._recent.append(after)
        if after.seq % log.SNAPSHOT_EVERY == 0:
            log.keep_snapshot(self.campaign, after, self._snapshots)
        return after.seq

    def _lack_of_room(
        self, now: Moment, participant: Participant, order: Order, row: log.Row
    ) -> Refusal | None:
        size = sum(map(len, (row.command, row.events, row.change, row.reverse)))
        is_a_move = order.command.get("type") in now.table.rules.commands
        if refusal := charge(self.campaign, participant, size, "moves" if is_a_move else "words"):
            return refusal
        if row.seq % QUOTA_EVERY == 0:
            try:
                quota.check_room(quota.founder_of(self.campaign))
            except ApiError as error:
                return Refusal(error.code, error.message)
        return None

    def _rehearse(
        self,
        now: Moment,
        participant: Participant,
        order: Order,
        key: str,
        prepared: TableCommand | None,
    ) -> tuple[log.Row, Moment]:
        """Judges, then reads back and projects the entry, so none is stored that cannot be used."""
        dice, at = _RecordedDice(), max(time.time(), now.at)
        draft = judge(now, participant, order, dice=dice, lookups=self, at=at, prepared=prepared)
        row = log.Row(
            seq=draft.seq,
            at=at,
            seat=participant.seat,
            key=key,
            command=log.encode(order),
            dice=log.encode(dice.results),
            events=log.encode(draft.happenings),
            change=log.encode(diff(now.table, draft.table)),
            reverse=log.encode(diff(draft.table, now.table)),
            reverts=draft.reverts,
            milestone=_milestone(draft),
        )
        stored = log.moment_from(now, row.seq, at, row.change, row.events)
        for audience in (GM, Audience(PARTY)):
            self.view(draft.table, audience)
        return row, Moment(row.seq, draft.table, at, stored.happenings)

    def is_gm_here(self) -> bool:
        return is_gm_noted(self.campaign) if self.room_has_gm is None else self.room_has_gm

    def happenings_of(self, seq: int) -> tuple[AnyHappening, ...]:
        return next(log.lines(self.campaign, seq - 1, seq)).happenings

    def reverse_of(self, seq: int) -> Patch:
        return log.reverse_of(self.campaign, seq)

    def last_seq_by(self, at: float) -> int:
        return log.last_seq_by(self.campaign, at)

    def participant(self, seat: int) -> Participant | None:
        found = Seat.objects.filter(campaign=self.campaign, number=seat, removed=False).first()
        return participant_of(found) if found else None


def _milestone(draft: Draft) -> int:
    milestone = Milestone.NONE
    for played in draft.happenings:
        for stamp in played.events if isinstance(played, Played) else ():
            event = stamp.event
            if isinstance(event, Ended) or (isinstance(event, Began) and event.what == "combat"):
                return Milestone.COMBAT.value
            if isinstance(event, Began):
                milestone = Milestone.TURN
    return milestone.value
