"""The cases to which the client's grids are held are the server's own answers.

`python -m tests.sight.test_grid_cases` writes them afresh.
"""

import json
from pathlib import Path
from random import Random

from rules.grid.grids import grid_of

FILE = Path(__file__).with_name("grid_cases.json")
SIZES = ("medium", "large", "huge", "gargantuan", "colossal")


def cases():
    random = Random(1)
    for kind in ("squares", "hex-rows", "hex-columns", "none"):
        for number in range(20):
            diagonals = random.choice(("equal", "alternating"))
            grid, size = grid_of(kind, diagonals), SIZES[number % len(SIZES)]
            cell, other, third = ((random.randint(-2, 12), random.randint(-2, 12)) for _ in "abc")
            point = random.randint(-2000, 9000), random.randint(-2000, 9000)
            footprint = grid.footprint(size, False, cell)
            yield {
                "given": [kind, diagonals, cell, other, third, grid.span(size, False), point],
                "centre": grid.middle(cell),
                "corners": grid.corners(cell),
                "under": grid.cell_at(point),
                "footprint": footprint,
                "feet": [grid.feet(cell, other), grid.feet_between(footprint, (other,))],
                "moved": grid.moved(third, cell, other),
                "neighbours": grid.neighbours(cell),
                "line": grid.line(cell, other),
            }


def text():
    return "[\n" + ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases()) + "\n]\n"


def test_the_kept_cases_are_what_the_server_answers():
    assert FILE.read_text() == text()


if __name__ == "__main__":
    FILE.write_text(text())
