"""Measures how well and how fast creatures play themselves, in processor time on one core."""

import argparse
import json
from itertools import chain
from pathlib import Path

from benchmarks.report import report
from benchmarks.tactics import speed, strength
from benchmarks.tactics.arenas import demo_map


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tactics", description=__doc__)
    parser.add_argument("--only", choices=("speed", "strength"))
    parser.add_argument(
        "--map", type=Path, nargs="+", default=[], help="scenarios, as further maps"
    )
    parser.add_argument("--parties", type=int, default=24, help="each fights eight times")
    parser.add_argument("--other-python", help="a Python 3.12 that has dnd5e-engine 0.7.0")
    given = parser.parse_args()
    files = [json.loads(path.read_bytes()) for path in given.map]
    maps = [demo_map(), *({"map": one["map"], "walls": one.get("walls", [])} for one in files)]
    return report(
        chain(
            speed.rows(maps[0], given.other_python) if given.only != "strength" else (),
            strength.rows(maps, given.parties) if given.only != "speed" else (),
        )
    )


if __name__ == "__main__":
    raise SystemExit(main())
