"""The websocket. It reads frames and passes them on; it decides nothing about the game."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from typing import Any, TypeVar

import msgspec
from channels.consumer import AsyncConsumer, get_handler_name
from channels.exceptions import StopConsumer
from django.db import Error as DatabaseError
from prometheus_client import Counter, Histogram

from rules import Refusal
from rules.host import Plan, RefusedError
from vtt.accounts.access import seat_for_scope
from vtt.table import roster
from vtt.table.dispatch.previews import preview
from vtt.table.live import hub, workers
from vtt.table.live.room import Room
from vtt.table.live.socket import TRY_AGAIN, Socket
from vtt.table.live.tasks import detach
from vtt.table.protocol import frames, reading
from vtt.table.protocol.allowance import Allowance
from vtt.table.protocol.frames import text_of
from vtt.table.protocol.results import FAULT, RATE_LIMITED, UNAVAILABLE, result_of

logger = logging.getLogger(__name__)
T = TypeVar("T")

COMMANDS = Counter("sightline_commands", "Commands sent by socket.", ["accepted"])
COMMAND_SECONDS = Histogram("sightline_command_seconds", "From a command to its updates.")


def _identify(scope: Any, send: Any, campaign: str) -> tuple[Socket, roster.Head] | None:
    head = roster.read_heads([campaign]).get(campaign)
    seat = head and seat_for_scope(scope, campaign)
    if not (seat and head):
        return None
    participant, viewer = roster.participant_of(seat), roster.viewer_of(seat)
    return Socket(participant, viewer, send, roster.credential_of(seat)), head


async def _to_the_end(work: Coroutine[Any, Any, T]) -> T:
    return await asyncio.shield(detach(work))


class TableConsumer(AsyncConsumer):
    room: Room
    socket: Socket | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Unlike Channels' own, it takes no channel: the room has one for all of its sockets."""
        self.scope, self.base_send = scope, send
        try:
            while True:
                await self.dispatch(await receive())
        except StopConsumer:
            pass
        finally:
            self._leave()

    async def dispatch(self, message: Any) -> None:
        """Channels' own first waits for its one database thread, behind any slow query."""
        await getattr(self, get_handler_name(message))(message)

    def _leave(self) -> None:
        if self.socket is not None:
            self.socket.abandon()
            self.room.sockets.discard(self.socket)

    async def websocket_connect(self, message: Any) -> None:
        campaign = self.scope["url_route"]["kwargs"]["campaign_id"]
        try:
            found = await workers.for_arrival(_identify, self.scope, self.base_send, campaign)
        except DatabaseError:
            found = None
        if found is None:
            await self.send({"type": "websocket.close"})
            return
        await self.send({"type": "websocket.accept"})
        self.room = await _to_the_end(hub.current().open(campaign))
        socket, head = found
        self.socket = socket
        self._others = Allowance()
        await self._or_close(socket, self.room.enter(socket, head))

    async def websocket_disconnect(self, message: Any) -> None:
        raise StopConsumer

    async def websocket_receive(self, message: Any) -> None:
        socket = self.socket
        if socket is None or socket.closed:
            return
        fields: dict[str, Any] = {}
        try:
            fields = reading.read_fields(message.get("text"))
            commanding = fields.get("type") == "command"
            allowance = (
                self.room.ledger.allowances[socket.participant.seat] if commanding else self._others
            )
            if not allowance.take():
                raise RefusedError(RATE_LIMITED.code, RATE_LIMITED.message)
            await self._act(socket, reading.as_frame(fields))
            return
        except RefusedError as error:
            refusal = error.refusal
        except DatabaseError:
            refusal = UNAVAILABLE
        except Exception:
            logger.exception("A frame could not be answered")
            refusal = FAULT
        socket.send(text_of(_refusing(fields, refusal)))
        # A flood of frames that are all refused would otherwise never let another socket run.
        await asyncio.sleep(0)

    async def _act(self, socket: Socket, frame: frames.ClientFrame) -> None:
        room, role = self.room, socket.participant.role
        match frame:
            case frames.CommandFrame():
                with COMMAND_SECONDS.time():
                    result = await _to_the_end(room.command(socket, frame))
                COMMANDS.labels(result.ok).inc()
                socket.send(text_of(frames.ResultFrame(**msgspec.structs.asdict(result))))
            case frames.QueryFrame():
                socket.send(await _to_the_end(room.ask(lambda: self._reply(socket, frame))))
            case frames.HeartbeatFrame():
                socket.send(text_of(frames.HeartbeatFrame(time.time())))
            case frames.LookFrame() if role == "gm":
                viewer = socket.viewer._replace(scene=frame.scene, side=frame.side)
                await self._or_close(socket, room.look(socket, viewer))
            case frames.PointFrame() if role != "spectator":
                room.point(socket, frame)
            case _:
                raise RefusedError("forbidden", "That is not for this seat.")

    def _reply(self, socket: Socket, frame: frames.QueryFrame) -> str:
        table = self.room.ledger.present(0).table
        answer = preview(table, socket.participant, frame.query, socket.viewer.scene)
        if isinstance(answer, Refusal):
            return text_of(_refusing({"type": "query", "id": frame.id}, answer))
        if isinstance(answer, Plan):
            return text_of(frames.ReplyFrame(id=frame.id, ok=True, plan=answer))
        return text_of(frames.reply_to(frame, answer))

    @staticmethod
    async def _or_close(socket: Socket, work: Coroutine[Any, Any, None]) -> None:
        try:
            await _to_the_end(work)
        except Exception:  # `detach` has logged it, and the client will try again.
            socket.close(TRY_AGAIN)


def _refusing(fields: dict[str, Any], refusal: Refusal) -> frames.ServerFrame:
    """In the kind of frame that the sender is waiting for, where it can be told."""
    kind, request_id = fields.get("type"), fields.get("id")
    if kind not in ("command", "query"):
        code = "bad_frame" if refusal.code == "bad_command" else refusal.code
        return frames.ErrorFrame(code=code, message=refusal.message)
    result = result_of(request_id if isinstance(request_id, str) else None, refusal)
    shape = frames.ResultFrame if kind == "command" else frames.ReplyFrame
    return shape(**msgspec.structs.asdict(result))
