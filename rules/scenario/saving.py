"""A game as a scenario, to be shared or to report a fault with."""

from collections.abc import Mapping
from typing import Any

from rules.engine.effects import rounds_left
from rules.engine.options import read_options
from rules.engine.pools import pools_of
from rules.engine.system import system_of
from rules.grid import on_board
from rules.grid.heights import heights_of
from rules.scenario.creatures import SavedEffect
from rules.scenario.loading import FORMAT
from rules.state.creature import Creature
from rules.state.effects import BaseEffect, Effect
from rules.state.game import Game
from rules.state.order import in_initiative_order
from rules.state.regions import Region
from rules.state.storing import plain
from rules.state.systems import default_system
from rules.state.zones import Zone


def to_scenario(game: Game) -> dict[str, Any]:
    """The board and its creatures as they stand. A fight starts afresh from its first round."""
    board, system = game.board, system_of(game)
    rows = [list(row) for row in board.terrain]
    over_terrain = sorted((x, y) for x, y in board.smoke if rows[y][x] != ".")
    for x, y in board.smoke.difference(over_terrain):
        rows[y][x] = "s"
    is_open = all(letter == "." for row in rows for letter in row)
    preset = game.options.preset
    options = _differences(game.options, read_options(system, {"preset": preset}))
    extras = {
        "system": system.name != default_system() and system.name,
        "walls": [plain(wall) | {"kind": wall.kind} for _, wall in sorted(board.walls.items())],
        "lights": [plain(light) for _, light in sorted(board.lights.items())],
        "things": [plain(thing) for _, thing in sorted(board.things.items())],
        "smoke": plain(over_terrain),
        "heights": [[*at, feet] for at, feet in sorted(heights_of(board).items())],
        "regions": _on_the_map(game, game.regions),
        "zones": _on_the_map(game, game.zones),
        "dark": board.dark,
        "grid": board.grid != "squares" and board.grid,
    }
    return {
        "format": FORMAT,
        "map": [board.width, board.height] if is_open else ["".join(row) for row in rows],
        **{key: value for key, value in extras.items() if value},
        **({} if board.grid_lines else {"grid_lines": False}),
        "options": {"preset": preset, **options},
        "combat": game.combat is not None,
        "creatures": [
            _entry(game, one) for one in in_initiative_order(game, game.creatures.values())
        ],
    }


def _on_the_map(game: Game, areas: Mapping[str, Region | Zone]) -> dict[str, Any]:
    """Without the cells that a smaller map has left outside it."""
    return {
        id: plain(area) | {"cells": cells}
        for id, area in sorted(areas.items())
        if (cells := [list(cell) for cell in area.cells if on_board(game.board, cell)])
    }


def _differences(given: object, usual: object) -> dict[str, Any]:
    defaults = plain(usual)
    return {key: value for key, value in plain(given).items() if value != defaults[key]}


def _entry(game: Game, creature: Creature) -> dict[str, Any]:
    system = system_of(game)
    lasting = system.lasting(creature.conditions)
    lost = creature.conditions - lasting
    kept = [one for one in creature.effects if one.name not in lost]
    effects = [_terms(game, one) for one in kept if system.is_saved(one)]
    state = {
        "conditions": sorted(lasting - {effect.name for effect in kept}),
        "effects": plain(effects),
        "pools": {
            name: left for name, left in creature.pools.items() if name in pools_of(creature)
        },
        "death_turns": creature.death_turns,
        "altitude": creature.altitude,
        "turned": creature.turned,
        "hidden": creature.hidden,
        **{key: getattr(creature, key) for key in system.counts},
    }
    return {
        "id": creature.id,
        "side": creature.side,
        "at": list(creature.at),
        **_differences(creature.sheet, type(creature.sheet)(name=creature.id)),
        "health": creature.health,
        "max_health": creature.sheet.max_health,
        **{key: value for key, value in state.items() if value},
    }


def _terms(game: Game, effect: Effect) -> SavedEffect:
    shared = {name: getattr(effect, name) for name in BaseEffect.__struct_fields__}
    own = {name: one for name, one in plain(effect).items() if name not in Effect.__struct_fields__}
    source = effect.source if own else None
    return SavedEffect(**shared, rounds=rounds_left(game, effect), source=source, does=own)
