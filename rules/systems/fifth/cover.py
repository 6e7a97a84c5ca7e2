"""SIGHT-2: half cover, and three-quarters cover."""

from rules.combat.cover import lines_of_fire
from rules.engine.conditions import can
from rules.events import Modifier
from rules.grid.board import Square
from rules.sight.seeing import sneaks_past
from rules.state.footprint import LONGEST_SIDE, squares
from rules.systems.fifth.barriers import is_between
from rules.systems.fifth.model.creature import Creature, Game
from rules.systems.fifth.model.flags import AWAY, BODILESS, INTERPOSED, effect_with

HALF = Modifier("half cover", 2, "SIGHT-2")
THREE_QUARTERS = Modifier("three-quarters cover", 5, "SIGHT-2")


def cover_of(game: Game, attacker: Creature, target: Creature) -> Modifier | None:
    """What the target adds to its AC and its Dexterity saves, by the attacker's best line."""
    best = THREE_QUARTERS
    if is_between(game, "some", attacker, target):
        return best
    for start, end, hidden, crosses_obstacle in lines_of_fire(game, attacker, target):
        if hidden >= 0.5:
            continue
        if not (hidden or crosses_obstacle or _is_screened(game, attacker, target, start, end)):
            return None
        best = HALF
    return best


def _is_screened(
    game: Game, attacker: Creature, target: Creature, start: Square, end: Square
) -> bool:
    """Whether another creature stands on the line. An unseen one does not count."""
    grid = game.grid
    for one in game.creatures.values() if target.effects else ():
        guard = effect_with(one, INTERPOSED)
        cells = squares(grid, one) if guard and guard.source == target.id else ()
        if any(at == start or grid.crosses(start, end, at) for at in cells):
            return True
    if not game.options.creatures_give_cover or grid.steps(start, end) < 2:
        return False
    (west, east), (north, south) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    for one in game.creatures.values():
        x, y = one.at
        if not (west - LONGEST_SIDE < x <= east + 3 and north - LONGEST_SIDE < y <= south + 3):
            continue
        if (
            one.id in (attacker.id, target.id)
            or one.hidden
            or one.altitude
            or effect_with(one, AWAY)
            or effect_with(one, BODILESS)
        ):
            continue
        is_upright = can(one, "take up space") and "prone" not in one.conditions
        if is_upright and one.sheet.size != "tiny" and not sneaks_past(one, attacker.side):
            between = (at for at in squares(grid, one) if at not in (start, end))
            if any(grid.crosses(start, end, at) for at in between):
                return True
    return False
