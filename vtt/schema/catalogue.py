"""The site's routes, as they are described."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django.urls import URLPattern, URLResolver, get_resolver

METHODS = ("get", "post", "put", "patch", "delete")


class Endpoint(NamedTuple):
    route: str
    view: type
    method: str
    handler: Any
    """The view's method, with the `operation` that `documented` gave it."""


def routes(
    patterns: Iterable[URLPattern | URLResolver] | None = None, prefix: str = "/"
) -> Iterator[tuple[str, Any]]:
    """Every route of the site, as its full pattern and its view."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern), getattr(each.callback, "view_class", each.callback)


def endpoints() -> list[Endpoint]:
    return [
        Endpoint(route, view, method, getattr(view, method))
        for route, view in routes()
        for method in METHODS
        if route.startswith("/api/") and hasattr(view, method)
    ]
