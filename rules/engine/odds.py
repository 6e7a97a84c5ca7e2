"""The chance of passing checks.

With cards it is that of a whole deck: what is left of it would tell of secret flips.
"""

from collections.abc import Iterable, Sequence
from math import prod

from rules.engine.checks import faces, lean_of
from rules.events import Edge
from rules.state.options import Options


def chance_of_all(options: Options, needed: Sequence[int]) -> float:
    """That each of several checks, made with one die or card, reaches its natural number."""
    deck = faces(options)
    counts = sorted(sum(face >= number for face in deck) for number in needed)
    if options.randomiser == "d20" or len(counts) > len(deck):
        return prod(count / len(deck) for count in counts)
    return prod(max(count - taken, 0) / (len(deck) - taken) for taken, count in enumerate(counts))


def chance_of(options: Options, needed: int, edges: Iterable[Edge]) -> float:
    """That one check reaches a natural number."""
    once, both = chance_of_all(options, [needed]), chance_of_all(options, [needed, needed])
    return {1: 2 * once - both, 0: once, -1: both}[lean_of(edges)]
