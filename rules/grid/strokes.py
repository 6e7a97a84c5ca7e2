"""Walls as they look: one stroke for each straight run, however it was drawn or split."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from math import gcd, hypot

from rules.grid.geometry import Segment, Spot, side_of

Line = tuple[int, int, int]
"""(a, b, c) of a·x + b·y = c in lowest terms, the same for every segment that lies on it."""

SLACK = 1.5
"""How far, in units, rounding can put a point that was meant to lie on a slanted wall."""


def line_of(segment: Segment) -> Line:
    x1, y1, x2, y2 = segment
    a, b = y2 - y1, x1 - x2
    divisor = gcd(a, b) if (a, b) > (0, 0) else -gcd(a, b)
    a, b = a // divisor, b // divisor
    return a, b, a * x1 + b * y1


def merge(segments: Iterable[Segment]) -> list[Segment]:
    """Join those that lie on one line and touch. Exactly the same points are covered."""
    ordered = (s if s[:2] <= s[2:] else (*s[2:], *s[:2]) for s in segments)
    strokes: list[Segment] = []
    current = None
    for line, segment in sorted((line_of(s), s) for s in ordered if s[:2] != s[2:]):
        if line != current or segment[:2] > strokes[-1][2:]:
            strokes.append(segment)
            current = line
        elif segment[2:] > strokes[-1][2:]:
            strokes[-1] = (*strokes[-1][:2], *segment[2:])
    return strokes


def nearly_on(segment: Segment, place: Spot) -> bool:
    x1, y1, x2, y2 = segment
    between = (place[0] - x1) * (place[0] - x2) + (place[1] - y1) * (place[1] - y2) <= 0
    return between and abs(side_of(segment, place)) <= SLACK * hypot(x2 - x1, y2 - y1)


def straighten(strokes: list[Segment]) -> list[Segment]:
    """Take out the kinks that rounding leaves where a slanted wall was cut, as for a door."""
    result = set(strokes)
    for chain in _chains(strokes):
        points = sorted({end for stroke in chain for end in (stroke[:2], stroke[2:])})
        axis = int(abs(points[-1][0] - points[0][0]) < abs(points[-1][1] - points[0][1]))
        points.sort(key=lambda point: point[axis])
        chord = (*points[0], *points[-1])
        if all(nearly_on(chord, point) for point in points):
            result -= chain
            result.add(chord)
    return strokes if len(result) == len(strokes) else merge(result)


def _chains(strokes: list[Segment]) -> Iterator[set[Segment]]:
    """The groups of strokes that follow on from one another with next to no bend."""
    arms: defaultdict[Spot, list[tuple[Spot, Segment]]] = defaultdict(list)
    for stroke in strokes:
        arms[stroke[:2]].append((stroke[2:], stroke))
        arms[stroke[2:]].append((stroke[:2], stroke))
    links: defaultdict[Segment, list[Segment]] = defaultdict(list)
    for joint, meeting in arms.items():
        # A hub of more spokes than this is no doorway, and pairing them all would be slow.
        for (start, one), (end, other) in combinations(meeting[:8], 2):
            if nearly_on((*start, *end), joint):
                links[one].append(other)
                links[other].append(one)
    while links:
        chain: set[Segment] = set()
        waiting = [next(reversed(links))]
        while waiting:
            chain.add(stroke := waiting.pop())
            waiting += links.pop(stroke, ())
        yield chain
