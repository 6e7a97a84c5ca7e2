"""Finds the creatures whose view a change may have altered, so that only they look again."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from rules.caching import cached
from rules.grid.board import Board, Wall
from rules.grid.geometry import UNIT, Box, segment_of
from rules.grid.grid import CELL_FEET
from rules.grid.heights import heights_of
from rules.grid.things import lights_on, radius_of
from rules.sight.light import bears_light, zone_lights
from rules.sight.ranges import range_of, squares_reached, vista_of
from rules.sight.sides import eyes_by_side, is_eye
from rules.state.creature import Creature
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.height import board_at

MOST_CHANGES = 200
"""Past this many, it is quicker to look through every eye."""
T = TypeVar("T")


def eyes_to_renew(game: Game, before: Game | None) -> dict[str, list[Creature]]:
    """By side, the eyes that may see something new."""
    if before is None or _all_has_changed(game, before):
        return eyes_by_side(game)
    moved = [now for now in _new(before.creatures, game.creatures) if _sees_otherwise(now, before)]
    stirred = _stirred(game, before, moved)
    if len(stirred) > MOST_CHANGES:
        return eyes_by_side(game)
    # A view can only change where something happens within it as it was.
    others = (
        looking_into(before, filter(is_eye, game.creatures.values()), stirred) if stirred else ()
    )
    found: dict[str, list[Creature]] = {creature.side: [] for creature in moved}
    for eye in {eye.id: eye for eye in (*filter(is_eye, moved), *others)}.values():
        found.setdefault(eye.side, []).append(eye)
    return found


def _all_has_changed(game: Game, before: Game) -> bool:
    old, new = before.board, game.board
    return (
        not before.memories
        or game.fog is not before.fog
        or game.options is not before.options
        or zones_look_otherwise(game, before)
        or (old.size, old.dark, old.grid) != (new.size, new.dark, new.grid)
    )


def zones_look_otherwise(game: Game, before: Game) -> bool:
    """Whether the murk, or the light that zones shed, has changed."""

    def looks(one: Game) -> object:
        zones = (zone for zone in one.zones.values() if zone.murk or zone.light)
        return {(zone.at, zone.cells, zone.murk, zone.light) for zone in zones}

    return game.zones is not before.zones and looks(game) != looks(before)


def _new(old: Mapping[str, T], new: Mapping[str, T]) -> list[T]:
    """What has come or changed."""
    if new is old:
        return []
    was = old.get
    return [now for name, now in new.items() if now is not was(name) and now != was(name)]


def _sees_otherwise(now: Creature, before: Game) -> bool:
    def outlook(one: Creature) -> object:
        senses = one.sheet.size, one.sheet.darkvision, one.sheet.torch, one.senses
        return one.at, one.elevation, one.turned, one.side, one.hidden, is_eye(one), senses

    return now.id not in before.creatures or outlook(now) != outlook(before.creatures[now.id])


def _stirred(game: Game, before: Game, moved: list[Creature]) -> list[Box]:
    """The blocks of squares where the board has changed, or where light may have come."""
    board = game.board
    boxes = _changed_ground(before.board, board) if board is not before.board else []
    if not board.dark or len(boxes) > MOST_CHANGES:
        return boxes
    if boxes:
        pools = [_pool(light.at, light.feet) for light in (*lights_on(board), *zone_lights(game))]
        pools += _torchlight(game, game.creatures.values())
        boxes += [pool for pool in pools if _meets(pool, boxes)]
    return boxes + _torchlight(game, moved)


def _torchlight(game: Game, creatures: Iterable[Creature]) -> list[Box]:
    bearers = filter(bears_light, creatures)
    return [_pool(at, one.sheet.torch) for one in bearers for at in squares(game.grid, one)]


def _changed_ground(old: Board, new: Board) -> list[Box]:
    walls = _new(old.walls, new.walls) + _new(new.walls, old.walls)
    lights = _new(old.lights, new.lights) + _new(new.lights, old.lights)
    raised = () if old.heights is new.heights else heights_of(old).items() ^ heights_of(new).items()
    places = [*(at for at, _ in raised), *(old.smoke ^ new.smoke), *(light.at for light in lights)]
    for y, (was, now) in enumerate(zip(old.terrain, new.terrain, strict=True)):
        if was != now:
            places += ((x, y) for x, letter in enumerate(now) if letter != was[x])
    things = _new(old.things, new.things) + _new(new.things, old.things)
    around = (_pool(thing.at, radius_of(thing.size) * CELL_FEET) for thing in things)
    return [*map(box_of, walls), *(_pool(at, 0) for at in places), *around]


def _pool(at: tuple[float, float], feet: float) -> Box:
    x, y, reach = int(at[0]), int(at[1]), squares_reached(feet)
    return x - reach, y - reach, x + reach, y + reach


def box_of(wall: Wall) -> Box:
    """The squares that it lies in or beside."""
    x1, y1, x2, y2 = (value // UNIT for value in segment_of(wall))
    return min(x1, x2) - 1, min(y1, y2) - 1, max(x1, x2) + 2, max(y1, y2) + 2


def _meets(window: Box, boxes: list[Box]) -> bool:
    west, north, east, south = window
    for left, top, right, bottom in boxes:
        if left <= east and west <= right and top <= south and north <= bottom:
            return True
    return False


def looking_into(game: Game, eyes: Iterable[Creature], boxes: list[Box]) -> Iterator[Creature]:
    """Those whose line of sight may reach into one of the blocks of squares."""
    for eye in eyes:
        windows: dict[object, Box] = cached(board_at(game, eye.elevation), "windows", dict)
        for at in squares(game.grid, eye):
            feet = range_of(game, eye, at)
            if feet and not _meets(_pool(at, feet + CELL_FEET), boxes):
                continue
            if (window := windows.get((at, feet))) is None:
                window = windows[at, feet] = vista_of(game, eye, at).window()
            if _meets(window, boxes):
                yield eye
                break
