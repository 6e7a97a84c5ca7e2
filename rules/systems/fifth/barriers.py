"""The zones that stand between two places: solid walls, wind, and whirling blades."""

from rules.grid.board import Square
from rules.grid.grid import Footprint
from rules.state.footprint import squares
from rules.systems.fifth.carrying import is_shut_off
from rules.systems.fifth.model.creature import Creature, Game


def crosses(game: Game, stops: str, these: Footprint, those: Footprint) -> bool:
    """Whether every line from one footprint to the other passes a zone that `stops` that."""
    cells = {
        cell
        for zone in game.zones.values()
        if (
            zone.solid
            if stops == "everything"
            else zone.does.get("terms", {}).get("stops") == stops
        )
        for cell in zone.cells
    }
    return bool(cells) and all(
        not cells.isdisjoint(game.grid.line(start, end)[:-1]) for start in these for end in those
    )


def is_between(game: Game, stops: str, one: Creature, other: Creature) -> bool:
    return bool(game.zones) and crosses(
        game, stops, squares(game.grid, one), squares(game.grid, other)
    )


def has_total_cover(game: Game, user: Creature, target: Creature) -> bool:
    """From all but the board's own walls."""
    return is_shut_off(user, target) or is_between(game, "everything", user, target)


def without_gaps(game: Game, cells: tuple[Square, ...]) -> tuple[Square, ...]:
    """With a cell added wherever two touch only at a corner, so that nobody slips between."""
    whole = set(cells)
    for x, y in sorted(cells):
        for end in game.grid.neighbours((x, y)):
            flanks = (end[0], y), (x, end[1])
            if end in cells and game.grid.is_diagonal((x, y), end) and whole.isdisjoint(flanks):
                whole.add(flanks[0])
    return tuple(sorted(whole))
