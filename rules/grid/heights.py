"""The height of the ground, and the board as it is from above its low walls."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.caching import cached
from rules.grid.board import Board, Square
from rules.grid.layout import Layout, layout_of, share_layout
from rules.grid.terrain import on_board

LOW_WALL_FEET = 10
"""Whoever is this high or higher sees and passes over a low wall."""


def heights_of(board: Board) -> dict[Square, int]:
    """The painted heights that are not 0."""

    def read() -> dict[Square, int]:
        keys = (key.partition(",") for key in board.heights)
        return {
            (int(x), int(y)): feet
            for (x, _, y), feet in zip(keys, board.heights.values(), strict=True)
        }

    return cached(board, "heights", read)


def as_stored(heights: Iterable[tuple[Square, int]]) -> dict[str, int]:
    return {f"{x},{y}": feet for (x, y), feet in sorted(heights) if feet}


def with_heights(board: Board, painted: Mapping[Square, int]) -> Board:
    """The board with those squares at those heights. Any that are off it are passed over."""
    inside = (
        (at, feet) for at, feet in {**heights_of(board), **painted}.items() if on_board(board, at)
    )
    heights = as_stored(inside)
    return (
        board if heights == board.heights else share_layout(board, replace(board, heights=heights))
    )


def has_low_walls(board: Board) -> bool:
    layout = layout_of(board)
    return cached(layout, "has low walls", lambda: "low" in map(layout.kind_of, layout.names))


def from_above(board: Board) -> Board:
    """The board without its low walls."""

    def make() -> Board:
        above = replace(board, walls={id: w for id, w in board.walls.items() if w.kind != "low"})
        above.__dict__["layout"] = cached(layout_of(board), "above", lambda: Layout(above))
        return above

    return cached(board, "above", make) if has_low_walls(board) else board
