"""`vtt serve`: says where the site is, and serves it."""

import gc
import sys

from django.conf import settings
from django.core.management import CommandError
from django.urls import reverse

import vtt.urls  # noqa: F401 (loaded now, not during the first request)
from vtt.hosting import memory
from vtt.hosting.backup.running import note_address
from vtt.hosting.routing import Site
from vtt.hosting.server.process import Process
from vtt.site import addresses
from vtt.site.templatetags.client import read_manifest


def serve(host: str, port: int, secret: str | None) -> None:
    """`secret` is that of the first owner's invitation."""
    application = Site()
    memory.give_back_large_blocks()
    welcome = reverse("welcome", args=[secret]) if secret else None

    process = Process(application, host, port, ready=lambda bound: _greet(bound, welcome))
    # What is loaded by now lives for ever: sparing it the collector keeps that one's pauses short.
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)
    # The event loop lets go of the interpreter at every write, and must get it back promptly.
    sys.setswitchinterval(0.001)
    process.run()
    if process.failure:
        raise CommandError(
            f"Cannot listen on {host}, port {port}: {process.failure}. Try another --port."
        )


def _greet(port: int, welcome: str | None) -> None:
    home = addresses.home(port)
    note_address(home)
    lines = [f"Sightline is at {home}/", f"Its data is in {settings.DATA_DIR}"]
    if not settings.PUBLIC_URL:
        network = addresses.on_network(port)
        lines.append(
            f"Friends on your network can reach it at {network}/"
            if network
            else "Only this computer can reach it. To let your network in, add --host 0.0.0.0"
        )
    if not read_manifest():
        lines.append("The table's client is not built. Run scripts/build-client")
    if welcome:
        lines += [
            "",
            "Open this link to create the owner's account. It works once:",
            f"  {home}{welcome}",
        ]
    print(*lines, "", sep="\n", flush=True)
