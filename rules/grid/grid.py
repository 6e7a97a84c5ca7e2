"""What depends on the shape of a cell: neighbours, distance, footprints and areas.

Walls, lights and fog lie on a plane in which a cell is one unit wide and one high, and in which
the centre of cell (x, y) lies inside the unit square at (x, y). For hexes that plane is the true
one stretched along one axis. Stretching changes no line of sight, so only `Grid` knows of it.
"""

from abc import ABC, abstractmethod
from math import hypot
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from rules.grid.board import GridKind, Point, Square
from rules.grid.geometry import UNIT, Box, Spot, point_of
from rules.grid.index import Flags, Ints

CELL_FEET = 5
Corner = Literal["nw", "ne", "sw", "se"]
Footprint = tuple[Square, ...]
Offsets = NDArray[np.floating[Any]]


class Grid(ABC):
    kind: GridKind
    scale: tuple[float, float] = (1.0, 1.0)
    """The true length of one unit of the plane, across and down, in cells."""

    @abstractmethod
    def middle(self, cell: Square) -> Spot:
        """Its centre, in thousandths."""

    @abstractmethod
    def cell_at(self, place: Spot) -> Square: ...

    @abstractmethod
    def corners(self, cell: Square) -> list[Spot]:
        """Clockwise."""

    @abstractmethod
    def offsets(self, cell: Square) -> tuple[Square, ...]:
        """What to add to the cell to get each of its neighbours, clockwise."""

    @abstractmethod
    def steps(self, start: Square, end: Square) -> int:
        """The fewest steps between them."""

    @abstractmethod
    def feet(self, start: Square, end: Square) -> int: ...

    @abstractmethod
    def line(self, start: Square, end: Square) -> list[Square]:
        """The cells of the straightest walk, without `start`."""

    @abstractmethod
    def moved(self, cell: Square, start: Square, end: Square) -> Square:
        """Where `cell` goes when all is moved as from `start` to `end`."""

    @abstractmethod
    def span(self, size: str, turned: bool) -> tuple[int, int]:
        """How many cells a creature of this size is across and down."""

    @abstractmethod
    def footprint(self, size: str, turned: bool, at: Square) -> Footprint:
        """The cells that a creature takes. The first is `at`, at the start of its first row."""

    @abstractmethod
    def in_burst(self, cell: Square, landing: Square, corner: Corner, feet: int) -> bool: ...

    @abstractmethod
    def in_cone(self, cell: Square, source: Square, toward: Square, narrow: bool = False) -> bool:
        """Whether it lies between the sides of a cone, however far off.

        A `narrow` cone is about as wide as it is long.
        """

    @abstractmethod
    def crosses(self, start: Square, end: Square, cell: Square) -> bool:
        """Whether the line between two centres passes through the cell."""

    @abstractmethod
    def middles(self, window: Box) -> tuple[Ints, Ints]:
        """The x and the y of each centre in a block of cells, by row and column."""

    @abstractmethod
    def reaches(self, across: Offsets, down: Offsets, reach: int) -> Flags:
        """Whether each offset between centres, in thousandths, is within reach as ranges count."""

    def is_round_within(self, across: Offsets, down: Offsets, reach: int) -> Flags:
        """As `reaches`, by the straight line."""
        within: Flags = (across * self.scale[0]) ** 2 <= reach**2 - (down * self.scale[1]) ** 2
        return within

    def is_inside(self, place: Spot) -> bool:
        """False for a point on the very edge of its cell."""
        return True

    def is_diagonal(self, start: Square, end: Square) -> bool:
        """Whether a step goes through a corner."""
        return False

    def centre(self, cell: Square) -> Point:
        return point_of(self.middle(cell))

    def neighbours(self, cell: Square) -> list[Square]:
        return [(cell[0] + dx, cell[1] + dy) for dx, dy in self.offsets(cell)]

    def feet_between(self, these: Footprint, those: Footprint) -> int:
        """Between the nearest cells of two footprints."""
        return min(self.feet(one, other) for one in these for other in those)

    def with_rise(self, feet: int, rise: int) -> int:
        """A distance along the ground together with a difference in height."""
        return max(feet, rise)

    def apart(self, one: Square, other: Square) -> float:
        """Ranks cells by the straight line between their centres."""
        dx, dy = self.heading((one,), (other,))
        return round(dx * dx + dy * dy, 6)

    def heading(self, these: Footprint, those: Footprint) -> tuple[float, float]:
        """The true offset, in cells, from the middle of one footprint to that of another."""
        (x0, y0), (x1, y1) = self._mean(these), self._mean(those)
        return (x1 - x0) * self.scale[0] / UNIT, (y1 - y0) * self.scale[1] / UNIT

    def _mean(self, cells: Footprint) -> tuple[float, float]:
        xs, ys = zip(*map(self.middle, cells), strict=True)
        return sum(xs) / len(cells), sum(ys) / len(cells)

    def step_toward(self, cell: Square, heading: tuple[float, float]) -> Square:
        """The neighbour that lies most nearly in that direction."""

        def agreement(neighbour: Square) -> float:
            dx, dy = self.heading((cell,), (neighbour,))
            return round((dx * heading[0] + dy * heading[1]) / hypot(dx, dy), 6)

        return max(self.neighbours(cell), key=agreement)
