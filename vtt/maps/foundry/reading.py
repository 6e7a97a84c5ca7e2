"""Turn a Foundry scene into one of ours, and say what had to be approximated."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any
from urllib.parse import unquote

from rules.host import MOST_WALLS, DoorState, GridKind, Segment, Wall, make_board, point_of
from vtt.files.errors import FileError
from vtt.maps.foundry.plane import KINDS, Plane, plane_of
from vtt.maps.foundry.shapes import Barrier, FoundryScene
from vtt.maps.imported import Imported, empty_game
from vtt.maps.lenient import leniently
from vtt.maps.walls.fitting import Fitting, Glow, count, within_limit

_STATES: tuple[DoorState, ...] = ("closed", "open", "locked")
_TERRAIN, _NEAR, _FAR = (2, 10), 30, 40
"""Kinds of `sight`: seen through once, only from near, and only from afar."""
_FIVE_FEET = {(5, "ft"), (5, "feet"), (5, ""), (1, ""), (1, "sq"), (1.5, "m"), (1.524, "m")}
_NOT_READ = ("token", "tile", "drawing", "sound", "region")

Changes = Counter[tuple[str, str]]
"""How often each approximation was made, by its sentence and the thing that `{}` counts."""


def is_foundry(data: dict[str, Any]) -> bool:
    return bool(data.keys() & {"width", "height"} and data.keys() & {"walls", "grid"})


def read_foundry(data: dict[str, Any], grids: Collection[GridKind]) -> Imported:
    """`grids` are those that the campaign can be played on."""
    within_limit(len(w) if isinstance(w := data.get("walls"), list) else 0, MOST_WALLS, "walls")
    scene = leniently(data, FoundryScene)
    plane = plane_of(scene, grids)
    fitting = Fitting(plane.size)
    if min(plane.frame.size) < 1:
        raise FileError("This Foundry scene's `width` or `height` is less than one of its cells.")
    changes = Changes()
    lights = fitting.lights(_glows(scene, plane, changes))
    walls = fitting.sealed(_walls(scene, plane, fitting, changes))
    board = make_board(plane.size, walls, lights, _is_dark(scene, bool(lights)), plane.grid)
    fitting.inspect(board)
    said = [words.format(count(number, thing)) for (words, thing), number in changes.items()]
    pins = ((plane.point(pin.x, pin.y), pin.text) for pin in scene.notes or ())
    return Imported(
        kind="foundry",
        game=empty_game(board),
        name=scene.name or "",
        frame=plane.frame,
        notes=tuple((at, text) for at, text in pins if text and fitting.holds(at)),
        warnings=(*_remarks(scene, plane, board.dark), *said, *fitting.warnings),
    )


def _walls(scene: FoundryScene, plane: Plane, fitting: Fitting, changes: Changes) -> list[Wall]:
    barriers = scene.walls or []
    pieces = ((plane.point(*each.c[:2]), plane.point(*each.c[2:])) for each in barriers)
    kept: dict[object, Wall] = {}
    for index, segment in fitting.clipped(pieces, "wall segment"):
        if wall := _wall(barriers[index], segment, changes):
            kept.setdefault((frozenset((wall.start, wall.end)), wall.kind), wall)
    return list(kept.values())


def _wall(barrier: Barrier, segment: Segment, changes: Changes) -> Wall | None:
    start, end = point_of(segment[:2]), point_of(segment[2:])
    sight = barrier.sense if barrier.sight is None else barrier.sight
    if not (barrier.move or sight or barrier.door):
        changes["Left out {} that stopped neither movement nor sight.", "wall"] += 1
        return None
    if barrier.dir:
        changes["Made {} block both ways.", "one-way wall"] += 1
    if barrier.door:
        if not (barrier.move and sight) or sight in (*_TERRAIN, _NEAR, _FAR):
            changes["Made {} block both sight and movement while shut.", "see-through door"] += 1
        state = _STATES[barrier.ds or 0]
        return Wall(start, end, "door", state=state, secret=barrier.door == 2 and state != "open")
    if barrier.move and sight == _NEAR:
        changes["Made {} clear from any distance.", "window"] += 1
        return Wall(start, end, "window")
    if sight in _TERRAIN:
        changes["Made {} block sight fully, so what is inside is hidden too.", "terrain wall"] += 1
    elif sight in (_NEAR, _FAR):
        changes["Made {} block sight from any distance.", "proximity wall"] += 1
    return Wall(start, end, "curtain" if not barrier.move else "wall" if sight else "window")


def _glows(scene: FoundryScene, plane: Plane, changes: Changes) -> Iterator[Glow]:
    for lamp in scene.lights or ():
        shine = lamp.config or lamp
        radii = shine.dim or 0, shine.bright or 0
        if lamp.hidden:
            changes["Left out {} that had been switched off.", "light"] += 1
        elif shine.negative or min(*radii, shine.luminosity or 0) < 0:
            changes["Left out {} that shed darkness.", "light"] += 1
        else:
            if 0 < (shine.angle or 360) < 360:
                changes["Made {} shine all round, and not in a cone.", "light"] += 1
            reach = max(radii) / (scene.ruling.distance or 5)
            yield Glow(plane.point(lamp.x, lamp.y), reach, shine.color or shine.tint_color)


def _is_dark(scene: FoundryScene, has_lights: bool) -> bool:
    """Many scenes have no light of any kind because nobody set one, and are meant as daylight."""
    level, daylight = scene.lighting.darkness_level, scene.lighting.global_light
    lit = daylight.enabled and (daylight.darkness.max is None or level <= daylight.darkness.max)
    return scene.token_vision and not lit and (has_lights or level >= 0.5)


def _remarks(scene: FoundryScene, plane: Plane, dark: bool) -> Iterator[str]:
    named = re.split(r"[/\\]", unquote(scene.backdrop.src or ""))[-1][:80]
    missing = f"The file only names its picture ({named})" if named else "It has no picture"
    yield f"{missing}. Add the picture to the scene, and it will fit the walls."
    ruling = scene.ruling
    if plane.grid != KINDS[ruling.type]:
        had = "was drawn on hexes" if ruling.type else "has no grid"
        yield f"The map {had}, which this campaign's game does not allow. It is now on squares."
    units = (ruling.units or "").strip(" .").lower()
    if ruling.distance and (ruling.distance, units) not in _FIVE_FEET:
        yield f"Each cell was {f'{ruling.distance:g} {units[:20]}'.strip()}. Here it is 5 feet."
    if dark:
        yield "The scene is dark: creatures see only by lights, torches and darkvision."
    others = ((len(getattr(scene, f"{thing}s") or ()), thing) for thing in _NOT_READ)
    if left := [count(number, thing) for number, thing in others if number]:
        yield f"Left out what is not read: {', '.join(left)}."
