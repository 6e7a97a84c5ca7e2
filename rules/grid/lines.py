"""Whether a line or a step is blocked (GRID-3).

Whoever stands right on a door is neither trapped nor blinded: a line that starts on a door is not
blocked by what only touches its start.
"""

from rules.caching import recalled
from rules.grid.board import Board, Point, Square, WallKind
from rules.grid.geometry import UNIT, Segment, Spot, holds, runs_along, side_of, spot, touches
from rules.grid.layout import layout_of, open_doors
from rules.grid.squares import Squares, listed
from rules.grid.terrain import is_square, on_board, terrain_at
from rules.grid.vista import Vista


def blocks_sight(board: Board, start: Point, end: Point) -> bool:
    return recalled(board, _blocks_line, start, end, "window")


def blocks_movement(board: Board, start: Point, end: Point) -> bool:
    return recalled(board, _blocks_line, start, end, "curtain")


def _blocks_line(board: Board, start: Point, end: Point, passes: WallKind) -> bool:
    return _blocks(board, (*spot(start), *spot(end)), passes)


def blocks_step(board: Board, square: Square, neighbour: Square, *, leaving: bool = False) -> bool:
    """Like `blocks_movement` between centres, but on squares a straight step may brush a door post.

    `leaving` is for a creature that stands there, which may step off a wall through its centre.
    """
    layout = layout_of(board)
    near = layout.near_steps.get(square)
    if near is None:
        near = layout.near_steps[square] = _near_steps(board, square)
    if _is_solid(board, square):
        return True
    if not near:
        return False
    line = (*layout.grid.middle(square), *layout.grid.middle(neighbour))
    met = _met(board, line, near, "curtain", leaving)
    if not met or (line[0] != line[2] and line[1] != line[3]) or not is_square(board):
        return bool(met)
    opened = open_doors(board)
    for number in near:
        if layout.names[number] in opened:
            door = layout.barriers.segments[number]
            met = _past_post(line, door[2:], _past_post(line, door[:2], met))
    return bool(met)


def squares_in_sight(board: Board, square: Square) -> Squares:
    if not on_board(board, square):
        return 0
    return vista_from(board, layout_of(board).grid.middle(square)).squares


def vista_from(board: Board, eye: Spot, *, lamp: int | None = None) -> Vista:
    """`lamp` is how far to look, in units, for a light that may hang on a wall."""
    layout = layout_of(board)
    if _is_solid(board, layout.grid.cell_at(eye)) and layout.grid.is_inside(eye):
        return Vista(layout.grid, layout.size, eye)
    return layout.occluders.vista(eye, open_doors(board), lamp)


def apparent_vista(board: Board, eye: Spot, *, lamp: int | None = None) -> Vista:
    """The vista as the walls' strokes give it, which owes nothing to where a wall was cut."""
    vista = vista_from(board, eye, lamp=lamp)
    layout, (west, north, east, south) = layout_of(board), vista.box
    if vista.horizon is None or not layout.has_kink((west - 2, north - 2, east + 2, south + 2)):
        return vista
    return layout.apparent_occluders.vista(eye, open_doors(board), lamp)


def visible_squares(board: Board, square: Square) -> frozenset[Square]:
    """Every square whose centre is in line of sight of this one's, itself included."""
    return frozenset(listed(board.size, squares_in_sight(board, square)))


def _is_solid(board: Board, square: Square) -> bool:
    return terrain_at(board, square) == "#" and on_board(board, square)


def _near_steps(board: Board, square: Square) -> list[int]:
    x, y = layout_of(board).grid.middle(square)
    return layout_of(board).barriers.close_to((x - UNIT, y - UNIT, x + UNIT, y + UNIT))


def _blocks(board: Board, line: Segment, passes: WallKind) -> bool:
    # Only the outline of solid ground is filed, so a line within it is judged here.
    layout = layout_of(board)
    grid, start, end = layout.grid, line[:2], line[2:]
    first, last = grid.cell_at(start), grid.cell_at(end)
    in_rock = _is_solid(board, first) or _is_solid(board, last)
    if in_rock and (first != last or not (grid.is_inside(start) and grid.is_inside(end))):
        return True
    return bool(_met(board, line, layout.barriers.along(line), passes))


def _met(
    board: Board, line: Segment, numbers: list[int], passes: WallKind, leaving: bool = False
) -> list[Segment]:
    """Those of the barriers that block the line."""
    layout = layout_of(board)
    segments = layout.barriers.segments
    met, on_door = [], False
    for number in numbers:
        if touches(line, segment := segments[number]):
            kind = layout.kind_of(name := layout.names[number])
            if kind == "door":
                on_door = on_door or holds(segment, line[:2])
                if board.walls[name].state == "open":
                    continue
            if kind != passes:
                met.append(segment)
    if on_door or leaving:
        return [other for other in met if not holds(other, line[:2]) or runs_along(line, other)]
    return met


def _past_post(line: Segment, post: Spot, met: list[Segment]) -> list[Segment]:
    """Leave out the jambs at a post that the step brushes. With one on each side, it crosses."""
    if not holds(line, post):
        return met
    jambs = [other for other in met if holds(other, post)]
    sides = [side_of(line, end) for jamb in jambs for end in (jamb[:2], jamb[2:])]
    if not jambs or min(sides) < 0 < max(sides) or any(runs_along(line, jamb) for jamb in jambs):
        return met
    return [other for other in met if other not in jambs]
