"""Keeping each side's memory in step with what its members see."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.grid.board import Board, Square, Wall
from rules.grid.geometry import UNIT, Box, middle, segment_of, touches
from rules.grid.layout import layout_of, open_doors
from rules.grid.lines import apparent_vista, vista_from
from rules.grid.squares import listed
from rules.knowledge.keeping import kept
from rules.knowledge.light import bears_light, glows_of, lamps, lit_cells, torches
from rules.knowledge.masks import Cells, cells_of, everything, nine, outside, union
from rules.knowledge.memory import door_as_seen, learn
from rules.knowledge.raster import cells_in_view
from rules.knowledge.seeing import squares_seen
from rules.knowledge.sides import eyes_by_side, eyes_of, is_eye, squares_taken
from rules.knowledge.survey import survey_of
from rules.state.creature import Creature
from rules.state.fog import CHUNK, Memory
from rules.state.footprint import squares
from rules.state.game import Game


def observe(game: Game, before: Game | None = None) -> Game:
    """The game with its memories up to date. `before` is the game as it was last observed."""
    if game.memories is None or game.fog.mode != "sight":
        return game
    memories = game.memories
    for side, eyes in _looking(game, before).items():
        memory = memories.get(side) or first_memory(game)
        if eyes:
            memory = learn(memory, game.board, cells_seen(game, eyes))
            if game.board.dark:
                memory = _seen_through(game, eyes, memory)
        if memory is not memories.get(side):
            memories = {**memories, side: memory}
    return game if memories is game.memories else replace(game, memories=memories)


def first_memory(game: Game) -> Memory:
    """What a side knows before it has looked: all that the GM has revealed."""
    board, revealed = game.board, game.fog.revealed
    return kept(board, "revealed", lambda: learn(Memory(), board, cells_of(revealed)), revealed)


def cells_seen(game: Game, eyes: list[Creature]) -> Cells:
    board = game.board
    places = {middle(square) for eye in eyes for square in squares(game.options, eye)}
    view = union(cells_in_view(apparent_vista(board, at)) for at in places)
    if board.dark:
        glows = (glow for eye in eyes for glow in glows_of(game, eye, eye.sheet.darkvision))
        view = union([lit_cells(game, view), *(glow.cells for glow in glows)])
    return outside(view, game.fog.covered)


def _looking(game: Game, before: Game | None) -> dict[str, list[Creature]]:
    """By side, the eyes that may see something new."""
    if before is None or _all_has_changed(game, before):
        return eyes_by_side(game)
    moved: list[Creature] = []
    if game.creatures is not before.creatures:
        was = before.creatures.get
        changed = (now for name, now in game.creatures.items() if now is not was(name))
        moved = [now for now in changed if _sees_otherwise(now, was(now.id))]
    looking: dict[str, list[Creature]] = {creature.side: [] for creature in moved}
    stirred = _stirred(game, before, moved)
    others = _facing(game, filter(is_eye, game.creatures.values()), stirred) if stirred else ()
    for eye in {eye.id: eye for eye in (*filter(is_eye, moved), *others)}.values():
        looking.setdefault(eye.side, []).append(eye)
    return looking


def _all_has_changed(game: Game, before: Game) -> bool:
    old, new = before.board, game.board
    return (
        not before.memories
        or game.fog is not before.fog
        or game.options is not before.options
        or (old is not new and not _only_doors_differ(old, new))
    )


def _only_doors_differ(old: Board, new: Board) -> bool:
    same_ground = old.terrain is new.terrain and old.smoke is new.smoke
    same_light = old.lights is new.lights and old.dark == new.dark
    return same_ground and same_light and layout_of(old) is layout_of(new)


def _sees_otherwise(now: Creature, was: Creature | None) -> bool:
    def outlook(one: Creature) -> object:
        sheet = one.sheet
        return one.at, one.turned, one.side, one.hidden, is_eye(one), sheet.size, sheet.darkvision

    return was is None or outlook(now) != outlook(was) or now.sheet.torch != was.sheet.torch


def _stirred(game: Game, before: Game, moved: list[Creature]) -> list[Box]:
    """The blocks of squares where a door has swung, or where light may have come."""
    board, boxes = game.board, []
    if board is not before.board:
        boxes = [
            _box_of(board.walls[name]) for name in open_doors(board) ^ open_doors(before.board)
        ]
        if board.dark:
            windows = [glow.window for glow in lamps(board) + torches(game)]
            boxes += [window for window in windows if _meets(window, boxes)]
    if board.dark:
        for bearer in filter(bears_light, moved):
            boxes += (glow.window for glow in glows_of(game, bearer, bearer.sheet.torch))
    return boxes


def _meets(window: Box, boxes: list[Box]) -> bool:
    west, north, east, south = window
    for left, top, right, bottom in boxes:
        if left <= east and west <= right and top <= south and north <= bottom:
            return True
    return False


def _facing(game: Game, eyes: Iterable[Creature], boxes: list[Box]) -> Iterator[Creature]:
    """Those whose line of sight may reach into one of the blocks of squares."""
    windows: dict[Square, Box] = kept(game.board, "windows", dict)
    for eye in eyes:
        for at in squares_taken(game, eye):
            if (window := windows.get(at)) is None:
                window = windows[at] = vista_from(game.board, middle(at)).window()
            if _meets(window, boxes):
                yield eye
                break


def _seen_through(game: Game, eyes: list[Creature], memory: Memory) -> Memory:
    """A door that is itself in the dark is known to be open once something is seen through it."""
    board = game.board
    for name in open_doors(board) & memory.doors.keys():
        door, true = memory.doors[name], door_as_seen(board, name)
        if door.state == "open" or true is None or segment_of(true) != segment_of(door):
            continue
        line = segment_of(door)
        for eye in _facing(game, eyes, [_box_of(door)]):
            if any(
                touches((*middle(own), *middle(square)), line)
                for square in listed((board.width, board.height), squares_seen(game, eye))
                for own in squares(game.options, eye)
            ):
                memory = replace(memory, doors={**memory.doors, name: true})
                break
    return memory


def _box_of(door: Wall) -> Box:
    x1, y1, x2, y2 = (value // UNIT for value in segment_of(door))
    return min(x1, x2) - 1, min(y1, y2) - 1, max(x1, x2) + 2, max(y1, y2) + 2


def side_sees_door(game: Game, side: str, door: str) -> bool:
    """Whether the side would see it swing."""
    board, wall = game.board, door_as_seen(game.board, door)
    if wall is None:
        return False
    if game.fog.mode != "sight":
        return door in memory_of(game, side).doors
    box = _box_of(wall)
    eyes = list(_facing(game, eyes_of(game, side), [box]))
    view = cells_seen(game, eyes)
    chunks = (
        (column, row)
        for column in range(box[0] // CHUNK, box[2] // CHUNK + 1)
        for row in range(box[1] // CHUNK, box[3] // CHUNK + 1)
    )
    return any(
        door in survey_of(layout_of(board), chunk).sighting(block).doors
        for chunk in everything((board.width, board.height)).keys() & set(chunks)
        if any(block := nine(view, chunk))
    )


def memory_of(game: Game, side: str) -> Memory:
    """The map as the side has it. Where fog does not go by sight, that is the map as it is."""
    board, fog = game.board, game.fog
    if fog.mode == "none" or (game.memories is None and fog.mode == "sight"):
        shown = everything((board.width, board.height))
        return kept(
            board, "shown", lambda: learn(Memory(), board, outside(shown, fog.covered)), fog
        )
    remembered = game.memories.get(side) if game.memories and fog.mode == "sight" else None
    return remembered or first_memory(game)
