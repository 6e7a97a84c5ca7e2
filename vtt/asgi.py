"""The whole site as one plain ASGI application, for `vtt serve` or any other server."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "vtt.settings")
django.setup()

from vtt.hosting.routing import Site  # noqa: E402 (models need Django set up)

application = Site()
