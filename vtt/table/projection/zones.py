"""What an audience is told of the zones that it knows."""

from rules import Game
from rules.host import light_of
from vtt.table.projection.shapes import ZoneView


def zone_views(known: Game, *, with_ids: bool) -> tuple[ZoneView, ...]:
    """An id names the zone's maker, so only the GM has it, and the order owes nothing to it."""
    views = (
        ZoneView(
            id=id if with_ids else None,
            name=zone.name,
            cells=zone.cells,
            colour=zone.colour,
            difficult=zone.difficult is not None,
            murk=zone.murk,
            light=light_of(known.grid, zone),
        )
        for id, zone in known.zones.items()
    )
    return tuple(sorted(views, key=lambda view: (view.name, view.cells)))
