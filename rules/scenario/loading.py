"""Reading a scenario. Each fault is reported with its place and its field."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NamedTuple, get_args

from msgspec import Meta, Struct

from rules.grid import make_board, on_board, with_terrain
from rules.grid.board import Board, Light, Square, Terrain, Wall
from rules.grid.building import MOST_LIGHTS, MOST_SQUARES, MOST_WALLS
from rules.options.reading import read_options
from rules.reading import ReadingError, convert, no_such, read_json, read_sheet
from rules.reading.json_text import line_of
from rules.state.creature import Creature
from rules.state.footprint import box
from rules.state.game import MOST_CREATURES
from rules.state.options import Options
from rules.state.sheet import Amount, ConditionName, Name, Sheet

FORMAT = 1
_LETTERS = frozenset(get_args(Terrain))


class ScenarioError(ReadingError):
    """A scenario cannot be read."""


class _File(Struct, forbid_unknown_fields=True):
    map: list[Any]
    creatures: Annotated[list[dict[str, Any]], Meta(max_length=MOST_CREATURES)]
    walls: Annotated[list[Wall], Meta(max_length=MOST_WALLS)] = []
    lights: Annotated[list[Light], Meta(max_length=MOST_LIGHTS)] = []
    smoke: Annotated[list[Square], Meta(max_length=MOST_SQUARES**2)] = []
    dark: bool = False
    options: dict[str, Any] = {}
    combat: bool = True
    dice: tuple[int, ...] | None = None
    commands: tuple[Any, ...] = ()
    format: int = FORMAT
    name: str = ""
    about: Any = None
    expect: Any = None


class Standing(Struct, frozen=True, omit_defaults=True):
    """The keys of a creature's entry that are not part of its sheet."""

    id: Name
    side: Name
    at: Square
    health: Amount | None = None
    conditions: tuple[ConditionName, ...] = ()
    death_turns: Amount | None = None
    turned: bool = False
    hidden: bool = False


_CREATURE_KEYS = frozenset(Standing.__struct_fields__ + Sheet.__struct_fields__)


class Scenario(NamedTuple):
    name: str
    options: Options
    board: Board
    creatures: tuple[tuple[Creature, Standing], ...]
    combat: bool
    dice: tuple[int, ...] | None
    commands: tuple[Any, ...]


@contextmanager
def located(data: object) -> Iterator[None]:
    """Turns a `ReadingError` into a `ScenarioError`, with its line if `data` is a file's bytes."""
    try:
        yield
    except ReadingError as error:
        line = error.line
        if line is None and error.place and isinstance(data, bytes):
            line = line_of(data, error.place)
        raise ScenarioError(error.problem, error.place, line) from None


def load_scenario(data: bytes | dict[str, Any]) -> Scenario:
    """Reads a scenario from a file's bytes or from plain data, or raises `ScenarioError`."""
    with located(data):
        return read_scenario(read_json(data) if isinstance(data, bytes) else data)


def read_scenario(data: object, place: str = "") -> Scenario:
    def at(path: str) -> str:
        return f"{place}.{path}".lstrip(".")

    if isinstance(data, dict) and type(version := data.get("format")) is int and version > FORMAT:
        raise ReadingError("this scenario comes from a newer version of Sightline", at("format"))
    file = convert(data, _File, place)
    options = read_options(file.options, at("options"))
    _check_unique([wall.id for wall in file.walls], at("walls"))
    board = make_board(_ground(file.map, at("map")), file.walls, file.lights, file.dark)
    creatures = tuple(
        _creature(entry, serial, options, board, at(f"creatures[{serial}]"))
        for serial, entry in enumerate(file.creatures)
    )
    _check_unique([creature.id for creature, _ in creatures], at("creatures"))
    board = with_terrain(board, file.smoke, "s")
    return Scenario(file.name, options, board, creatures, file.combat, file.dice, file.commands)


def _check_unique(ids: list[str], place: str) -> None:
    seen = set()
    for index, id in enumerate(ids):
        if id and id in seen:
            raise ReadingError(f'"{id}" is used twice', f"{place}[{index}].id")
        seen.add(id)


def _ground(given: list[Any], place: str) -> list[str] | tuple[int, int]:
    if not given:
        raise ReadingError("expected rows of terrain letters, or [width, height]", place)
    rows = convert(given, list[str], place) if isinstance(given[0], str) else None
    size = (len(rows[0]), len(rows)) if rows else convert(given, tuple[int, int], place)
    if not all(1 <= side <= MOST_SQUARES for side in size):
        limit = f"a scene is from 1 × 1 to {MOST_SQUARES} × {MOST_SQUARES} squares"
        raise ReadingError(limit, place)
    for y, row in enumerate(rows or ()):
        if len(row) != size[0]:
            problem = f"this row has {len(row)} squares, but the first has {size[0]}"
            raise ReadingError(problem, f"{place}[{y}]")
        if odd := set(row) - _LETTERS:
            problem = f"{min(odd)!r} is not a terrain letter: use {' '.join(get_args(Terrain))}"
            raise ReadingError(problem, f"{place}[{y}]")
    return rows or size


def _creature(
    entry: dict[str, Any], serial: int, options: Options, board: Board, place: str
) -> tuple[Creature, Standing]:
    for key in entry:
        if key not in _CREATURE_KEYS:
            raise ReadingError(no_such("field", key, _CREATURE_KEYS), place)
    standing = convert(entry, Standing, place)
    given = {key: value for key, value in entry.items() if key not in Standing.__struct_fields__}
    sheet = read_sheet({"name": standing.id, "max_health": standing.health or 10} | given, place)
    if (standing.health or 0) > sheet.max_health:
        raise ReadingError("cannot be more than max_health", f"{place}.health")
    creature = Creature(
        id=standing.id,
        side=standing.side,
        at=standing.at,
        sheet=sheet,
        health=standing.health or min(10, sheet.max_health),
        serial=serial,
        turned=standing.turned,
        hidden=standing.hidden,
    )
    x0, y0, x1, y1 = box(options, creature)
    if not on_board(board, (x0, y0)) or not on_board(board, (x1, y1)):
        problem = f"{sheet.name} does not fit on the {board.width} × {board.height} map there"
        raise ReadingError(problem, f"{place}.at")
    return creature, standing
