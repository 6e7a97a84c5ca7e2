"""Mixed parties on real maps."""

from collections.abc import Sequence
from random import Random
from typing import Any

import rules
from rules.grid.board import Square
from rules.host import system_named
from rules.state.storing import plain
from rules.tactics.ground import Flood, ground_of
from vtt.campaigns.demo import shrine

Entry = dict[str, Any]

_HEROES = (
    "Brann the Shieldbearer", "Kessa the Reaver", "Ilya the Warden", "Oren the Voidcaller",
    "Sister Maud", "Pip Underbough",
)  # fmt: skip
_MONSTERS = ("Orc raider", "Goblin", "Goblin archer", "Skeleton", "Grey wolf", "Void priest")
_CLASSES = ("fighter", "rogue", "cleric", "wizard", "ranger", "barbarian", "paladin", "sorcerer")
_FIFTH_MONSTERS = (
    "Goblin Warrior", "Hobgoblin Warrior", "Wolf", "Scout", "Cultist Fanatic", "Priest",
    "Bugbear Warrior", "Ghoul",
)  # fmt: skip


def demo_map() -> Entry:
    """By day, with its doors shut."""
    board = shrine.board()
    return {"map": list(board.terrain), "walls": plain(list(board.walls.values()))}


def companies(system: str) -> dict[str, list[Entry]]:
    """Those from whom a party is picked, by what they are."""
    if system == "fifth":
        return {
            "heroes": [{"class": name, "level": 5} for name in _CLASSES],
            "monsters": [{"monster": name} for name in _FIFTH_MONSTERS],
        }
    sheets = (one["sheet"] for one in system_named(system).starter_bestiary())
    stock = {one["name"]: one | {"health": one["max_health"]} for one in sheets}
    return {
        "heroes": [stock[name] for name in _HEROES],
        "monsters": [stock[name] for name in _MONSTERS],
    }


def camps(ground: Entry, count: int, chance: Random) -> list[list[Square]]:
    """Two huddles of places, in sight of each other and a walk of 50 to 70 ft apart."""
    walker = {"id": "walker", "side": "party", "at": [0, 0]}
    game = rules.new_game(rules.load_scenario(ground | {"creatures": [walker]}))
    land = ground_of(game, game.creatures["walker"], "walk", game.board)
    atlas = land.atlas
    while True:
        start = chance.randrange(game.board.width), chance.randrange(game.board.height)
        around = Flood(land, atlas.cell(start), inward=True)
        if far := list(atlas.listed(around.within(70) & ~around.within(45) & atlas.sight[start])):
            middles = map(atlas.cell, (start, chance.choice(far)))
            huddles = [list(atlas.listed(Flood(land, one).within(10))) for one in middles]
            if all(len(cells) >= 2 * count for cells in huddles):
                return [chance.sample(cells, count) for cells in huddles]


def mirror(
    ground: Entry, party: Sequence[Entry], places: Sequence[Sequence[Square]], *, first: str
) -> Entry:
    """A scenario of the party against its copy, whose members take turns alternately."""
    sides = [
        [
            entry | {"id": f"{side}{number}", "side": side, "at": camp[number]}
            for number, entry in enumerate(party)
        ]
        for side, camp in zip(("party", "foes"), places, strict=True)
    ]
    pairs = zip(*(sides if first == "party" else sides[::-1]), strict=True)
    return ground | {"creatures": [entry for pair in pairs for entry in pair]}
