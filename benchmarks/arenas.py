"""Mixed parties on real maps, for the benchmarks of tactics."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

import rules
from rules.combat.way import Way
from rules.grid.board import Board, Square
from rules.host import system_named
from rules.state.storing import plain
from rules.tactics.ground import Flood, ground_of

Entry = dict[str, Any]


def as_scenario(board: Board) -> Entry:
    """By day, and with its doors shut."""
    return {"map": list(board.terrain), "walls": plain(list(board.walls.values()))}


@cache
def shrine() -> Entry:
    from vtt.campaigns.demo.shrine import board

    return as_scenario(board())


def starters(*names: str) -> list[Entry]:
    stock = {
        one["sheet"]["name"]: one["sheet"] for one in system_named("sightline").starter_bestiary()
    }
    return [stock[name] | {"health": stock[name]["max_health"]} for name in names]


def camps(ground: Entry, count: int, chance: Random) -> Iterator[list[Square]]:
    """Two huddles of places, in sight of each other and a walk of 50 to 70 ft apart."""
    walker = {"id": "walker", "side": "party", "at": [0, 0]}
    game = rules.new_game(rules.load_scenario(ground | {"creatures": [walker]}))
    mover = game.creatures["walker"]
    land = ground_of(game, mover, "walk", game.board)
    atlas, way = land.atlas, Way(game, mover, "walk", [mover.at])
    while True:
        start = chance.randrange(game.board.width), chance.randrange(game.board.height)
        around = Flood(land, atlas.cell(start))
        far = list(atlas.listed(around.within(70) & ~around.within(45) & atlas.sight[start]))
        if way.unfit(start) or not far:
            continue
        huddles = [Flood(land, atlas.cell(at)).within(10) for at in (start, chance.choice(far))]
        if all(cells.bit_count() >= 2 * count for cells in huddles):
            yield from (chance.sample(list(atlas.listed(cells)), count) for cells in huddles)
            return
