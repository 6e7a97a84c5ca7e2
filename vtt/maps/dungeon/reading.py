"""Turn a One Page Dungeon into a scene, with a picture and the GM's notes."""

from collections.abc import Iterator
from typing import Any

from rules.host import Point
from vtt.maps.dungeon.building import build, connected_parts
from vtt.maps.dungeon.layout import Layout
from vtt.maps.dungeon.painting import paint
from vtt.maps.dungeon.shapes import Dungeon, Way
from vtt.maps.grid import stretch
from vtt.maps.imported import Imported, empty_game
from vtt.maps.lenient import leniently
from vtt.maps.pyramid import Pyramid
from vtt.maps.walls.fitting import count

_LABELS = {
    Way.ENTRANCE: "Stairs up: a way in.",
    Way.STAIRS_DOWN: "Stairs down.",
    Way.PORTCULLIS: "A portcullis.",
    Way.BARRED: "A barred door.",
}


def read_dungeon(data: dict[str, Any], pyramid: Pyramid) -> Imported:
    """Its picture becomes the source of `pyramid`."""
    dungeon = leniently(data, Dungeon)
    layout = Layout(dungeon)
    game, notes = empty_game(build(layout)), tuple(_notes(dungeon, layout))
    # Without loss, since JPEG would carry traces of what lies behind a wall across it.
    paint(layout).save(pyramid.source, "PNG", compress_level=2)
    pixels = pyramid.prepare()
    return Imported(
        kind="dungeon",
        game=game,
        name=dungeon.title or "",
        picture=pyramid.placed(pixels, stretch(pixels, layout.size)),
        notes=notes,
        warnings=tuple(_remarks(dungeon, layout)),
    )


def _notes(dungeon: Dungeon, layout: Layout) -> Iterator[tuple[Point, str]]:
    if dungeon.story:
        yield (0.5, 0.5), dungeon.story
    for note in dungeon.notes or ():
        x, y = layout.point(note.pos)
        at = min(max(x, 0), layout.size[0]), min(max(y, 0), layout.size[1])
        yield at, f"{note.ref}. {note.text}" if note.ref else note.text
    for doorway in layout.doorways:
        if doorway.way in _LABELS:
            yield doorway.point(0, 0), _LABELS[doorway.way]


def _remarks(dungeon: Dungeon, layout: Layout) -> Iterator[str]:
    if any(doorway.way == Way.PORTCULLIS for doorway in layout.doorways):
        yield "Each portcullis is a locked door, which cannot be seen through."
    if squared := sum(rect.rotunda for rect in dungeon.rects) - len(layout.rotundas):
        yield f"Gave corners to {count(squared, 'round room')} that a circle would not fit."
    if (parts := len(set(connected_parts(layout.floor).values()))) > 1:
        yield f"The dungeon is in {parts:,} parts, with no way from one to another."
