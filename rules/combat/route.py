"""The way to one far place, where a tree of every path would be too large."""

from heapq import heappop, heappush

from rules.combat.paths import check_on_board
from rules.combat.way import Way
from rules.grid.board import Square

MOST_TRIED = 12_000
"""The search gives up after this many places."""


def route_to(way: Way, start: Square, end: Square) -> list[Square]:
    """The steps of a short way. Failing one, the straight way, which something then bars."""
    check_on_board(way, [end])
    straight = way.grid.line(start, end)
    if way.unfit(end) or not any(
        way.step(*step)[0] for step in zip([start, *straight], straight, strict=False)
    ):
        return straight
    return _search(way, start, end) or straight


def _search(way: Way, start: Square, end: Square) -> list[Square] | None:
    """A*. Of equally short ways it likes those with few diagonal steps."""
    grid = way.grid
    best: dict[Square, tuple[int, int]] = {start: (0, 0)}
    came_from: dict[Square, Square] = {}
    done: set[Square] = set()
    waiting = [(0, 0.0, start)]
    while waiting and len(done) < MOST_TRIED:
        *_, at = heappop(waiting)
        if at == end:
            steps = [end]
            while came_from[steps[-1]] != start:
                steps.append(came_from[steps[-1]])
            return steps[::-1]
        if at in done:
            continue
        done.add(at)
        for there in grid.neighbours(at):
            cost = best[at][0] + 1, best[at][1] + grid.is_diagonal(at, there)
            if there in done or (there in best and best[there] <= cost) or way.step(at, there)[0]:
                continue
            best[there], came_from[there] = cost, at
            heappush(waiting, (cost[0] + grid.steps(there, end), grid.apart(there, end), there))
    return None
