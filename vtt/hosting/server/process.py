"""One server process, from listening to a clean stop."""

import asyncio
import sys
from collections.abc import Callable
from typing import Any

from daphne.server import Server
from twisted.internet.defer import Deferred

from vtt.hosting.server.requests import Factory, Request
from vtt.hosting.server.sockets import Socket
from vtt.site import limits

BACKLOG = 4096
"""Room for every viewer of a restarted server to knock at once."""
GRACE_SECONDS = 5


class Process(Server):
    failure: str | None = None

    def __init__(self, application: Any, host: str, port: int, ready: Callable[[int], None]):
        interface = host.replace(":", r"\:")
        super().__init__(
            application,
            endpoints=[f"tcp:port={port}:interface={interface}:backlog={BACKLOG}"],
            websocket_timeout=-1,
            websocket_handshake_timeout=30,
            websocket_connect_timeout=30,
            websocket_max_message_size=limits.FRAME_BYTES,
            websocket_max_frame_size=limits.FRAME_BYTES,
            server_name="sightline",
        )
        self.ready = ready

    def run(self) -> None:
        _allow_many_sockets()
        super().run()

    def listen_success(self, port: Any) -> None:
        # Daphne makes its factories inside `run`: this is the first chance to put ours in.
        self.port = port
        port.factory = Factory(self)
        self.ws_factory.protocol = Socket
        self.ws_factory.setProtocolOptions(failByDrop=False)
        self.ready(port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        cause = getattr(failure.value, "socketError", failure.value)
        self.failure = getattr(cause, "strerror", None) or str(cause)
        self.stop()

    def create_application(self, protocol: Request | Socket, scope: dict[str, Any]) -> Any:
        scope["asgi"] = {"version": "3.0"}
        running = self.application(scope, protocol.receive, protocol.send)
        self.connections[protocol]["application_instance"] = asyncio.ensure_future(running)
        return asyncio.Queue()

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(asyncio.ensure_future(self._wind_down()))

    async def _wind_down(self) -> None:
        """Takes no one new, tells sockets to come back, and lets requests under way finish."""
        self.port.stopListening()
        for protocol in list(self.connections):
            if isinstance(protocol, Socket):
                protocol.say_goodbye()
        running = {each.get("application_instance") for each in self.connections.values()} - {None}
        if running:
            _, late = await asyncio.wait(running, timeout=GRACE_SECONDS)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)


def _allow_many_sockets() -> None:
    """The usual allowance of 1,024 open files is less than one busy table needs."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if most == resource.RLIM_INFINITY else most
        if 0 < allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
