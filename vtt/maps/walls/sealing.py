"""Close the small gaps that map editors leave between walls, through which sight would slip."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from rules.host import UNIT, Segment, Spot, touches
from vtt.files.errors import LimitError
from vtt.maps.walls.clipping import ends

GAP = UNIT // 10 + 1
"""A tenth of a square, and what rounding may have added to it."""
_NEAREST = 12
_BLOCK = 20_000
"""Pairs of an end and a segment that are measured in one go."""
_MOST_PAIRS = 100_000_000

Floats = NDArray[np.float64]


def seal(segments: list[Segment]) -> list[Segment]:
    """Short walls that join each loose end to whatever it nearly meets."""
    uses = Counter(spot for segment in segments for spot in ends(segment))
    loose = [(spot, segment) for segment in segments for spot in ends(segment) if uses[spot] == 1]
    bridges: dict[Spot, list[Segment]] = {}
    for index, nearby in _near_misses([spot for spot, _ in loose], segments):
        spot, own = loose[index]
        others = [segments[each] for each in nearby if segments[each] != own]
        built = [b for each in (own, *others) for end in ends(each) for b in bridges.get(end, ())]
        joined = [own]
        apart = _join(joined, others + built)
        while other := next((each for each in others if each in apart), None):
            bridge = _bridge(spot, other)
            bridges.setdefault(spot, []).append(bridge)
            joined.append(bridge)
            apart = _join(joined, apart)
    return [bridge for built in bridges.values() for bridge in built]


def _join(joined: list[Segment], rest: list[Segment]) -> list[Segment]:
    """Move into `joined` all that is connected to it, and give what is left."""
    for segment in joined:
        touching = [other for other in rest if touches(segment, other)]
        joined += touching
        rest = [other for other in rest if other not in touching]
    return rest


def _bridge(spot: Spot, other: Segment) -> Segment:
    """To the other's end if that is close, since a doorway must keep its full width."""
    corner = min(ends(other), key=lambda end: math.dist(spot, end))
    if math.dist(spot, corner) <= GAP * math.sqrt(2):
        return *spot, *corner
    ax, ay, bx, by = other
    share = ((spot[0] - ax) * (bx - ax) + (spot[1] - ay) * (by - ay)) / math.dist(*ends(other)) ** 2
    x, y = ax + share * (bx - ax), ay + share * (by - ay)
    # Rounding may stop short of a slanted wall, but one of the four spots around is past it.
    rounded = [(f(x), g(y)) for f in (math.floor, math.ceil) for g in (math.floor, math.ceil)]
    return *spot, *next((end for end in rounded if touches((*spot, *end), other)), corner)


def _near_misses(spots: list[Spot], segments: list[Segment]) -> Iterator[tuple[int, list[int]]]:
    """For each spot with more than its own segment within GAP, those segments, nearest first."""
    if not spots:
        return
    points, lines = np.array(spots, float), np.array(segments, float).reshape(-1, 2, 2)
    blocks = [(np.arange(len(points)), np.arange(len(lines)))]
    measured = 0
    while blocks:
        group, near = blocks.pop()
        low, high = points[group].min(axis=0), points[group].max(axis=0)
        reach = math.dist(low, high) / 2 + GAP + 1
        near = near[_distances((low + high)[None] / 2, lines[near])[0] <= reach]
        if len(group) > 1 and len(group) * len(near) > _BLOCK:
            group = group[np.argsort(points[group, np.argmax(high - low)], kind="stable")]
            blocks += [(half, near) for half in np.array_split(group, 2)]
            continue
        measured += len(group) * len(near)
        if measured > _MOST_PAIRS:
            raise LimitError("Thousands of this map's walls lie on top of each other.")
        distances = _distances(points[group], lines[near])
        for row in np.flatnonzero((distances <= GAP).sum(axis=1) > 1):
            close = np.flatnonzero(distances[row] <= GAP)
            nearest = close[np.argsort(distances[row, close], kind="stable")[:_NEAREST]]
            yield int(group[row]), near[nearest].tolist()


def _distances(points: Floats, lines: Floats) -> Floats:
    """From each point (a row) to each segment (a column)."""
    run_x, run_y = (lines[:, 1] - lines[:, 0]).T
    x, y = points[:, :1] - lines[:, 0, 0], points[:, 1:] - lines[:, 0, 1]
    share = np.clip((x * run_x + y * run_y) / (run_x**2 + run_y**2), 0, 1)
    return np.asarray(np.sqrt((x - share * run_x) ** 2 + (y - share * run_y) ** 2))
