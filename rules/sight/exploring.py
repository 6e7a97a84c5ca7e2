"""Keeping each side's memory in step with what its members see."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from rules.caching import cached
from rules.grid.board import Board, Wall
from rules.grid.geometry import segment_of, touches
from rules.grid.layout import layout_of
from rules.grid.squares import listed
from rules.sight.changes import box_of, eyes_to_renew, looking_into
from rules.sight.fog.familiar import has_had_idle_look, is_familiar, note_idle_look
from rules.sight.fog.masks import Cells, cells_of, common, everything, outside, reaches, union
from rules.sight.fog.memory import door_as_seen, learn
from rules.sight.fog.raster import cells_in_any_view, cells_in_view
from rules.sight.fog.survey import survey_of
from rules.sight.light import glows_of, lit_cells
from rules.sight.murk import banks_of, outside_the_murk
from rules.sight.ranges import apparent_vista_of
from rules.sight.seeing import is_blind, sight_in_the_dark, squares_seen
from rules.sight.sides import eyes_of
from rules.state.creature import Creature
from rules.state.fog import CHUNK, Memory
from rules.state.footprint import squares
from rules.state.game import Game, GameT

ARMS_LENGTH = 5
"""In feet: so near, a remembered door needs no light to be known open or shut."""


def observe(game: GameT, before: Game | None = None) -> GameT:
    """The game with its memories up to date. `before` is the game as it was last observed."""
    if game.memories is None or game.fog.mode != "sight":
        return game
    memories = game.memories
    for side, eyes in eyes_to_renew(game, before).items():
        memory = memories.get(side) or first_memory(game)
        if eyes:
            memory = _after_looking(game, eyes, memory)
        if memory is not memories.get(side):
            memories = {**memories, side: memory}
    return game if memories is game.memories else replace(game, memories=memories)


def _after_looking(game: Game, eyes: list[Creature], memory: Memory) -> Memory:
    board = game.board
    if board.dark:
        return _doors_in_the_dark(game, eyes, learn(memory, board, cells_seen(game, eyes)))
    if has_had_idle_look(memory, board) and not any(map(is_blind, eyes)):
        places = ((eye, at) for eye in eyes for at in squares(game.grid, eye))
        if all(is_familiar(memory, board, apparent_vista_of(game, *each)) for each in places):
            return memory
    learnt = learn(memory, board, cells_seen(game, eyes))
    if learnt is memory:
        note_idle_look(memory, board)
    return learnt


def first_memory(game: Game) -> Memory:
    """What a side knows before it has looked: all that the GM has revealed."""
    board, revealed = game.board, game.fog.revealed
    return cached(board, "revealed", lambda: learn(Memory(), board, cells_of(revealed)), revealed)


def cells_seen(game: Game, eyes: list[Creature]) -> Cells:
    board = game.board
    blind = list(filter(is_blind, eyes))
    sighted = [eye for eye in eyes if not is_blind(eye)] if blind else eyes
    vistas = (apparent_vista_of(game, eye, at) for eye in sighted for at in squares(game.grid, eye))
    view = cells_in_any_view(vistas, lit_cells(game) if board.dark else everything(board.size))
    if unlit := eyes if board.dark else blind:
        glows = (glow for eye in unlit for glow in glows_of(game, eye, sight_in_the_dark(eye)))
        view = union([view, *(glow.cells for glow in glows)])
    if banks_of(game):
        view = common(view, union(_cells_past_the_murk(game, eyes)))
    return outside(view, game.fog.covered)


def _cells_past_the_murk(game: Game, eyes: list[Creature]) -> Iterator[Cells]:
    for eye in eyes:
        for at in squares(game.grid, eye):
            yield outside_the_murk(game, eye, at, cells_in_view(apparent_vista_of(game, eye, at)))


def _doors_in_the_dark(game: Game, eyes: list[Creature], memory: Memory) -> Memory:
    """Or a side could be shut in by a door that it has opened itself, or can see straight past."""
    for name, door in memory.doors.items():
        if game.board.walls.get(name) is door:
            continue
        true = door_as_seen(game.board, name)
        if true is None or true.state == door.state or segment_of(true) != segment_of(door):
            continue
        near = list(looking_into(game, eyes, [box_of(door)]))
        if _is_felt(game, near, true) or (true.state == "open" and _is_seen_past(game, near, true)):
            memory = replace(memory, doors={**memory.doors, name: true})
    return memory


def _is_felt(game: Game, eyes: list[Creature], door: Wall) -> bool:
    reach = union(glow.cells for eye in eyes for glow in glows_of(game, eye, ARMS_LENGTH))
    return _shows(game.board, outside(reach, game.fog.covered), door)


def _is_seen_past(game: Game, eyes: list[Creature], door: Wall) -> bool:
    line = segment_of(door)
    return any(
        touches((*game.grid.middle(own), *game.grid.middle(square)), line)
        for eye in eyes
        for square in listed(game.board.size, squares_seen(game, eye))
        for own in squares(game.grid, eye)
    )


def side_sees_door(game: Game, side: str, door: str) -> bool:
    """Whether the side would see it swing."""
    board, wall = game.board, door_as_seen(game.board, door)
    if wall is None:
        return False
    if game.fog.mode != "sight":
        return door in memory_of(game, side).doors
    eyes = list(looking_into(game, eyes_of(game, side), [box_of(wall)]))
    if _shows(board, cells_seen(game, eyes), wall):
        return True
    return board.dark and door in memory_of(game, side).doors and _is_felt(game, eyes, wall)


def _shows(board: Board, view: Cells, door: Wall) -> bool:
    west, north, east, south = (edge // CHUNK for edge in box_of(door))
    chunks = product(range(west, east + 1), range(north, south + 1))
    return any(
        door.id in survey_of(layout_of(board), chunk).sighting(view).doors
        for chunk in everything(board.size).keys() & chunks
        if reaches(view, chunk)
    )


def memory_of(game: Game, side: str) -> Memory:
    """The map as the side has it. Where fog does not go by sight, that is the map as it is."""
    board, fog = game.board, game.fog
    if fog.mode == "none" or (game.memories is None and fog.mode == "sight"):
        shown = everything(board.size)
        return cached(
            board, "shown", lambda: learn(Memory(), board, outside(shown, fog.covered)), fog
        )
    remembered = game.memories.get(side) if game.memories and fog.mode == "sight" else None
    return remembered or first_memory(game)
