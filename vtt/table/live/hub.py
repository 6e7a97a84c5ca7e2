"""The rooms that are open in this process."""

import asyncio
import time
from contextlib import suppress
from weakref import WeakKeyDictionary

from django.db import Error as DatabaseError
from prometheus_client import Gauge

from vtt.table import ledgers, roster
from vtt.table.live import workers
from vtt.table.live.relay import Message, Relay
from vtt.table.live.room import Room
from vtt.table.live.tasks import detach

TICK_SECONDS = 1.0
IDLE_SECONDS = 5.0
_HEADS_A_QUERY = 500

ROOMS = Gauge("sightline_rooms", "Campaigns that this process holds open for sockets.")


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self.relay = Relay()
        self._clock: asyncio.Task[None] | None = None

    async def open(self, campaign: str) -> Room:
        """Subscribes before the room reads anything, so nothing falls between the two."""
        room = self.rooms.get(campaign)
        if room is None:
            room = self.rooms[campaign] = Room(campaign, self.relay)
            ROOMS.inc()
            await self.relay.follow(self.rooms, self._hear)
        if self._clock is None or self._clock.done():
            self._clock = detach(self._keep_time())
        room.wanted_at = time.monotonic()
        return room

    def _hear(self, message: Message) -> None:
        if room := self.rooms.get(message["campaign"]):
            room.hear(message)

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self._close_idle_rooms()
            with suppress(DatabaseError):
                await self._check_heads()
            await self.relay.follow(self.rooms, self._hear)

    def _close_idle_rooms(self) -> None:
        now = time.monotonic()
        for campaign, room in list(self.rooms.items()):
            if not room.is_empty:
                room.wanted_at = now
            elif now - room.wanted_at > IDLE_SECONDS:
                del self.rooms[campaign]
                room.ledger.room_has_gm = None
                ROOMS.dec()
        ledgers.let_go_of_idle()

    async def _check_heads(self) -> None:
        rooms = list(self.rooms.values())
        for start in range(0, len(rooms), _HEADS_A_QUERY):
            some = rooms[start : start + _HEADS_A_QUERY]
            heads = await workers.for_room(roster.read_heads, [room.campaign for room in some])
            for room in some:
                room.tick(heads.get(room.campaign))


_hubs: WeakKeyDictionary[asyncio.AbstractEventLoop, Hub] = WeakKeyDictionary()


def current() -> Hub:
    loop = asyncio.get_running_loop()
    if loop not in _hubs:
        _hubs[loop] = Hub()
    return _hubs[loop]


async def announce(campaign: str, message: Message) -> None:
    """Tells the campaign's room in every process."""
    hub = current()
    if room := hub.rooms.get(campaign):
        room.hear(message)
    await hub.relay.publish(campaign, message)
