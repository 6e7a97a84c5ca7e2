"""Keep what lies on the board, hold it to the limits, and note what the GM should know."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rules.host import (
    MOST_LIGHTS,
    MOST_SQUARES,
    MOST_WALLS,
    Board,
    Light,
    Point,
    Segment,
    Wall,
    point_of,
    segment_of,
)
from vtt.files.errors import LimitError
from vtt.maps.grid import Size
from vtt.maps.walls.clipping import clip
from vtt.maps.walls.portals import impassable_doors
from vtt.maps.walls.sealing import seal

_COLOUR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})")
_MOST_FEET = 2500


class Glow(NamedTuple):
    """A light as a file gives it, with its reach in cells."""

    at: Point
    reach: float
    colour: str | None


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def within_limit(number: int, limit: int, things: str) -> None:
    if number > limit:
        raise LimitError(f"The map has more than the limit of {limit:,} {things}.")


def check_size(size: Size) -> None:
    if max(size) > MOST_SQUARES:
        raise LimitError(
            f"The map is {size[0]} by {size[1]} squares; "
            f"the limit is {MOST_SQUARES} by {MOST_SQUARES}."
        )


class Fitting:
    """Takes points on a board of this size, and gathers `warnings`."""

    def __init__(self, size: Size) -> None:
        check_size(size)
        self.size = size
        self.warnings: list[str] = []

    def holds(self, point: Point) -> bool:
        return clip(point, point, self.size) is not None

    def clipped(
        self, pieces: Iterable[tuple[Point, Point]], thing: str
    ) -> Iterator[tuple[int, Segment]]:
        """The number of each piece that lies on the board, and the part of it that does."""
        outside = cut = 0
        for index, (start, end) in enumerate(pieces):
            segment = clip(start, end, self.size)
            if segment is None:
                outside += 1
            elif segment[:2] != segment[2:]:
                cut += not (self.holds(start) and self.holds(end))
                yield index, segment
        self._left_out(outside, thing)
        if cut:
            self.warnings.append(f"Cut {count(cut, thing)} at the edge of the map.")

    def sealed(self, walls: list[Wall]) -> list[Wall]:
        """These walls, and short ones across the small gaps between them."""
        within_limit(len(walls), MOST_WALLS, "wall segments")
        if bridges := seal([segment_of(wall) for wall in walls]):
            self.warnings.append(f"Sealed {count(len(bridges), 'small gap')} between walls.")
        total = len(walls) + len(bridges)
        within_limit(total, MOST_WALLS, "wall segments, once its gaps are sealed")
        return walls + [Wall(point_of(each[:2]), point_of(each[2:])) for each in bridges]

    def lights(self, glows: Iterable[Glow]) -> list[Light]:
        shining = [glow for glow in glows if glow.reach >= 0.01]
        lights, odd = [], 0
        for at, reach, written in shining:
            if placed := clip(at, at, self.size):
                light = Light(point_of(placed[:2]), min(_MOST_FEET, round(reach * 5, 2)))
                if colour := _COLOUR.fullmatch((written or "").strip().lower()):
                    light = replace(light, colour=f"#{colour[1]}")
                elif written:
                    odd += 1
                lights.append(light)
        within_limit(len(lights), MOST_LIGHTS, "lights")
        self._left_out(len(shining) - len(lights), "light")
        if odd:
            self.warnings.append(f"Gave a warm white to {count(odd, 'light')} of unknown colour.")
        return lights

    def inspect(self, board: Board) -> None:
        """Warn of doors that are of no use, or that there are no walls."""
        if stuck := impassable_doors(board):
            places = ", ".join(f"({door.start[0]:g}, {door.start[1]:g})" for door in stuck[:10])
            self.warnings.append(
                f"No step can pass through {count(len(stuck), 'door')}, at {places}"
                f"{' and elsewhere' if len(stuck) > 10 else ''}. Widen or move each one."
            )
        if not board.walls:
            self.warnings.append("The map has no walls. Draw some, or set its fog by hand.")

    def _left_out(self, number: int, thing: str) -> None:
        if number:
            self.warnings.append(f"Left out {count(number, thing)} that lay outside the map.")
