"""A benchmark's table of figures against their targets."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    """One with no target is there to compare the others with."""

    what: str
    figure: str
    target: str = ""
    met: bool = True


def times(what: str, took: float, baseline: float, name: str, target: float) -> Row:
    figure = f"{took:.1f} ms, {took / baseline:.1f} × {name} ({baseline:.1f} ms)"
    return Row(what, figure, f"{target} ×", took <= baseline * target)


def report(rows: Iterable[Row]) -> int:
    """Prints each row as it is measured. The exit status that it returns is 1 after a miss."""
    print("| measure | figure | target | |\n| --- | --- | --- | --- |")
    missed = False
    for what, figure, target, met in rows:
        verdict = target and ("met" if met else "**missed**")
        print(f"| {what} | {figure} | {target} | {verdict} |", flush=True)
        missed |= not met
    return int(missed)
