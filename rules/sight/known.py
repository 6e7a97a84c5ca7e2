"""The game as one side knows it: all that its checks, previews and views may draw on."""

from functools import lru_cache
from weakref import WeakValueDictionary, ref

from msgspec.structs import replace

from rules.caching import cached
from rules.grid.board import Board, GridKind, Wall
from rules.grid.heights import as_stored
from rules.grid.layout import looks_like
from rules.grid.squares import Squares
from rules.grid.things import furnishing_of
from rules.sight.exploring import memory_of
from rules.sight.fog.masks import (
    around,
    chunk_of,
    decode,
    encode,
    everything,
    grown_bits,
    key_of,
    keys_around,
)
from rules.sight.fog.memory import UNKNOWN
from rules.sight.fog.pieces import CRUMB, joined, wall_of
from rules.sight.hand_fog import is_played, is_veiled
from rules.sight.light import lit_squares
from rules.sight.murk import as_squares
from rules.sight.ranges import is_horde
from rules.sight.seeing import sees
from rules.sight.sides import creatures_known, side_squares
from rules.sight.zones import zones_known
from rules.state.creature import Creature, secret_names
from rules.state.fog import CHUNK, Mask, Memory, Piece
from rules.state.footprint import squares
from rules.state.game import Game, GameT


def known(game: GameT, side: str) -> GameT:
    """Only the creatures and zones that the side knows, on the board as it remembers it.

    Unexplored ground is open, and it has no regions. The turn order and any paused action are left
    as they are.
    """

    def find() -> GameT:
        lit = None
        if game.board.dark:
            seen = lit_squares(game) & (side_squares(game, side) | _far_off(game, side))
            lit = seen.to_bytes((game.board.width * game.board.height + 7) // 8)
        fog = game.fog if lit is None else replace(game.fog, lit=lit)
        board, creatures = _board(game, side), creatures_known(game, side)
        zones = zones_known(game, side) if game.zones else game.zones
        return replace(
            game, board=board, creatures=creatures, fog=fog, memories=None, regions={}, zones=zones
        )

    return cached(game, ("known", side), find)


def _far_off(game: Game, side: str) -> Squares:
    """Where a horde sees other sides' creatures, which may be further off than it maps."""
    if not is_horde(game, side):
        return 0
    others = (one for one in creatures_known(game, side).values() if one.side != side)
    return as_squares(game.board.size, {at for one in others for at in squares(game.grid, one)})


def known_to(game: GameT, actor: Creature) -> GameT:
    """What the actor's commands are judged on: `known`, unless only the GM can be running it.

    A hidden creature adds nothing to its side's knowledge, and hand fog is not meant for monsters,
    so these go by the true map and their own eyes.
    """
    picture = known(game, actor.side)
    if not actor.hidden and (not is_veiled(game) or is_played(game, actor.side)):
        return picture
    creatures = {
        name: other
        for name, other in game.creatures.items()
        if name in picture.creatures or (actor.hidden and sees(game, actor, other))
    }
    fog = game.fog
    if game.board.dark:
        fog = replace(fog, lit=lit_squares(game).to_bytes(len(picture.fog.lit or b"")))
    return replace(game, creatures=creatures, fog=fog, memories=None, regions={})


def _board(game: Game, side: str) -> Board:
    board = game.board
    if game.memories is None and not is_veiled(game):
        return cached(board, "whole", lambda: _without_secrets(board)) or board
    memory, frame = memory_of(game, side), (board.width, board.height, board.dark, board.grid)
    return cached(memory, ("board", frame), lambda: _remembered(memory, *frame))


def _without_secrets(board: Board) -> Board | None:
    secret = {name: wall for name, wall in board.walls.items() if looks_like(wall) != wall.kind}
    plain = {name: Wall(wall.start, wall.end, id=name) for name, wall in secret.items()}
    things = dict(sorted(furnishing_of(board).seen.items()))
    walls = board.walls | plain if plain else board.walls
    return replace(board, walls=walls, things=things) if plain or board.things else None


class _Plan:
    """Remembered walls put together, and the last board that was made of them."""

    def __init__(self, pieces: frozenset[tuple[Piece, ...]]) -> None:
        whole = joined((piece for some in pieces for piece in some), CRUMB)
        walls = (wall_of(piece) for piece in whole if piece[5] - piece[4] > CRUMB)
        self.walls = {wall.id: wall for wall in walls}
        self.board: ref[Board] | None = None


_plans: WeakValueDictionary[frozenset[tuple[Piece, ...]], _Plan] = WeakValueDictionary()
"""Each lasts as long as a board that was made of it."""


def _remembered(memory: Memory, width: int, height: int, dark: bool, grid: GridKind) -> Board:
    places = memory.places
    pieces = frozenset(place.walls for place in places.values())
    plan = _plans.get(pieces) or _plans.setdefault(pieces, _Plan(pieces))
    rows = ["." * width] * height
    for key, place in places.items():
        if place.terrain != UNKNOWN.terrain:
            west, north = (value * CHUNK for value in chunk_of(key))
            for y in range(north, min(north + CHUNK, height)):
                part = place.terrain[(y - north) * CHUNK :][:CHUNK]
                rows[y] = (rows[y][:west] + part + rows[y][west + CHUNK :])[:width]
    smoke = frozenset(sorted(square for place in places.values() for square in place.smoke))
    walls = plan.walls | dict(sorted(memory.doors.items()))
    board = Board(
        width, height, tuple(rows), smoke, walls, dict(sorted(memory.lights.items())), dark, grid
    )
    board = replace(board, heights=as_stored(at for one in places.values() for at in one.heights))
    board = replace(board, things=dict(sorted(memory.things.items())))
    last = plan.board() if plan.board else None
    if last is not None and last == board:
        return last
    plan.board, board.__dict__["plan"] = ref(board), plan
    return board


def explored(game: Game, side: str) -> Mask | None:
    """The cells of the picture that the side may be shown, or None for all of them."""
    fog, size = game.fog, game.board.size
    if not is_veiled(game) and (fog.mode == "none" or game.memories is None):
        return None
    memory = memory_of(game, side)
    return cached(
        memory, ("shown", size), lambda: _shown(memory.explored, fog.covered, size), fog.covered
    )


def _shown(seen: Mask, covered: Mask, size: tuple[int, int]) -> Mask:
    on_board = everything(size)
    shown = {}
    for chunk in sorted({near for key in seen for near in around(chunk_of(key))} & on_board.keys()):
        block = tuple(map(seen.get, keys_around(chunk)))
        if packed := _shown_chunk(block, covered.get(key_of(chunk)), encode(on_board[chunk])):
            shown[key_of(chunk)] = packed
    return shown


@lru_cache(8192)
def _shown_chunk(block: tuple[bytes | None, ...], covered: bytes | None, limit: bytes) -> bytes:
    bits = grown_bits(tuple(map(decode, block))) & decode(limit) & ~decode(covered)
    return encode(bits) if bits else b""


def without_secret_effects(game: GameT, side: str) -> GameT:
    """The game without the effects that other sides' creatures have been given in secret."""
    stripped = {
        id: replace(
            one,
            conditions=one.conditions - secret,
            effects=tuple(effect for effect in one.effects if effect.name not in secret),
        )
        for id, one in game.creatures.items()
        if one.effects and one.side != side and (secret := secret_names(one))
    }
    return replace(game, creatures=game.creatures | stripped) if stripped else game
