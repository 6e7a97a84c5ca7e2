"""The parts of a demo's scenario: creatures, chests and regions, and a game on a floor plan."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from types import ModuleType
from typing import Any

from msgspec.structs import replace

from rules import Game, load_scenario, new_game
from rules.host import Square, Wall, make_board, system_named, with_terrain
from vtt.campaigns.demo.plans import Box, centre, corners, within

Entry = dict[str, Any]


def from_bestiary(cast: Iterable[tuple[str, str, Square]]) -> list[Entry]:
    """Our own game's creatures, each from an id, a name and a place. Namesakes are numbered."""
    stock = {item["sheet"]["name"]: item for item in system_named("sightline").starter_bestiary()}
    entries, met = [], Counter[str]()
    for id, name, at in cast:
        item, met[name] = stock[name], met[name] + 1
        entry = {"id": id, "at": at, "side": item["side"], "health": item["sheet"]["max_health"]}
        numbered = {"name": f"{name} {met[name]}", "alias": name} if met[name] > 1 else {}
        entries.append(entry | item["sheet"] | numbered)
    return entries


def chest(at: Square, name: str, loot: dict[str, int]) -> Entry:
    items = [{"name": item, "count": count} for item, count in loot.items()]
    thing = {"id": "chest", "name": name, "at": centre(at), "look": "icon:chest", "blocks": True}
    return thing | {"loot": items}


def read_aloud(cells: Sequence[Square], text: str) -> Entry:
    """A region that says something to the first hero who enters it."""
    return {"name": "Read aloud", "cells": cells, "once": True, "shown": "never", "text": text}


def stairs(box: Box, scene: str) -> Entry:
    cells = sorted(within(corners(box)))
    return {"name": "Stairs", "cells": cells, "shown": "always", "leads_to": {"scene": scene}}


def game_on(place: ModuleType, contents: Entry) -> Game:
    """`place` has a scene's plan, and `contents` is the rest of its scenario."""
    scenario = load_scenario({"map": list(place.SIZE), **contents})
    walls = [Wall(*ends) for line in place.WALLS for ends in pairwise(line)]
    walls += [Wall(start, end, "door") for start, end in place.DOORS]
    board = make_board(place.SIZE, walls, place.LIGHTS)
    for letter, cells in place.TERRAIN.items():
        board = with_terrain(board, cells, letter)
    board = replace(board, heights=scenario.board.heights, things=scenario.board.things)
    return new_game(scenario._replace(board=board), live=True)
