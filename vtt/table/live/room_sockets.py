"""The sockets of one room, and the passing things that they share: presence and pings."""

import asyncio
import time
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from vtt.table.live.presence import REPEAT_SECONDS, Crowd, Elsewhere
from vtt.table.live.relay import Message
from vtt.table.live.socket import SEAT_GONE, TRY_AGAIN, Socket
from vtt.table.projection.audience import PARTY_SPECTATOR, SPECTATOR, Viewer
from vtt.table.protocol.frames import PresenceFrame, text_of
from vtt.table.roster import Seating


class RoomSockets:
    def __init__(self, publish: Callable[[Message], None], note_gm: Callable[[bool], None]) -> None:
        """`note_gm` is told whether any GM is online, whenever that may have changed."""
        self.by_viewer: dict[Viewer, set[Socket]] = {}
        self.seating: Seating | None = None
        self._publish, self._note_gm = publish, note_gm
        self._elsewhere = Elsewhere()
        self._published = (Crowd(), 0.0)
        self._shown = ""
        self._soon: asyncio.TimerHandle | None = None

    def __iter__(self) -> Iterator[Socket]:
        return (socket for sockets in self.by_viewer.values() for socket in sockets)

    def add(self, socket: Socket) -> None:
        self.by_viewer.setdefault(socket.viewer, set()).add(socket)
        socket.send(self._presence())
        self._show_soon()

    def discard(self, socket: Socket) -> None:
        sockets = self.by_viewer.get(socket.viewer, set())
        sockets.discard(socket)
        if not sockets:
            self.by_viewer.pop(socket.viewer, None)
        self._show_soon()

    def send(self, viewer: Viewer, text: str) -> None:
        for socket in self.by_viewer.get(viewer, ()):
            socket.send(text)

    def reseat(self, seating: Seating) -> None:
        self.seating = seating
        for socket in self:
            self.check_seat(socket)
        self._show_soon()

    def check_seat(self, socket: Socket) -> None:
        """One whose role or password has changed is closed too, and comes back if it still may."""
        if self.seating is None:
            return
        now = self.seating.players.get(socket.participant.seat)
        if self.seating.closed or socket.participant.seat in self.seating.removed:
            socket.close(SEAT_GONE)
        elif (
            (now.role if now else "spectator") != socket.participant.role
            or (socket.participant.seat in self.seating.party_only)
            != (socket.viewer == PARTY_SPECTATOR)
            or (now and self.seating.credentials[now.seat] != socket.credential)
        ):
            socket.close(TRY_AGAIN)
        elif now is not None:
            socket.participant = now

    def hear(self, process: str, crowd: Crowd) -> None:
        if self._elsewhere.hear(process, crowd):
            self._tell_others(self._here())
        self._show_soon()

    def everyone(self) -> Crowd:
        return self._elsewhere.plus(self._here())

    def tick(self) -> None:
        if time.monotonic() - self._published[1] > REPEAT_SECONDS:
            self._tell_others(self._here())
            self._show_soon()

    def _watching(self) -> int:
        return sum(len(self.by_viewer.get(each, ())) for each in (SPECTATOR, PARTY_SPECTATOR))

    def _here(self) -> Crowd:
        return Crowd(
            online=tuple(sorted({each.seat for each in self.by_viewer if each.seat is not None})),
            watching=self._watching(),
            sockets=sum(map(len, self.by_viewer.values())),
        )

    def _presence(self) -> str:
        crowd, seating = self.everyone(), self.seating
        frame = PresenceFrame(seats=(), online=crowd.online, watching=crowd.watching)
        if seating is not None:
            frame = replace(
                frame,
                seats=tuple(seating.players.values()),
                campaign_name=seating.campaign_name,
                restored_at=seating.restored_at,
                asked_for=seating.asked_for,
            )
        return text_of(frame)

    def _tell_others(self, here: Crowd) -> None:
        self._published = (here, time.monotonic())
        self._publish({"type": "crowd", "crowd": list(here)})

    def _show_soon(self) -> None:
        """Gathers changes, for longer in a larger room, or a crowd's arrival would cost n²."""
        seats = self.seating.players.values() if self.seating else ()
        online = self.everyone().online
        self._note_gm(any(each.role == "gm" and each.seat in online for each in seats))
        if self._soon is None:
            wait = 0.1 + self._watching() / 500
            self._soon = asyncio.get_running_loop().call_later(wait, self._show)

    def _show(self) -> None:
        self._soon = None
        if (here := self._here()) != self._published[0]:
            self._tell_others(here)
        if (text := self._presence()) != self._shown:
            self._shown = text
            for socket in self:
                socket.send(text)
