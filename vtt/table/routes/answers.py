"""What the table's routes share."""

from django.http import HttpResponse
from msgspec import Raw

from vtt.site import api
from vtt.table.protocol.frames import as_sent

LOOKING = {"scene": str, "side": str}


def respond(answer: object) -> HttpResponse:
    return api.respond(Raw(as_sent(answer)))
