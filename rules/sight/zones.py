"""What a side knows of the zones on the board."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.caching import cached
from rules.grid import blocks_step
from rules.grid.board import Square
from rules.grid.squares import includes
from rules.sight.exploring import memory_of
from rules.sight.fog.masks import squares_of
from rules.sight.hand_fog import is_veiled
from rules.sight.light import has_hidden_bearer
from rules.sight.sides import eyes_of, side_squares
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.zones import Zone


def zones_known(game: Game, side: str) -> dict[str, Zone]:
    """Its own zones and those that it sees or stands in, each as far as it knows the ground.

    Another side's zone comes without its maker, and without what it does.
    """
    found = {}
    for id, zone in sorted(game.zones.items()):
        if has_hidden_bearer(game, zone) or (zone.secret and zone.side != side):
            continue
        seen = _cells_in_sight(game, side, zone)
        is_own = zone.side == side
        if not (seen or is_own):
            continue
        # The whole of an aura would show where an unseen creature stands.
        if is_own or not zone.follows:
            seen |= cells_explored(game, side, zone.cells)
        if cells := tuple(sorted(seen)):
            found[id] = replace(zone, cells=cells) if is_own else _from_outside(zone, cells)
    return found


def _from_outside(zone: Zone, cells: tuple[Square, ...]) -> Zone:
    is_lit_from_sight = zone.at in cells
    return Zone(
        name=zone.name,
        cells=cells,
        at=zone.at if is_lit_from_sight and zone.light else cells[0],
        colour=zone.colour,
        difficult=zone.difficult,
        toll=zone.toll,
        wind=zone.wind,
        solid=zone.solid,
        murk=zone.murk,
        light=zone.light if is_lit_from_sight else 0,
    )


def _cells_in_sight(game: Game, side: str, zone: Zone) -> set[Square]:
    """Murk hides its own cells, so shows where it borders on a square that is seen."""
    board, in_sight = game.board, side_squares(game, side)
    stood_on = {at for eye in eyes_of(game, side) for at in squares(game.grid, eye)}

    def shows(cell: Square) -> bool:
        if cell in stood_on or includes(board.size, in_sight, cell):
            return True
        return zone.murk is not None and any(
            includes(board.size, in_sight, beside) and not blocks_step(board, beside, cell)
            for beside in game.grid.neighbours(cell)
        )

    return set(filter(shows, zone.cells))


def cells_explored(game: Game, side: str, cells: Iterable[Square]) -> set[Square]:
    if game.memories is None and not is_veiled(game):
        return set(cells)
    memory, size = memory_of(game, side), game.board.size
    explored = cached(
        memory, ("squares", size), lambda: squares_of(game.grid, memory.explored, size)
    )
    return {cell for cell in cells if includes(size, explored, cell)}
