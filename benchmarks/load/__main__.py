"""`python -m benchmarks.load [PART …]` prints a table of figures against their targets."""

import resource
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.load import (
    delivery,
    largest_scene,
    long_game,
    many_scenes,
    many_tables,
    neighbours,
    odds,
    slow_tables,
)
from benchmarks.report import Row, report

PARTS = {
    part.__name__.rpartition(".")[2]: part
    for part in (
        delivery,
        many_tables,
        neighbours,
        odds,
        slow_tables,
        largest_scene,
        many_scenes,
        long_game,
    )
}


def measure(names: Iterable[str]) -> Iterator[Row]:
    for name in names:
        with tempfile.TemporaryDirectory(prefix="sightline-load-") as folder:
            yield from PARTS[name].measure(Path(folder))


def main(names: list[str]) -> int:
    if unknown := set(names) - PARTS.keys():
        sys.exit(f"There is no part {unknown.pop()}. The parts: {', '.join(PARTS)}.")
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 16_384), hard))
    return report(measure(names or PARTS))


sys.exit(main(sys.argv[1:]))
