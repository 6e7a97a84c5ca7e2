"""One process's hold on one open campaign: its sockets, kept in step with its log."""

import asyncio
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from typing import TypeVar, cast

from django.db import Error as DatabaseError

from vtt.accounts.roles import Role
from vtt.table import roster
from vtt.table.commands.base import TableCommand
from vtt.table.dispatch.permission import is_muted
from vtt.table.ledger import is_talk
from vtt.table.ledgers import ledger_for
from vtt.table.live import workers
from vtt.table.live.broadcast import Broadcast
from vtt.table.live.pacer import THE_TABLE, Pacer
from vtt.table.live.presence import FORGET_SECONDS, REPEAT_SECONDS, Crowd
from vtt.table.live.relay import Message, Relay
from vtt.table.live.room_sockets import RoomSockets
from vtt.table.live.socket import FULL, TRY_AGAIN, Socket
from vtt.table.live.tasks import detach
from vtt.table.projection.audience import Viewer
from vtt.table.projection.shapes import View
from vtt.table.protocol.frames import (
    ErrorFrame,
    Order,
    Participant,
    PointedFrame,
    PointFrame,
    Result,
    SnapshotFrame,
    text_of,
)
from vtt.table.roster import Head

T = TypeVar("T")
MOST_SOCKETS = 5000


class Room:
    """Its coroutines must not be cancelled, since they wait on threads: `detach` them."""

    def __init__(self, campaign: str, relay: Relay) -> None:
        self.campaign = campaign
        self.ledger = ledger_for(campaign)
        self.sockets = RoomSockets(self._publish, self._note_gm)
        self._gm_noted_at = 0.0
        self.wanted_at = time.monotonic()
        self._relay = relay
        self._turn = asyncio.Lock()
        """Held while frames are made and sent."""
        self._playing = asyncio.Lock()
        self._asking = asyncio.Lock()
        """With these two, a table holds a thread each for play, for previews and for frames."""
        self._broadcast: Broadcast | None = None
        self._reached = 0
        self._reseats = 0
        self._refreshing = False
        self._pacer = Pacer(partial(self._submit, THE_TABLE), self._roles_here)

    @property
    def is_empty(self) -> bool:
        return not self.sockets.by_viewer and not self._turn.locked() and not self._playing.locked()

    async def enter(self, socket: Socket, head: Head) -> None:
        """`head` was read before the socket's seat was, so the seat is at least that new."""
        async with self._turn:
            if self.sockets.everyone().sockets >= MOST_SOCKETS:
                message = f"This table is full: the limit is {MOST_SOCKETS:,} sockets."
                socket.send(text_of(ErrorFrame(code="too_many", message=message)))
                socket.close(FULL)
                return
            seating = self.sockets.seating
            if seating is None or seating.version < head.roster:
                await self._reseat()
            if self.sockets.seating is not None and self.sockets.seating.version != head.roster:
                self.sockets.check_seat(socket)
            self._reached = max(self._reached, head.seq)
            await self._seat(socket)

    async def look(self, socket: Socket, viewer: Viewer) -> None:
        async with self._turn:
            self.sockets.discard(socket)
            socket.viewer = viewer
            await self._seat(socket)

    async def _seat(self, socket: Socket) -> None:
        viewer, broadcast = socket.viewer, self._broadcast
        if broadcast is None or self._is_behind() or broadcast.snapshot_for(viewer) is None:
            await self._work(lambda viewers: self._catch_up(viewers).admit(viewer))
        if not socket.closed:
            self._send_snapshot(socket)
            self.sockets.add(socket)
            self._pacer.wind()

    def _note_gm(self, is_here: bool) -> None:
        """Tells the ledger and, through the database, those of processes with no room."""
        was_here, now = bool(self.ledger.room_has_gm), time.time()
        self.ledger.room_has_gm = is_here
        is_due = is_here != was_here or (is_here and now - self._gm_noted_at > REPEAT_SECONDS / 2)
        if is_due and not self._relay.is_alone:
            self._gm_noted_at, until = now, now + FORGET_SECONDS if is_here else None
            detach(workers.for_room(roster.note_gm, self.campaign, until))

    def _roles_here(self) -> set[Role]:
        return {viewer.role for viewer in self.sockets.by_viewer}

    async def command(self, socket: Socket, order: Order) -> Result:
        return await self._submit(socket.participant, order)

    async def _submit(
        self, participant: Participant, order: Order, prepared: TableCommand | None = None
    ) -> Result:
        """The update is queued first, so that a result never outruns its effect."""
        submit = partial(self.ledger.submit, participant, order, prepared)
        settled: Result | None = None

        def submit_and_tell(viewers: set[Viewer]) -> Result:
            result = settled or submit()
            with suppress(DatabaseError):  # The result stands, and the next tick catches up.
                self._catch_up(viewers, result.seq or 0)
            return result

        async with nullcontext() if is_talk(order) else self._playing:
            if participant.role == "gm" and not is_talk(order):
                # An edit may be slow, so talk goes on meanwhile, at the cost of a second hand-off.
                settled = await workers.for_room(submit)
            async with self._turn:
                result = await self._work(submit_and_tell)
        if result.ok:
            self._publish({"type": "reached", "seq": result.seq})
        return result

    async def ask(self, question: Callable[[], T]) -> T:
        """It is answered of the last committed table, without waiting for a command under way."""
        async with self._asking:
            return await workers.for_room(question)

    def point(self, socket: Socket, frame: PointFrame) -> None:
        if self._broadcast is None:
            return
        table, participant = self._broadcast.feed.moment.table, socket.participant
        if is_muted(table, participant):
            return
        audience, gm = socket.viewer.audience(table), participant.role == "gm"
        pointed = PointedFrame(
            at=frame.at, pull=frame.pull and gm, seat=participant.seat, name=participant.name
        )
        message = {
            "type": "pointed",
            "frame": text_of(pointed),
            "scene": audience.scene_id(table),
            "side": None if gm else audience.side,
        }
        self._show_ping(message)
        self._publish(message)

    def _show_ping(self, ping: Message) -> None:
        if self._broadcast is None:
            return
        table = self._broadcast.feed.moment.table
        for viewer in self.sockets.by_viewer:
            audience = viewer.audience(table)
            on_scene = audience.scene_id(table) == ping["scene"]
            delayed = viewer.role == "spectator" and table.spectating.delay > 0
            for_side = ping["side"] is None or audience.side in (None, ping["side"])
            if on_scene and for_side and not delayed:
                self.sockets.send(viewer, ping["frame"])

    def hear(self, message: Message) -> None:
        """A word from another process, or from a request in this one."""
        match message["type"]:
            case "reached":
                self._reached = max(self._reached, message["seq"])
            case "seats":
                self._reseats += 1
            case "pointed":
                self._show_ping(message)
            case "to_seats":
                for viewer in self.sockets.by_viewer:
                    if viewer.seat in message["seats"]:
                        self.sockets.send(viewer, message["frame"])
            case "crowd":
                online, watching, sockets = message["crowd"]
                self.sockets.hear(message["process"], Crowd(tuple(online), watching, sockets))
        self._refresh_if(self._is_behind() or self._reseats > 0)

    def tick(self, head: Head | None) -> None:
        """Makes up for lost messages, and lets through what spectators' delay has held."""
        seating, broadcast = self.sockets.seating, self._broadcast
        if head is None or (seating is not None and seating.version < head.roster):
            self._reseats += 1
        self._reached = max(self._reached, head.seq if head else 0)
        held = broadcast is not None and broadcast.is_holding_back
        self._refresh_if(held or self._is_behind() or self._reseats > 0)
        self.sockets.tick()

    def _is_behind(self) -> bool:
        return self._broadcast is not None and self._broadcast.feed.moment.seq < self._reached

    def _refresh_if(self, needed: bool) -> None:
        if needed and not self._refreshing:
            self._refreshing = True
            detach(self._refresh())

    async def _refresh(self) -> None:
        async with self._turn:
            self._refreshing = False
            if self._reseats:
                await self._reseat()
            await self._work(self._catch_up)

    async def _reseat(self) -> None:
        asked = self._reseats
        self.sockets.reseat(await workers.for_room(roster.read_seating, self.campaign))
        self._reseats -= asked

    def _catch_up(self, viewers: set[Viewer], seq: int = 0) -> Broadcast:
        if self._broadcast is None:
            self._broadcast = Broadcast(self.ledger)
        self._broadcast.catch_up(viewers, max(seq, self._reached))
        self._pacer.note(self._broadcast.feed.moment)
        return self._broadcast

    async def _work(self, job: Callable[[set[Viewer]], T]) -> T:
        try:
            return await workers.for_room(job, set(self.sockets.by_viewer))
        except DatabaseError:
            raise
        except Exception:
            # The frames can no longer be trusted to add up, so everybody starts from a snapshot.
            self._broadcast = None
            for socket in self.sockets:
                socket.close(TRY_AGAIN)
            raise
        finally:
            self._hand_out()
            self._pacer.wind()

    def _hand_out(self) -> None:
        while self._broadcast is not None and self._broadcast.outgoing:
            viewer, text = self._broadcast.outgoing.popleft()
            if text is not None:
                self.sockets.send(viewer, text)
                continue
            for socket in self.sockets.by_viewer.get(viewer, ()):
                self._send_snapshot(socket)

    def _send_snapshot(self, socket: Socket) -> None:
        snapshot = self._broadcast.snapshot_for(socket.viewer) if self._broadcast else None
        if snapshot is None:
            socket.close(TRY_AGAIN)
            return
        seq, view = snapshot  # Already JSON, so that a crowd's arrival encodes it once.
        socket.send(text_of(SnapshotFrame(seq=seq, view=cast(View, view), you=socket.participant)))

    def _publish(self, message: Message) -> None:
        if not self._relay.is_alone:
            detach(self._relay.publish(self.campaign, message))
