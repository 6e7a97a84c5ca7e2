"""Walls and terrain as they are sent, from a board that is already only what the audience knows."""

import re
from bisect import bisect_left, insort

from rules.host import Point, Square, Wall
from vtt.table.projection.shapes import WallView

_NOT_OPEN = re.compile(r"[^.]")
_FEW = 200


class WallViews:
    """Keeps the list in an order that depends on the walls alone, redoing only what changes."""

    def __init__(self, *, whole: bool) -> None:
        self._whole = whole
        self._last: tuple[dict[str, Wall], tuple[WallView, ...]] = ({}, ())

    def __call__(self, walls: dict[str, Wall]) -> tuple[WallView, ...]:
        before, views = self._last
        if walls is before:
            return views
        gone = [key for key, wall in before.items() if walls.get(key) is not wall]
        come = [key for key, wall in walls.items() if before.get(key) is not wall]
        if len(gone) + len(come) > _FEW:
            views = tuple(sorted((self._view(*each) for each in walls.items()), key=_order))
        elif gone or come:
            ordered = list(views)
            for key in gone:
                del ordered[bisect_left(ordered, _order(self._view(key, before[key])), key=_order)]
            for key in come:
                insort(ordered, self._view(key, walls[key]), key=_order)
            views = tuple(ordered)
        self._last = (walls, views)
        return views

    def _view(self, key: str, wall: Wall) -> WallView:
        door = wall.kind == "door"
        return WallView(
            start=wall.start,
            end=wall.end,
            kind=wall.kind,
            id=key if door or self._whole else None,
            state=wall.state if door else None,
            secret=door and wall.secret,
        )


def _order(wall: WallView) -> tuple[Point, Point, str, str]:
    return wall.start, wall.end, wall.kind, wall.id or ""


def terrain_view(rows: tuple[str, ...], smoke: frozenset[Square]) -> dict[str, str]:
    terrain = {
        f"{found.start()},{y}": found.group()
        for y, row in enumerate(rows)
        for found in _NOT_OPEN.finditer(row)
    }
    for x, y in smoke:
        terrain[f"{x},{y}"] = terrain.get(f"{x},{y}", "") + "s"
    return terrain
