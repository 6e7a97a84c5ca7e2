"""Sends each connection to the table's socket, a static file, or Django."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any, cast

from asgiref.sync import sync_to_async
from channels.routing import URLRouter
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.db import connection
from django.http import HttpRequest, HttpResponseBase
from django.urls import path, re_path
from servestatic import ServeStaticASGI

from vtt.hosting.backup.running import mark_running
from vtt.hosting.proxies import Proxies
from vtt.hosting.sizes import Message, Receive, Send, measured
from vtt.site import limits, metrics
from vtt.table.live.consumer import TableConsumer


class Django(ASGIHandler):
    """Every view is synchronous, so a whole request runs on one of a few lasting threads.

    Django's own way is a new thread and database connection for each request, without bound.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        threads = ThreadPoolExecutor(limits.REQUESTS_AT_ONCE, "request")
        self.answer = sync_to_async(self._answer, thread_sensitive=False, executor=threads)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await self.answer(request)

    def _answer(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            # PostgreSQL's goes back to its pool. SQLite's has none, and is slow to open.
            if connection.vendor != "sqlite" or connection.errors_occurred:
                connection.close()


class Site:
    def __init__(self) -> None:
        mark_running()
        self.proxies = Proxies(settings.TRUSTED_PROXIES, settings.PUBLIC_URL)
        self.django: Any = Django()
        self.files: Any = ServeStaticASGI(
            self.django,
            root=settings.STATIC_ROOT,
            prefix=settings.STATIC_URL,
            autorefresh=True,
            max_age=0,
            allow_all_origins=False,
            immutable_file_test="/client/assets/",
        )
        table, elsewhere = cast(Any, TableConsumer.as_asgi()), cast(Any, _turn_away)
        routes: Any = [path("ws/v1/campaigns/<slug:campaign_id>/", table), re_path("", elsewhere)]
        self.sockets: Any = URLRouter(routes)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return
        scope = self.proxies.see_through(scope)
        if scope["type"] == "websocket":
            with metrics.SOCKETS.track_inprogress():
                await self.sockets(scope, receive, send)
        else:
            serve = self.files if scope["path"].startswith(settings.STATIC_URL) else self.django
            await serve(scope, measured(scope, receive, send), send)


async def _turn_away(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})
