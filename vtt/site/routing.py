from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.handlers.asgi import ASGIHandler
from django.urls import path

from vtt.table.consumer import TableConsumer


def build_application() -> Any:
    sockets = URLRouter([path("ws/v1/campaigns/<slug:campaign_id>/", TableConsumer.as_asgi())])
    return ProtocolTypeRouter({"http": ASGIHandler(), "websocket": sockets})
