"""Bringing a memory of the map up to date where it is in view, and nowhere else."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import is_
from typing import TypeVar

from msgspec.structs import astuple, replace

from rules.caching import cached
from rules.grid.board import Board, Light, Square, Thing, Wall
from rules.grid.geometry import segment_of, spot
from rules.grid.heights import heights_of
from rules.grid.layout import layout_of, looks_like
from rules.sight.fog.doorposts import doors_beside_new_walls
from rules.sight.fog.masks import (
    CELL,
    SIDE,
    Cells,
    Chunk,
    added,
    around,
    cells_around,
    everything,
    grown,
    grown_bits,
    key_of,
    nine,
    outside,
    reaches,
    removed,
)
from rules.sight.fog.pieces import columns, joined, piece_of
from rules.sight.fog.settled import settled_chunks
from rules.sight.fog.survey import Sighting, survey_of
from rules.sight.fog.things import shows, tells_of, things_noticed
from rules.state.fog import CHUNK, Mask, Memory, Piece, Place

UNKNOWN = Place()
Cell = tuple[int, int]
_Ground = tuple[str, tuple[Square, ...], tuple[tuple[Square, int], ...]]
T = TypeVar("T")


def door_as_seen(board: Board, name: str) -> Wall | None:
    """Nobody can see that a door is locked, or that it is meant to be secret."""
    door = board.walls.get(name)
    if door is None or looks_like(door) != "door":
        return None
    if door.state == "locked" or door.secret:
        return replace(door, state="open" if door.state == "open" else "closed", secret=False)
    return door


def learn(memory: Memory, board: Board, view: Cells) -> Memory:
    """The memory after a look at those cells; the very same one if they show nothing new."""
    layout, on_board = layout_of(board), everything(board.size)
    settled = settled_chunks(memory, board)
    fresh = outside(view, memory.explored)
    explored = added(memory.explored, fresh)
    stirred = {near for near in set().union(*map(around, fresh)) if reaches(fresh, near)}
    waiting = (stirred | (set().union(*map(around, view)) - settled)) & on_board.keys()
    seen = cells_around(explored, waiting)
    places: dict[str, Place | None] = {}
    doors: dict[str, Wall | None] = {}
    checked = set()
    for chunk in waiting:
        if not reaches(seen, chunk):
            checked.add(chunk)
            continue
        look = survey_of(layout, chunk).sighting
        old = memory.places.get(key_of(chunk), UNKNOWN)
        sighting = look(seen)
        new = truth = Place(sighting.walls, *_ground(board, chunk, seen, UNKNOWN))
        if old != truth and chunk not in settled and not _is_current(memory, board, chunk):
            # Something here has changed since it was seen, so only the part in view is renewed.
            renewed = _tester({chunk: grown_bits(nine(view, chunk))})
            walls = _mixed(board, old.walls, truth.walls, renewed)
            new = Place(walls, *_ground(board, chunk, view, old))
        places[key_of(chunk)] = None if new == UNKNOWN else new
        odd = {
            name for name in sighting.doors if memory.doors.get(name) != door_as_seen(board, name)
        }
        noticed = odd.intersection(look(view).doors) if odd else odd
        doors.update({name: door_as_seen(board, name) for name in noticed})
        if new == truth and noticed == odd:
            checked.add(chunk)
    gone, lights = _small_changes(memory, board, view)
    things = things_noticed(memory, board, view)
    learnt = _revised(memory, explored, places, gone | doors, lights, things)
    if learnt is not memory:
        opened = {
            name: door_as_seen(board, name)
            for name in doors_beside_new_walls(board, memory, learnt)
        }
        learnt = replace(learnt, doors=_patched(learnt.doors, opened))
        checked |= settled - waiting
    settled_chunks(learnt, board).update(checked)
    return learnt


def forget(memory: Memory, board: Board, area: Cells) -> Memory:
    """The memory without those cells, nor the walls, doors, lights and things known from them."""
    size = board.size
    reach = grown(area, size)
    within, inside = _tester(reach), _tester(area)
    explored = removed(memory.explored, area)
    places: dict[str, Place | None] = {}
    vouched: set[str] = set()
    left = cells_around(explored, reach)
    for chunk in reach:
        survey = survey_of(layout_of(board), chunk)
        still = survey.sighting(left) if reaches(left, chunk) else Sighting((), ())
        vouched.update(still.doors)
        if old := memory.places.get(key_of(chunk)):
            shown = survey.squares(left)
            terrain = "".join(x if on else "." for x, on in zip(old.terrain, shown, strict=True))
            known = {(n % CHUNK, n // CHUNK) for n, on in enumerate(shown) if on}
            smoke = tuple((x, y) for x, y in old.smoke if (x % CHUNK, y % CHUNK) in known)
            heights = tuple(
                one for one in old.heights if (one[0][0] % CHUNK, one[0][1] % CHUNK) in known
            )
            new = Place(_mixed(board, old.walls, still.walls, within), terrain, smoke, heights)
            places[key_of(chunk)] = None if new == UNKNOWN else new
    lost = {
        name for name in memory.doors.keys() - vouched if _meets(memory.doors[name], size, within)
    }
    dark = {name for name, light in memory.lights.items() if any(map(inside, _beside(light)))}
    things = dict.fromkeys(
        name
        for name, thing in memory.things.items()
        if shows(area, board, thing)
        and not shows(cells_around(explored, tells_of(board, thing)), board, thing)
    )
    return _revised(memory, explored, places, dict.fromkeys(lost), dict.fromkeys(dark), things)


def _is_current(memory: Memory, board: Board, chunk: Chunk) -> bool:
    seen = cells_around(memory.explored, [chunk])
    walls = survey_of(layout_of(board), chunk).sighting(seen).walls
    truth = Place(walls, *_ground(board, chunk, seen, UNKNOWN))
    return memory.places.get(key_of(chunk), UNKNOWN) == truth


def _tester(cells: Cells) -> Callable[[Cell], bool]:
    def has(cell: Cell) -> bool:
        (column, x), (row, y) = divmod(cell[0], SIDE), divmod(cell[1], SIDE)
        return bool(cells.get((column, row), 0) >> SIDE * SIDE - 1 - y * SIDE - x & 1)

    return has


def _ground(board: Board, chunk: Chunk, seen: Cells, old: Place) -> _Ground:
    """The true terrain, smoke and heights of the squares that those cells show, over the old."""
    west, north = chunk[0] * CHUNK, chunk[1] * CHUNK
    true = _terrain_of(board.terrain[north : north + CHUNK], west)
    more = board.smoke or old.smoke or board.heights or old.heights
    if true == old.terrain and not more:
        return true, (), ()
    shown = survey_of(layout_of(board), chunk).squares(seen)
    terrain = "".join(x if on else y for x, y, on in zip(true, old.terrain, shown, strict=True))
    smoke, heights, now, then = [], [], heights_of(board), dict(old.heights)
    for number, on in enumerate(shown if more else ()):
        square = (west + number % CHUNK, north + number // CHUNK)
        if square in (board.smoke if on else old.smoke):
            smoke.append(square)
        if feet := (now if on else then).get(square):
            heights.append((square, feet))
    return terrain, tuple(smoke), tuple(heights)


@lru_cache(4096)
def _terrain_of(rows: tuple[str, ...], west: int) -> str:
    return "".join(row[west : west + CHUNK].ljust(CHUNK, ".") for row in rows).ljust(CHUNK**2, ".")


def _mixed(
    board: Board, old: tuple[Piece, ...], new: tuple[Piece, ...], renewed: Callable[[Cell], bool]
) -> tuple[Piece, ...]:
    size = board.size
    same = set(old) & set(new)
    parts = list(same)
    for pieces, wanted in ((old, False), (new, True)):
        for piece in set(pieces) - same:
            parts += (part for part, cell in columns(piece, size) if renewed(cell) == wanted)
    return joined(parts)


def _small_changes(
    memory: Memory, board: Board, view: Cells
) -> tuple[dict[str, Wall | None], dict[str, Light | None]]:
    """Doors seen to be no longer where they were, and lights seen to have come, gone or changed."""

    def compare() -> tuple[list[str], dict[Chunk, list[tuple[str, Light]]]]:
        true = layout_of(board).doors
        moved = [name for name, door in memory.doors.items() if true.get(name) != segment_of(door)]
        lamps: dict[Chunk, list[tuple[str, Light]]] = {}
        for name, light in memory.lights.items() ^ board.lights.items():
            for chunk in {(x // SIDE, y // SIDE) for x, y in _beside(light)}:
                lamps.setdefault(chunk, []).append((name, light))
        return moved, lamps

    moved, lamps = cached(memory, "differences", compare, board)
    size, seen = board.size, _tester(view)
    gone = []
    if moved:
        near = _tester(grown(view, size))
        gone = [name for name in moved if _meets(memory.doors[name], size, near)]
    lights: dict[str, Light | None] = {}
    for chunk in lamps.keys() & view.keys():
        for name, light in lamps[chunk]:
            if any(map(seen, _beside(light))):
                lights[name] = light if board.lights.get(name) == light else lights.get(name)
    return dict.fromkeys(gone), lights


def _meets(door: Wall, size: tuple[int, int], within: Callable[[Cell], bool]) -> bool:
    return any(within(cell) for _, cell in columns(piece_of("door", segment_of(door)), size))


def _beside(light: Light) -> set[Cell]:
    x, y = spot(light.at)
    return {((x - dx) // CELL, (y - dy) // CELL) for dx in (0, 1) for dy in (0, 1)}


def _revised(
    memory: Memory,
    explored: Mask,
    places: Mapping[str, Place | None],
    doors: Mapping[str, Wall | None],
    lights: Mapping[str, Light | None],
    things: Mapping[str, Thing | None],
) -> Memory:
    revised = Memory(
        explored,
        _patched(memory.places, places),
        _patched(memory.doors, doors),
        _patched(memory.lights, lights),
        _patched(memory.things, things),
    )
    return memory if all(map(is_, astuple(revised), astuple(memory))) else revised


def _patched(old: dict[str, T], changes: Mapping[str, T | None]) -> dict[str, T]:
    real = {key: value for key, value in changes.items() if old.get(key) != value}
    if not real:
        return old
    return {key: value for key, value in (old | real).items() if value is not None}
