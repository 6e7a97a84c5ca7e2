"""One line of the benchmark's table."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    figure: str
    target: str
    met: bool

    def __str__(self) -> str:
        return (
            f"| {self.what} | {self.figure} | {self.target} | {'met' if self.met else 'missed'} |"
        )


def times(what: str, took: float, baseline: float, name: str, target: float) -> Row:
    figure = f"{took:.1f} ms, {took / baseline:.1f} × {name} ({baseline:.1f} ms)"
    return Row(what, figure, f"{target} ×", took <= baseline * target)
