"""Reading a creature's entry in a scenario."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.engine.effects import MOST_EFFECTS
from rules.engine.pools import pools_of
from rules.engine.sheets import read_condition, read_sheet
from rules.engine.system import System
from rules.grid import on_board
from rules.grid.board import Board, Square
from rules.grid.grids import grid_of
from rules.reading import ReadingError, convert, no_such
from rules.state.creature import Creature
from rules.state.effects import BaseEffect, Effect, EffectTerms
from rules.state.footprint import squares
from rules.state.height import Altitude
from rules.state.options import BaseOptions
from rules.state.sheet import Amount, Name


class SavedEffect(EffectTerms, frozen=True, kw_only=True):
    """An effect in a scenario."""

    source: Name | None = None
    """The creature that gave it."""
    does: dict[str, Any] = {}
    """The fields that its system adds to an effect."""

    def whole(self, system: System, place: str = "") -> Effect:
        """As it is outside combat, or a `ReadingError`."""
        for key in self.does.keys() & Effect.__struct_fields__:
            raise ReadingError(f'"{key}" does not belong here', place)
        effect: Effect = convert(self.does | {"name": self.name}, system.effect, place)
        shared = {name: getattr(self, name) for name in BaseEffect.__struct_fields__}
        return replace(effect, **shared, source=self.source, round=self.rounds and self.rounds + 1)


class Standing(Struct, frozen=True, omit_defaults=True):
    """The keys of a creature's entry that are not part of its sheet."""

    id: Name
    side: Name
    at: Square
    health: Amount | None = None
    conditions: Annotated[tuple[Name, ...], Meta(max_length=MOST_EFFECTS)] = ()
    effects: Annotated[tuple[SavedEffect, ...], Meta(max_length=MOST_EFFECTS // 2)] = ()
    pools: dict[Name, Amount] = {}
    death_turns: Amount | None = None
    altitude: Altitude = 0
    turned: bool = False
    hidden: bool = False


def read_creature(
    system: System,
    entry: dict[str, Any],
    serial: int,
    options: BaseOptions,
    board: Board,
    place: str,
) -> tuple[Creature, Standing]:
    try:
        entry = dict(system.sheet_entry(entry))
    except ReadingError as error:
        raise ReadingError(error.problem, f"{place}.{error.place}".rstrip(".")) from None
    counts: dict[str, Any] = {
        key: convert(entry.pop(key, 0), Amount, f"{place}.{key}") for key in system.counts
    }
    keys = Standing.__struct_fields__ + system.sheet.__struct_fields__ + system.counts
    for key in entry:
        if key not in keys:
            raise ReadingError(no_such("field", key, keys), place)
    standing = convert(entry, Standing, place)
    named = enumerate(standing.conditions)
    conditions = (read_condition(system, name, f"{place}.conditions[{n}]") for n, name in named)
    standing = replace(standing, conditions=tuple(conditions))
    given = {key: value for key, value in entry.items() if key not in Standing.__struct_fields__}
    usual = {"name": standing.id, "max_health": standing.health or 10}
    sheet = read_sheet(system.sheet, usual | given, place)
    creature = system.creature(
        id=standing.id,
        side=standing.side,
        at=standing.at,
        sheet=sheet,
        health=standing.health or min(10, sheet.max_health),
        serial=serial,
        altitude=standing.altitude,
        turned=standing.turned,
        hidden=standing.hidden,
        pools=standing.pools,
        **counts,
    )
    effects = []
    for index, saved in enumerate(standing.effects):
        at = f"{place}.effects[{index}].does"
        effects.append(saved.whole(system, at))
        system.check_effect(effects[-1], at)
    most = max(sheet.max_health, replace(creature, effects=tuple(effects)).max_health)
    if (standing.health or 0) > most:
        raise ReadingError("cannot be more than max_health", f"{place}.health")
    for name in standing.pools.keys() - pools_of(creature):
        raise ReadingError(no_such("pool", name, pools_of(creature)), f"{place}.pools")
    grid = grid_of(board.grid, options.diagonals, options.footprints)
    if not all(on_board(board, square) for square in squares(grid, creature)):
        problem = f"{sheet.name} does not fit on the {board.width} × {board.height} map there"
        raise ReadingError(problem, f"{place}.at")
    return creature, standing
