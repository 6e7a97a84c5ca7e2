"""Who and what is in the shrine and under it, as a game for each scene."""

from typing import Any

from msgspec.structs import replace

from rules import Game, load_scenario, new_game
from vtt.campaigns.demo import shrine
from vtt.campaigns.demo.depths import choir, cistern
from vtt.campaigns.demo.plans import squares
from vtt.campaigns.demo.staging import chest, from_bestiary, game_on, read_aloud

SYSTEM = "sightline"

# In the order of their turns. Brann is too far from any foe for a short charge, so moves. Kessa
# has a clear lane to the goblin. Ilya looks down the bridge, whose end is within 30 ft.
_SHRINE_CAST = (
    ("brann", "Brann the Shieldbearer", (8, 9)),
    ("kessa", "Kessa the Reaver", (9, 11)),
    ("ilya", "Ilya the Warden", (10, 10)),
    ("raider", "Orc raider", (21, 9)),
    ("oren", "Oren the Voidcaller", (6, 9)),
    ("goblin", "Goblin", (14, 11)),
    ("archer", "Goblin archer", (20, 12)),
    ("hooded", "Void priest", (28, 10)),
    ("lodger", "Ogre", (12, 2)),
)
FIRST_ORDER = [id for id, _, _ in _SHRINE_CAST if id != "lodger"]
"""The ogre is asleep, so that the fight can be won without finding him."""
_CISTERN_FOES = (
    ("pikeman", "Toll pikeman", (17, 7)),
    ("sniper", "Gallows sniper", (19, 3)),
    ("toad", "Gulper toad", (18, 10)),
    ("eel", "Storm eel", (15, 5)),
    ("drummer", "Goblin drummer", (19, 7)),
    ("bomber", "Goblin bomber", (18, 8)),
)
_CHOIR_FOES = (
    ("abbess", "Drowned abbess", (19, 7)),
    ("cantor", "Drowned pilgrim", (12, 5)),
    ("thurifer", "Drowned pilgrim", (12, 9)),
    ("verger", "Skeleton", (15, 5)),
    ("light", "Bog light", (14, 12)),
)


def games() -> dict[str, Game]:
    """By the name of each scene, in the order in which they are played."""
    below = {cistern: _in_the_cistern(), choir: _in_the_choir()}
    return {shrine.NAME: _shrine()} | {
        place.NAME: game_on(place, contents | {"system": SYSTEM})
        for place, contents in below.items()
    }


def _shrine() -> Game:
    """The cast is there from the start, so that the log opens with the fight."""
    offerings = chest(shrine.CHESTS[0], "The offerings", {"Sentry's lens": 1, "Gold": 80})
    contents = {"creatures": from_bestiary(_SHRINE_CAST), "things": [offerings]}
    scenario = load_scenario({"system": SYSTEM, "map": list(shrine.SIZE), **contents})
    board = replace(shrine.board(), things=scenario.board.things)
    return new_game(scenario._replace(board=board), live=True)


def _in_the_cistern() -> dict[str, Any]:
    wages = {"Boots of the bull": 1, "Healing draught": 2, "Holy water": 3, "Gold": 45}
    trap = {
        "name": "Sluice blade",
        "cells": cistern.TRAP,
        "who": "anybody",
        "found_by": ["foes"],
        "stop": True,
        "find_dc": 12,
        "text": "A flagstone sinks, and an iron sluice drops from the roof like an axe.",
        "save": {"ability": "dexterity", "dc": 13, "half": True},
        "outcomes": [{"do": "damage", "dice": "2d6", "damage_type": "slashing"}],
    }
    approach = (
        "A drum beats behind the doors, over the sound of rising water. On the north side of the "
        "passage, somebody's bones lie in two neat halves."
    )
    return {
        "creatures": from_bestiary(_CISTERN_FOES),
        "things": [chest(cistern.CHEST, "The hirelings' wages", wages)],
        "regions": {"trap": trap, "approach": read_aloud(squares("5,7 5,8"), approach)},
    }


def _in_the_choir() -> dict[str, Any]:
    relics = {"Octopus gauntlets": 1, "Healing draught": 2, "Pearl": 5, "Gold": 120}
    singing = (
        "Water runs out under the door. Beyond it a woman is leading a hymn, and her choir does "
        "not stop to breathe. While she sings, the river will go on rising."
    )
    # The ending, for heroes who have no GM to tell it. It is true whether or not she has fallen.
    promise = (
        "Words are cut over the reliquary: “When our abbess is silent, the font shall drain and "
        "the river keep its bed.” Once her hymn is ended, the village is saved."
    )
    return {
        "creatures": from_bestiary(_CHOIR_FOES),
        "things": [chest(choir.CHEST, "The reliquary", relics)],
        "regions": {
            "door": read_aloud(squares("5,6 5,7 5,8"), singing),
            "ending": read_aloud(squares("19,4 19,5 20,5 21,5"), promise),
        },
    }
