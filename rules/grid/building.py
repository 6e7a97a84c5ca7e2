"""Making a board, and changed copies of one."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2s

from msgspec.structs import replace

from rules.grid.board import Board, DoorState, GridKind, Light, Square, Thing, Wall
from rules.grid.geometry import point_of, spot
from rules.grid.heights import with_heights
from rules.grid.layout import share_layout
from rules.grid.terrain import on_board

MOST_SQUARES = 300
"""Along one side."""
MOST_WALLS = 50_000
MOST_LIGHTS = 500


def make_board(
    ground: Sequence[str] | Sequence[int],
    walls: Iterable[Wall] = (),
    lights: Mapping[str, Light] | Iterable[Light] = (),
    dark: bool = False,
    grid: GridKind = "squares",
) -> Board:
    """`ground` is rows of GRID-4 letters, or a width and a height."""
    rows = [row for row in ground if isinstance(row, str)]
    rows = rows or ["." * int(ground[0])] * int(ground[1])
    smoke = frozenset(
        (x, y) for y, row in enumerate(rows) if "s" in row for x, at in enumerate(row) if at == "s"
    )
    named: dict[str, Wall] = {}
    for wall in map(tidy_wall, walls):
        if wall.start != wall.end:
            name = wall.id or _name(wall.kind, (wall.start, wall.end), named)
            named[name] = wall if wall.id else replace(wall, id=name)
    lamps: dict[str, Light] = {}
    if isinstance(lights, Mapping):
        lamps.update(lights)
    else:
        for light in lights:
            lamps[_name("light", light.at, lamps)] = light
    terrain = tuple(row.replace("s", ".") for row in rows)
    return Board(len(rows[0]), len(rows), terrain, smoke, named, lamps, dark, grid)


def with_things(board: Board, things: Iterable[Thing]) -> Board:
    """The board with just those things. Any that has no id is given one."""
    named: dict[str, Thing] = {}
    for thing in things:
        name = thing.id or _name("thing", thing.at, named)
        named[name] = replace(thing, id=name)
    return replace(board, things=named)


def _name(kind: str, place: object, taken: Mapping[str, object]) -> str:
    """Drawn from the place, because a counter would tell players how many they have not seen."""
    name = base = f"{kind[0]}{blake2s(repr(place).encode(), digest_size=5).hexdigest()}"
    copies = 1
    while name in taken:
        copies += 1
        name = f"{base}-{copies}"
    return name


def tidy_wall(wall: Wall) -> Wall:
    """Its ends on whole units, and no door's state unless it is one."""
    start, end = point_of(spot(wall.start)), point_of(spot(wall.end))
    if wall.kind == "door":
        return Wall(start, end, "door", wall.id, wall.state, wall.secret)
    return Wall(start, end, wall.kind, wall.id)


def with_terrain(board: Board, squares: Iterable[Square], letter: str) -> Board:
    """`s` lays smoke over what is there, and `.` clears both."""
    chosen = {square for square in squares if on_board(board, square)}
    smoke, terrain = board.smoke, board.terrain
    if letter == "s":
        smoke = smoke if chosen <= smoke else smoke | chosen
    else:
        rows: dict[int, list[str]] = {}
        for x, y in chosen:
            if terrain[y][x] != letter:
                (rows.get(y) or rows.setdefault(y, list(terrain[y])))[x] = letter
        if rows:
            terrain = tuple("".join(rows[y]) if y in rows else row for y, row in enumerate(terrain))
        if letter == "." and chosen & smoke:
            smoke -= chosen
    if smoke is board.smoke and terrain is board.terrain:
        return board
    return share_layout(board, replace(board, terrain=terrain, smoke=smoke))


def with_door(board: Board, door: str, state: DoorState, secret: bool | None = None) -> Board:
    """Unless `secret` says otherwise, a door that has been swung is a secret no longer."""
    changed = replace(board.walls[door], state=state, secret=bool(secret))
    if changed == board.walls[door]:
        return board
    return share_layout(board, replace(board, walls={**board.walls, door: changed}))


def resized(board: Board, width: int, height: int) -> Board:
    """New ground is open. Walls and lights beyond the edge are kept, in case it moves out again."""
    rows = [*board.terrain, *[""] * height][:height]
    terrain = tuple(row[:width].ljust(width, ".") for row in rows)
    smoke = frozenset((x, y) for x, y in board.smoke if x < width and y < height)
    return with_heights(
        replace(board, width=width, height=height, terrain=terrain, smoke=smoke), {}
    )
