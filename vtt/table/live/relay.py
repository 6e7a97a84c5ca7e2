"""This process's one subscription to the channel layer.

It carries only hints and passing things, so any message may be lost, and Redis may be away.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from typing import Any

from channels.layers import InMemoryChannelLayer, get_channel_layer

logger = logging.getLogger(__name__)
Message = dict[str, Any]
_PATIENCE_SECONDS = 2


class Relay:
    def __init__(self) -> None:
        layer = get_channel_layer()
        # An in-memory layer reaches no other process, and rooms in this one are called directly.
        self._layer: Any = None if isinstance(layer, InMemoryChannelLayer) else layer
        self.name = secrets.token_hex(8)
        self._channel: str | None = None
        self._followed: set[str] = set()
        self._following = asyncio.Lock()
        self._listener: asyncio.Task[None] | None = None
        self._away = False

    @property
    def is_alone(self) -> bool:
        return self._layer is None

    async def publish(self, campaign: str, message: Message) -> None:
        if self._layer is not None:
            addressed = {**message, "campaign": campaign, "process": self.name}
            await self._try(self._layer.group_send(_group(campaign), addressed))

    async def follow(self, campaigns: Collection[str], hear: Callable[[Message], None]) -> None:
        """Brings the subscription into line with the open rooms; what fails is tried next time."""
        if self._layer is not None:
            async with self._following:
                await self._try(self._follow(set(campaigns), hear))

    async def _follow(self, campaigns: set[str], hear: Callable[[Message], None]) -> None:
        if self._channel is None:
            self._channel = await self._layer.new_channel()
        if self._listener is None or self._listener.done():
            self._listener = asyncio.create_task(self._listen(hear))
        for campaign in campaigns - self._followed:
            await self._layer.group_add(_group(campaign), self._channel)
            self._followed.add(campaign)
        for campaign in self._followed - campaigns:
            self._followed.discard(campaign)
            await self._layer.group_discard(_group(campaign), self._channel)

    async def _listen(self, hear: Callable[[Message], None]) -> None:
        while True:
            message = await self._layer.receive(self._channel)
            if message["process"] != self.name:
                hear(message)

    async def _try(self, attempt: Awaitable[None]) -> None:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await attempt
            self._away = False
        except Exception as error:
            if not self._away:
                logger.warning("The channel layer is away; rooms read the log instead: %r", error)
            self._away = True


def _group(campaign: str) -> str:
    return f"campaign.{campaign}"
