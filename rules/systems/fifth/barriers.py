"""The zones that stand between two places: solid walls, wind, and whirling blades."""

from rules.grid.board import Square
from rules.grid.grid import Footprint
from rules.state.footprint import squares
from rules.systems.fifth.carrying import is_shut_off
from rules.systems.fifth.model.creature import Creature, Game

PRISM = "Prismatic Wall"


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
    return bool(cells) and _parts(game, cells, these, those)


def _parts(game: Game, cells: set[Square], these: Footprint, those: Footprint) -> bool:
    return all(
        not cells.isdisjoint(game.grid.line(start, end)[:-1]) for start in these for end in those
    )


def prisms_between(game: Game, these: Footprint, those: Footprint, layer: int) -> list[str]:
    """The Prismatic Walls between them that still have that layer, counting from 1 for red."""
    return [
        id
        for id, zone in sorted(game.zones.items())
        if zone.name == PRISM and zone.murk and zone.does
        if zone.does["doing"].get("figures", {}).get("amount", 0) < layer
        if _parts(game, set(zone.cells), these, those)
    ]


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
