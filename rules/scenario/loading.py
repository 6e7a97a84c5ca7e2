"""Reading a scenario. Each fault is reported with its place and its field."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NamedTuple, get_args

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from rules.engine.options import read_options
from rules.engine.system import system_named
from rules.gm.regions import read_regions
from rules.gm.zones import read_zones
from rules.grid import make_board, with_terrain
from rules.grid.board import Board, GridKind, Height, Light, Square, Terrain, Thing, Wall
from rules.grid.building import MOST_LIGHTS, MOST_SQUARES, MOST_WALLS, with_things
from rules.grid.heights import with_heights
from rules.grid.things import MOST_THINGS
from rules.reading import ReadingError, convert, read_json
from rules.reading.json_text import line_of
from rules.scenario.creatures import Standing, read_creature
from rules.state.creature import Creature
from rules.state.game import MOST_CREATURES
from rules.state.options import BaseOptions
from rules.state.regions import Region, Regions
from rules.state.sheet import Name
from rules.state.systems import default_system
from rules.state.zones import Zone, Zones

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
    heights: Annotated[list[tuple[int, int, Height]], Meta(max_length=MOST_SQUARES**2)] = []
    things: Annotated[list[Thing], Meta(max_length=MOST_THINGS)] = []
    regions: Regions = {}
    zones: Zones = {}
    dark: bool = False
    grid: GridKind = "squares"
    grid_lines: bool = True
    system: Name = field(default_factory=default_system)
    options: dict[str, Any] = {}
    combat: bool = True
    dice: tuple[int, ...] | None = None
    commands: tuple[Any, ...] = ()
    format: int = FORMAT
    name: str = ""
    about: Any = None
    expect: Any = None


class Scenario(NamedTuple):
    name: str
    options: BaseOptions
    board: Board
    creatures: tuple[tuple[Creature, Standing], ...]
    combat: bool
    dice: tuple[int, ...] | None
    commands: tuple[Any, ...]
    system: str
    regions: tuple[tuple[str, Region], ...] = ()
    zones: tuple[tuple[str, Zone], ...] = ()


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
    try:
        system = system_named(file.system)
    except ReadingError as error:
        raise ReadingError(error.problem, at("system")) from None
    if file.grid not in system.grids:
        raise ReadingError(system.why_not_on(file.grid), at("grid"))
    options = read_options(system, file.options, at("options"))
    _check_unique([wall.id for wall in file.walls], at("walls"))
    board = make_board(_ground(file.map, at("map")), file.walls, file.lights, file.dark)
    board = replace(board, grid=file.grid, grid_lines=file.grid_lines)
    creatures = tuple(
        read_creature(system, entry, serial, options, board, at(f"creatures[{serial}]"))
        for serial, entry in enumerate(file.creatures)
    )
    _check_unique([creature.id for creature, _ in creatures], at("creatures"))
    _check_unique([thing.id for thing in file.things], at("things"))
    board = with_terrain(with_things(board, file.things), file.smoke, "s")
    board = with_heights(board, {(x, y): feet for x, y, feet in file.heights})
    return Scenario(
        file.name,
        options,
        board,
        creatures,
        file.combat,
        file.dice,
        file.commands,
        system.name,
        tuple(read_regions(board, file.regions, at("regions")).items()),
        tuple(read_zones(system, board, file.zones, at("zones")).items()),
    )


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
