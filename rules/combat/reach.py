"""Every place that a move can get to, as a tree of cheapest paths."""

from collections.abc import Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import pairwise
from math import isqrt

from rules.combat.feet import check_feet, feet_available, moves_needed
from rules.combat.paths import PathCost, check_steps, diagonals_so_far
from rules.combat.way import Way, step_feet
from rules.engine.attempt import Attempt
from rules.engine.previews import Reach
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.state.sheet import Mode

STROLL = 90
"""In feet: how far ahead paths are offered where nothing costs feet. Waypoints lead farther."""
MOST_PLACES = 4000
"""For a creature of one square. The nearest places are offered, however fast it is."""

Found = tuple[Square, int, int, bool, tuple[str, ...]]
"""A place, its parent, its cost, whether the last step was difficult, and who is provoked."""


class Threatened:
    """Who would strike at a mover. Left as it is, nobody would."""

    def at(self, place: Square) -> tuple[str, ...]:
        """Those who may as it leaves the place."""
        return ()

    def provoked(self, start: Square, end: Square) -> tuple[str, ...]:
        """Those of them that this step provokes."""
        return self.at(start)


def reach_of(
    attempt: Attempt, mode: Mode, via: Sequence[Square], threats: Threatened, kind: type[Way] = Way
) -> tuple[Reach, ...]:
    """Costs include those of the steps `via`, after which the tree starts."""
    paid = PathCost(0, diagonals_so_far(attempt), [])
    if via:
        _, paid = check_steps(attempt, via, mode, kind)
        check_feet(attempt, "That path", paid.feet, mode)
    available = feet_available(attempt, mode)
    limit = paid.feet + STROLL if available is None else available
    start, steps = (attempt.actor.at, *via)[-1], pairwise((attempt.actor.at, *via))
    provoked = tuple(sorted({id for step in steps for id in threats.provoked(*step)}))
    way = kind(attempt.game, attempt.actor, mode, [start], (limit - paid.feet) // CELL_FEET)
    found = _spread(way, threats, (start, -1, paid.feet, False, provoked), paid.diagonals, limit)
    actions = {feet: moves_needed(attempt, feet, mode) for feet in {node[2] for node in found}}
    return tuple(
        Reach(
            at=at,
            parent=parent,
            feet=feet,
            actions=actions[feet],
            difficult=difficult,
            pass_only=not way.has_room(at),
            provokes=provokes,
        )
        for at, parent, feet, difficult, provokes in _pruned(found)
    )


def _spread(way: Way, threats: Threatened, root: Found, diagonals: int, limit: int) -> list[Found]:
    """Dijkstra's search. Of equally cheap paths it likes the safest, and then the straightest."""
    options, burden = way.game.options, way.burden
    alternating = options.diagonals == "alternating"
    most = MOST_PLACES // isqrt(len(way.shape))
    odd = diagonals % 2 if alternating else 0

    @cache
    def steps(corner: Square, odd: int) -> list[tuple[int, int, int, int, bool, int]]:
        """The steps from any cell whose column and row are as odd or even as this one's.

        Each is what it adds to a state, its plain cost, its x and y, its slant and its base cost.
        """
        return [
            (_state((dx, dy), parity) - odd, cost * (1 + burden), dx, dy, slant, cost)
            for dx, dy in way.grid.offsets(corner)
            for slant in [way.grid.is_diagonal((0, 0), (dx, dy))]
            for parity in [odd ^ (slant and alternating)]
            for cost in [step_feet(options, slant, odd, False)]
        ]

    state = _state(root[0], odd)
    best = {state: (root[2], 0, 0)}
    waiting = [(best[state], odd, root, state)]
    found: list[Found] = []
    while waiting and len(found) < most:
        rank, odd, node, state = heappop(waiting)
        if rank is not best[state]:
            continue
        at, _, feet, _, so_far = node
        parent, (x, y), slants = len(found), at, rank[2]
        found.append(node)
        provoked, is_threatened = so_far, threats.at(at)
        for onward, plain, dx, dy, slant, cost in steps((x & 1, y & 1), odd):
            earlier, total = best.get(after := state + onward), feet + plain
            if (earlier and earlier[0] < total) or total > limit:
                continue
            end = x + dx, y + dy
            if is_threatened:
                provoked = tuple(sorted({*so_far, *threats.provoked(at, end)}))
            offer = total, len(provoked), slants + slant
            if earlier and earlier <= offer:
                continue
            bar, difficult = way.step(at, end)
            if bar:
                continue
            if difficult or not way.is_even:
                total = feet + cost * (options.difficult_cost + burden) if difficult else total
                offer = total + way.surcharge(at, end), *offer[1:]
                if offer[0] > limit or (earlier and earlier <= offer):
                    continue
            best[after] = offer
            heappush(
                waiting, (offer, after & 1, (end, parent, offer[0], difficult, provoked), after)
            )
    return found


def _state(place: Square, odd: int) -> int:
    """A place, and whether the next diagonal is a long one, as one number."""
    return (place[1] * 4096 + place[0]) * 2 + odd


def _pruned(found: list[Found]) -> list[Found]:
    """Without the root, and without dearer ways to a place that lead nowhere cheaper."""
    first = {found[index][0]: index for index in range(len(found) - 1, -1, -1)}
    if len(first) == len(found):
        return [(at, parent - 1, feet, rough, who) for at, parent, feet, rough, who in found[1:]]
    needed = set(first.values())
    for index in range(len(found) - 1, 0, -1):
        if index in needed:
            needed.add(found[index][1])
    places = {old: new for new, old in enumerate(sorted(needed), -1)}
    return [
        (at, places[parent], feet, difficult, provoked)
        for at, parent, feet, difficult, provoked in (found[old] for old in places if old)
    ]
