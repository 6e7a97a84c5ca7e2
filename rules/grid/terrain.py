"""What lies on a square (GRID-4)."""

from rules.grid.board import Board, Square


def on_board(board: Board, square: Square) -> bool:
    return 0 <= square[0] < board.width and 0 <= square[1] < board.height


def terrain_at(board: Board, square: Square) -> str:
    """The letter under any smoke. Everything off the board is solid."""
    x, y = square
    return board.terrain[y][x] if 0 <= x < board.width and 0 <= y < board.height else "#"


def in_smoke(board: Board, square: Square) -> bool:
    return square in board.smoke


def is_square(board: Board) -> bool:
    """Whether its cells are squares, drawn or not."""
    return board.grid in ("squares", "none")
