"""The chance of passing checks.

With cards it is that of a whole deck: what is left of it would tell of secret flips.
"""

from collections.abc import Iterable, Sequence
from math import prod

from rules.engine.checks import faces
from rules.engine.conditions import Factor
from rules.engine.modifiers import after_a_roll, collect, lean_of, split, total_of
from rules.events import Edge
from rules.state.creature import Creature
from rules.state.options import BaseOptions


def chance_of_all(options: BaseOptions, needed: Sequence[int]) -> float:
    """That each of several checks, made with one die or card, reaches its natural number."""
    deck = faces(options)
    counts = sorted(sum(face >= number for face in deck) for number in needed)
    if options.randomiser == "d20" or len(counts) > len(deck):
        return prod(count / len(deck) for count in counts)
    return prod(max(count - taken, 0) / (len(deck) - taken) for taken, count in enumerate(counts))


def chance_of(options: BaseOptions, needed: int, edges: Iterable[Edge]) -> float:
    """That one check reaches a natural number."""
    once, both = chance_of_all(options, [needed]), chance_of_all(options, [needed, needed])
    return {1: 2 * once - both, 0: once, -1: both}[lean_of(edges)]


def chance_of_checks(
    options: BaseOptions, roller: Creature, own: Factor, checks: Sequence[tuple[str, int]]
) -> tuple[list[tuple[int, float]], float]:
    """For checks made in turn, each a purpose and a DC: the modifier and the chance of each, and
    the chance of passing them all."""
    each, needed, leaning = [], [], []
    for purpose, dc in checks:
        modifiers, edges = split(collect(roller, purpose, [own]))
        each.append((total_of(modifiers), chance_of(options, dc - total_of(modifiers), edges)))
        if lean_of(edges):
            leaning.append(each[-1][1])
        else:
            needed.append(dc - total_of(modifiers))
        roller = after_a_roll(roller, purpose)
    return each, chance_of_all(options, needed) * prod(leaning)
