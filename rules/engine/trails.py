"""What each side remembers of a fight: where it lost sight of enemies, and where it has looked."""

import zlib
from collections.abc import Sequence

from msgspec.structs import replace

from rules.caching import cached
from rules.grid.board import Board, Square, Wall
from rules.grid.geometry import UNIT, is_near, segment_of
from rules.grid.squares import Squares, includes
from rules.sight.seeing import sneaks_past
from rules.sight.sides import creatures_known, eyes_by_side, side_squares
from rules.state.creature import Creature
from rules.state.footprint import TOUCH, distance_to, squares
from rules.state.game import Game, GameT, Trail
from rules.state.sides import NEUTRAL, hostile

Steps = Sequence[tuple[str, Square]]
"""Each creature that has stepped, and where to, in order."""

_NONE = Trail()


def searched_by(trail: Trail) -> Squares:
    return int.from_bytes(zlib.decompress(trail.searched)) if trail.searched else 0


def keep_trails(before: Game, game: GameT, steps: Steps) -> GameT:
    """`game`, with its trails brought up to date after the command that followed `before`."""
    combat = game.combat
    if combat is None or not (steps or _has_stirred(before, game)):
        return game
    trails = {
        side: trail
        for side, eyes in eyes_by_side(game).items()
        if side != NEUTRAL and eyes and (trail := _followed(before, game, eyes, steps)) != _NONE
    }
    return game if trails == combat.trails else replace(game, combat=replace(combat, trails=trails))


def _has_stirred(before: Game, game: Game) -> bool:
    if before.combat is None or game.board is not before.board:
        return True
    for id, now in game.creatures.items():
        was = before.creatures.get(id)
        if was is not now and (was is None or sneaks_past(was, "") != sneaks_past(now, "")):
            return True
    return False


def _followed(before: Game, game: Game, eyes: list[Creature], steps: Steps) -> Trail:
    assert game.combat
    side = eyes[0].side
    trail = game.combat.trails.get(side, _NONE)
    knew, knows = creatures_known(before, side), creatures_known(game, side)
    last_seen = trail.last_seen | _lost(game, eyes[0], knew, knows, steps)
    last_seen = {
        id: at
        for id, at in last_seen.items()
        if id not in knows
        and (id in knew or all(distance_to(game.grid, eye, at) > TOUCH for eye in eyes))
    }
    searched = b""
    if not any(one.health and hostile(eyes[0], one) for one in knows.values()):
        cells = searched_by(trail) | side_squares(game, side)
        for x, y in (at for eye in eyes for at in squares(game.grid, eye) if min(at) >= 0):
            cells |= 1 << y * game.board.width + x
        searched = zlib.compress(cells.to_bytes((cells.bit_length() + 7) // 8))
    return Trail(last_seen, searched, _tried(game, eyes, trail.locked))


def _lost(
    game: Game, eye: Creature, knew: dict[str, Creature], knows: dict[str, Creature], steps: Steps
) -> dict[str, Square]:
    """Where each enemy that has just gone out of sight was last in it."""
    places = {id: one.at for id, one in knew.items() if id not in knows and one.health}
    for id, at in steps:
        if id not in knows and (mover := game.creatures.get(id)):
            view, body = side_squares(game, eye.side), squares(game.grid, mover, at)
            is_seen = any(includes(game.board.size, view, cell) for cell in body)
            if is_seen and not sneaks_past(mover, eye.side):
                places[id] = at
    return {
        id: at
        for id, at in places.items()
        if (one := game.creatures.get(id)) and not one.hidden and hostile(eye, one)
    }


def _tried(game: Game, eyes: list[Creature], earlier: tuple[str, ...]) -> tuple[str, ...]:
    """Trying a door is free, so a side knows of each locked one that a member has stood by."""
    doors = cached(game.board, "locked doors", lambda: _locked(game.board))
    if not (doors or earlier):
        return ()
    reach = round(game.options.door_reach * UNIT)
    places = [game.grid.middle(at) for eye in eyes for at in squares(game.grid, eye)]
    near = {door.id for door in doors if any(is_near(segment_of(door), at, reach) for at in places)}
    return tuple(sorted(near.union(earlier)))


def _locked(board: Board) -> list[Wall]:
    doors = (wall for wall in board.walls.values() if wall.kind == "door" and not wall.secret)
    return [door for door in doors if door.state == "locked"]
