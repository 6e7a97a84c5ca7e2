"""The outline that the board draws round a light holds the cells that the rules light."""

from itertools import product
from typing import get_args

import numpy as np
import pytest

from rules.grid.board import GridKind
from rules.grid.geometry import UNIT
from rules.grid.grids import grid_of
from rules.sight.rims import rim_of

GRIDS = [*map(grid_of, get_args(GridKind)), grid_of(get_args(GridKind)[0], "alternating", "listed")]


def holds(rim, x, y):
    edges = zip(rim, rim[1:] + rim[:1], strict=True)
    return all((bx - ax) * (y - ay) > (by - ay) * (x - ax) for (ax, ay), (bx, by) in edges)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(("size", "feet"), [("medium", 20), ("large", 30), ("huge", 15)])
def test_the_rim_holds_what_is_in_reach_and_nothing_a_cell_beyond(grid, size, feet):
    body = grid.footprint(size, False, (15, 15))
    centre = np.mean([grid.middle(cell) for cell in body], axis=0)
    rim = rim_of(grid, size, False, feet)
    for cell in product(range(32), repeat=2):
        away = grid.feet_between(body, (cell,))
        if not feet < away <= feet + 5:
            assert holds(rim, *(grid.middle(cell) - centre) / UNIT) == (away <= feet), cell
