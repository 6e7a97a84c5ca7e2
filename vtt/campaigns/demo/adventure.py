"""Sets The Stolen Bell up in a campaign, with its first fight already begun."""

from importlib.resources import files
from itertools import pairwise
from types import ModuleType
from typing import Any

from msgspec.structs import replace

from rules import Game, load_scenario, new_game
from rules.host import Wall, make_board, system_named, with_terrain
from vtt.accounts.models import Seat
from vtt.campaigns.demo import bell
from vtt.campaigns.demo.bell import cast, toll_house, vault
from vtt.campaigns.demo.plans import Box, corners, within
from vtt.campaigns.demo.scenes import add_drawn_scene
from vtt.campaigns.journal import store
from vtt.campaigns.journal.shapes import FiledPage
from vtt.table import service
from vtt.table.state import Note

NAME = "The Stolen Bell"
SYSTEM = "fifth"

_UPSTAIRS = {
    "guide": Note((2.5, 5.2), "Read the Journal first"),
    "pit": Note((12.5, 5.4), "Shove them in"),
}
_DOWNSTAIRS = {"rest": Note((3.5, 11.2), "Safe for a Short Rest")}


def set_up(seat: Seat) -> None:
    upper = _game(toll_house, cast.TOLL_HOUSE)
    above = add_drawn_scene(seat, toll_house.NAME, upper, notes=_UPSTAIRS)
    regions = cast.VAULT["regions"] | _stairs(vault.STAIRS, above.id)
    lower = _game(vault, cast.VAULT | {"regions": regions})
    below = add_drawn_scene(seat, vault.NAME, lower, notes=_DOWNSTAIRS)
    service.perform(seat, {"type": "show_scene", "scene": above.id})
    service.perform(seat, {"type": "edit_regions", "put": _stairs(toll_house.STAIRS, below.id)})
    heroes, foes = _bring_party(seat), [one["id"] for one in cast.TOLL_HOUSE["creatures"]]
    order = [*heroes[:2], *foes[:2], *heroes[2:], *foes[2:]]
    service.perform(seat, {"type": "start_combat", "order": order})
    guide = files(bell).joinpath("guide.md").read_text(encoding="utf-8")
    with store.locked(seat.campaign_id):
        store.add(seat.campaign_id, FiledPage(key=store.new_key(), title=NAME, markdown=guide))


def _game(place: ModuleType, contents: dict[str, Any]) -> Game:
    options = dict(system_named(SYSTEM).suggested)
    data = {"system": SYSTEM, "options": options, "map": list(place.SIZE), **contents}
    scenario = load_scenario(data)
    walls = [Wall(*ends) for line in place.WALLS for ends in pairwise(line)]
    walls += [Wall(start, end, "door") for start, end in place.DOORS]
    board = make_board(place.SIZE, walls, place.LIGHTS)
    for letter, cells in place.TERRAIN.items():
        board = with_terrain(board, cells, letter)
    board = replace(board, heights=scenario.board.heights, things=scenario.board.things)
    return new_game(scenario._replace(board=board), live=True)


def _stairs(box: Box, scene: str) -> dict[str, Any]:
    cells = sorted(within(corners(box)))
    region = {"name": "Stairs", "cells": cells, "shown": "always", "leads_to": {"scene": scene}}
    return {"stairs": region}


def _bring_party(seat: Seat) -> list[str]:
    """Makes four of the ready characters and places them. Gives their ids."""
    builder = system_named(SYSTEM).builder
    assert builder
    ready = {one.sheet["build"]["class"]: one for one in builder.ready(cast.LEVEL)}
    ids: list[str] = []
    for name, at in cast.PARTY.items():
        made = {"type": "make_character", "sheet": ready[name].sheet, **ready[name].belongings}
        service.perform(seat, made)
        (id,) = service.table_of(seat.campaign_id).characters.keys() - {*ids}
        service.perform(seat, {"type": "place_character", "character": id, "at": at})
        ids.append(id)
    return ids
