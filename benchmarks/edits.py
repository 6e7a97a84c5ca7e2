"""What an edit costs in a dark wood, beside a step there: `python -m benchmarks.edits`."""

import gc
import resource
import tempfile
from collections.abc import Iterator
from itertools import chain
from statistics import median

from benchmarks.local_table import LocalTable, open_site
from benchmarks.report import Row, report, times
from benchmarks.wood import lights, wood
from rules.keeping import bytes_kept

ROUNDS, EDITS = 6, 36
MOST_GROWTH = 1.1


def _table(side: int) -> LocalTable:
    return LocalTable(wood(side) | {"dark": True}, {"type": "edit_lights", "put": lights(side)})


def _edit(table: LocalTable, number: int) -> float:
    wall = {"id": "far", "from": [1, 1 + number / 25], "to": [2, 1.5]}
    return table.timed(table.gm, type="edit_walls", put=[wall])


def cost_rows(side: int) -> Iterator[Row]:
    """Each swing of the door follows an edit, so no view of it in that state is cached."""
    table, middle = _table(side), side // 2
    steps, edits, doors = [], [], []
    for number in range(ROUNDS):
        path = [[middle + 1 + number, middle]]
        steps.append(table.timed(table.player, type="move", actor="hero0", path=path))
        edits.append(_edit(table, number))
        state = "closed" if number % 2 else "open"
        doors.append(table.timed(table.gm, type="gm_door", door="door", state=state))
    table.close()
    yield times(
        f"a wall in a far corner, {side} × {side}", median(edits), median(steps), "a step", 5
    )
    yield times(f"a door in view, {side} × {side}", median(doors), median(steps), "a step", 10)


def memory_rows() -> Iterator[Row]:
    table, used = _table(100), []
    for number in range(EDITS):
        _edit(table, number)
        used.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000)
    early, late = used[ROUNDS - 1], used[-1]
    figure = f"{early:.0f} MB after {ROUNDS}, {late:.0f} MB after {EDITS}"
    yield Row("memory over many edits", figure, "flat", late <= early * MOST_GROWTH)
    held = bytes_kept()
    table.close()
    gc.collect()
    figure = f"{bytes_kept() / 1e6:.1f} MB, from {held / 1e6:.0f} MB"
    yield Row("cached views, once the table is left", figure, "let go", bytes_kept() < held / 100)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        open_site(folder)
        return report(chain(memory_rows(), cost_rows(100), cost_rows(300)))


if __name__ == "__main__":
    raise SystemExit(main())
