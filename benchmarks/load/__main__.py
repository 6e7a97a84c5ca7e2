"""`python -m benchmarks.load [PART …]` prints a table of figures against their targets."""

import resource
import sys
import tempfile
from pathlib import Path

from benchmarks.load import delivery, largest_scene, long_game, many_tables, neighbours

PARTS = {
    part.__name__.rpartition(".")[2]: part
    for part in (delivery, many_tables, neighbours, largest_scene, long_game)
}


def main(names: list[str]) -> None:
    if unknown := set(names) - PARTS.keys():
        sys.exit(f"There is no part {unknown.pop()}. The parts: {', '.join(PARTS)}.")
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 16_384), hard))
    print("| measure | figure | target | |\n| --- | --- | --- | --- |")
    for name in names or PARTS:
        with tempfile.TemporaryDirectory(prefix="sightline-load-") as folder:
            for row in PARTS[name].measure(Path(folder)):
                print(row, flush=True)


main(sys.argv[1:])
