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
from rules.state.sheet import Mode

STROLL = 90
"""In feet: how far ahead paths are offered where nothing costs feet. Waypoints lead farther."""
MOST_PLACES = 4000
"""For a creature of one square. The nearest places are offered, however fast it is."""

State = tuple[Square, int]
"""A place, and whether the next diagonal is a long one."""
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
    way = kind(attempt.game, attempt.actor, mode, [start], (limit - paid.feet) // 5)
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
    def steps(corner: Square, odd: int) -> list[tuple[int, int, bool, int, int]]:
        """The steps from any cell whose column and row are as odd or even as this one's."""
        return [
            (dx, dy, slant, odd ^ (slant and alternating), step_feet(options, slant, odd, False))
            for dx, dy in way.grid.offsets(corner)
            for slant in [way.grid.is_diagonal((0, 0), (dx, dy))]
        ]

    best: dict[State, tuple[int, int, int]] = {(root[0], odd): (root[2], 0, 0)}
    waiting = [(best[root[0], odd], odd, root)]
    found: list[Found] = []
    while waiting and len(found) < most:
        rank, odd, node = heappop(waiting)
        at, _, feet, _, so_far = node
        if rank != best[at, odd]:
            continue
        found.append(node)
        provoked, is_threatened = so_far, threats.at(at)
        for dx, dy, slant, parity, cost in steps((at[0] & 1, at[1] & 1), odd):
            end = at[0] + dx, at[1] + dy
            earlier = best.get((end, parity))
            if is_threatened:
                provoked = tuple(sorted({*so_far, *threats.provoked(at, end)}))
            offer = feet + cost * (1 + burden), len(provoked), rank[2] + slant
            if offer[0] > limit or (earlier and earlier <= offer):
                continue
            bar, difficult = way.step(at, end)
            if difficult:
                offer = feet + cost * (options.difficult_cost + burden), *offer[1:]
            if not way.is_even:
                offer = offer[0] + way.surcharge(at, end), *offer[1:]
            if bar is None and offer[0] <= limit and not (earlier and earlier <= offer):
                best[end, parity] = offer
                heappush(
                    waiting, (offer, parity, (end, len(found) - 1, offer[0], difficult, provoked))
                )
    return found


def _pruned(found: list[Found]) -> list[Found]:
    """Without the root, and without dearer ways to a place that lead nowhere cheaper."""
    first = {node[0]: index for index, node in reversed(list(enumerate(found)))}
    needed = set(first.values())
    for index in range(len(found) - 1, 0, -1):
        if index in needed:
            needed.add(found[index][1])
    places = {old: new for new, old in enumerate(sorted(needed), -1)}
    return [
        (at, places[parent], feet, difficult, provoked)
        for at, parent, feet, difficult, provoked in (found[old] for old in places if old)
    ]
