"""A move that the table makes for a creature which is forced to move."""

from collections.abc import Callable
from heapq import heappop, heappush

from rules.combat.feet import feet_left
from rules.combat.way import Way, step_feet
from rules.engine.conditions import can
from rules.engine.effects import relieve
from rules.engine.speed import speed
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.state.footprint import distance_to
from rules.state.sheet import Mode
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.travel import Moving, way_of

Goal = Callable[[Square], float]
"""How well a place would do. The creature goes to the best that it can reach."""
COMPASS = {
    "north": (0, -1), "north-east": (1, -1), "east": (1, 0), "south-east": (1, 1),
    "south": (0, 1), "south-west": (-1, 1), "west": (-1, 0), "north-west": (-1, -1),
}  # fmt: skip
_FARTHEST = 150
"""In feet: so far, it looks for a way round to a place that it must approach."""


def march(play: Play, id: str, goal: Goal, *, dashes: bool = False) -> None:
    """On its turn it spends what movement it has left, and at any other time its Speed."""
    if not can(play[id], "move"):
        return
    combat, mode = play.game.combat, _mode_of(play.game, play[id])
    pace, on_turn = speed(play.game.options, play[id], mode), bool(combat and combat.turn == id)
    if combat and on_turn:
        feet = combat.spent.feet
        if dashes and combat.actions and can(play[id], "act") and can(play[id], "take an action"):
            play.change_combat(actions=combat.actions - 1)
            feet -= pace
        if pace and "prone" in play[id].conditions and can(play[id], "stand up"):
            relieve(play, id, "prone")
            feet += pace // 2
        play.change_spent(feet=feet)
    left = (feet_left(play.game, mode) or 0) if on_turn else pace
    way, routes = _routes(play.game, play[id], mode, left)
    start = play[id].at

    def worth(at: Square) -> tuple[float, int, float]:
        return goal(at), -routes[at][0], -play.game.grid.apart(at, start)

    best = max((at for at in routes if at == start or way.has_room(at)), key=worth)
    if best != start:
        play.push(Moving(actor=id, path=routes[best][1], mode=mode, on_turn=on_turn, diagonals=0))


def away_from(game: Game, dread: Creature) -> Goal:
    return lambda at: distance_to(game.grid, dread, at)


def along(game: Game, mover: Creature, point: str) -> Goal:
    """Toward a point of the compass, and as little to either side as may be."""
    east, south = COMPASS[point]

    def progress(at: Square) -> float:
        x, y = game.grid.heading((mover.at,), (at,))
        return round(x * east + y * south - abs(x * south - y * east) / 2, 3)

    return progress


def toward(game: Game, mover: Creature, gap: Callable[[Square], int]) -> Goal:
    """By the shortest way to where `gap` is 0 or less, or else as near as the crow flies."""
    way, routes = _routes(game, mover, _mode_of(game, mover), _FARTHEST)
    ends = [at for at in routes if gap(at) <= 0 and (at == mover.at or way.has_room(at))]
    if not ends:
        return lambda at: -gap(at)
    end = min(ends, key=lambda at: (routes[at][0], game.grid.apart(at, mover.at)))
    order = {at: index for index, at in enumerate(routes[end][1])}
    return lambda at: order.get(at, -1)


def _mode_of(game: Game, mover: Creature) -> Mode:
    flies = speed(game.options, mover, "fly") > speed(game.options, mover, "walk")
    return "fly" if mover.altitude or (flies and "prone" not in mover.conditions) else "walk"


def _routes(
    game: Game, mover: Creature, mode: Mode, feet: int
) -> tuple[Way, dict[Square, tuple[int, list[Square]]]]:
    """The cost of each place in reach and the path there, with no climb and no harmful zone."""
    way = way_of(mover)(game, mover, mode, [mover.at], feet // CELL_FEET)
    harmful = (x for x in game.zones.values() if "outcomes" in x.does.get("terms", ()))
    shunned = {cell for zone in harmful if mover.at not in zone.cells for cell in zone.cells}
    routes: dict[Square, tuple[int, list[Square]]] = {}
    waiting = [(0, 0, [mover.at])]
    while waiting:
        cost, diagonals, path = heappop(waiting)
        if (at := path[-1]) in routes:
            continue
        routes[at] = cost, path
        for end in game.grid.neighbours(at):
            if end in routes or end in shunned:
                continue
            (bar, difficult), slant = way.step(at, end), game.grid.is_diagonal(at, end)
            if bar is None and not way.climb(at, end):
                more = step_feet(game.options, slant, diagonals, difficult, way.burden)
                if (total := cost + more + way.surcharge(at, end)) <= feet:
                    heappush(waiting, (total, diagonals + slant, [*path, end]))
    return way, routes
