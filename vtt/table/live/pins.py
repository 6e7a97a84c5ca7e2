"""Which players must ask again for the pins that lead to pages."""

from collections.abc import Iterable, Iterator

from django.dispatch import Signal

from vtt.table.projection.audience import Viewer
from vtt.table.projection.stage import PinView, pins_in_view
from vtt.table.state import Table

asking_for_reader = Signal()
"""Sent with `campaign`, `seat` and `pages`. The journal answers whether the seat reads any."""


def _pins(table: Table, viewer: Viewer) -> set[PinView]:
    audience = viewer.audience(table)
    return set(pins_in_view(table.scene(audience.scene_id(table)), audience.side, to_pages=True))


def told_of_change(
    campaign: str, before: Table, after: Table, viewers: Iterable[Viewer]
) -> Iterator[Viewer]:
    """Only a page's readers, since the telling would itself give a pin away."""
    if not any(scene.pins for table in (before, after) for scene in table.scenes.values()):
        return
    for viewer in viewers:
        if viewer.role == "player" and (pins := _pins(before, viewer) ^ _pins(after, viewer)):
            asked = {"campaign": campaign, "seat": viewer.seat, "pages": {pin.page for pin in pins}}
            if any(reads for _, reads in asking_for_reader.send(None, **asked)):
                yield viewer
