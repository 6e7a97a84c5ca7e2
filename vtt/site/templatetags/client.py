"""Finds the built client's files, whose names change with their content, in Vite's manifest."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django import template
from django.conf import settings
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

Manifest = dict[str, dict[str, Any]]
STYLE = '<link rel="stylesheet" href="{}client/{}">'
PRELOAD = '<link rel="modulepreload" href="{}client/{}">'
SCRIPT = '<script type="module" src="{}client/{}"></script>'


def read_manifest() -> Manifest:
    """Empty until the client is built. It is read each time, so a rebuild needs no restart."""
    path = Path(settings.STATIC_ROOT) / "client" / "manifest.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


@register.simple_tag
def client_entry(name: str) -> SafeString:
    """The tags that load the entry whose source file is called `name`."""
    manifest = read_manifest()
    tags = (
        format_html(tag, settings.STATIC_URL, file)
        for source, chunk in manifest.items()
        if chunk.get("isEntry") and Path(source).stem == name
        for tag, file in _files(manifest, chunk, SCRIPT)
    )
    return mark_safe("\n".join(dict.fromkeys(tags)))


def _files(manifest: Manifest, chunk: dict[str, Any], tag: str) -> Iterator[tuple[str, str]]:
    for source in chunk.get("imports", ()):
        yield from _files(manifest, manifest[source], PRELOAD)
    for sheet in chunk.get("css", ()):
        yield STYLE, sheet
    yield STYLE if chunk["file"].endswith(".css") else tag, chunk["file"]
