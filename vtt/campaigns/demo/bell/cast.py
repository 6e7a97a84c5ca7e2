"""Who and what is in each scene, as the creatures, things and regions of a scenario."""

from typing import Any

from vtt.campaigns.demo.bell import toll_house, vault
from vtt.campaigns.demo.staging import chest

LEVEL = 3
PARTY = {"Fighter": (5, 7), "Wizard": (3, 7), "Rogue": (5, 9), "Cleric": (4, 8)}
"""In the order of their turns."""

_TOLL = {
    "name": "Toll the Bell",
    "cost": "legendary",
    "text": "The bell sounds by itself. Enemies within 15 ft of the Bellringer reel from the note.",
    "aim": {"at": "emanation", "size": 15, "affects": "enemies"},
    "save": {"ability": "con", "dc": 12},
    "outcomes": [{"do": "damage", "dice": "1d10", "type": "thunder"}],
}
_ROPE = {
    "name": "Bell Rope",
    "cost": "legendary",
    "text": "A rope uncoils from the dark, and hauls one creature 15 ft towards him.",
    "aim": {"range": 30, "sight": True},
    "save": {"ability": "str", "dc": 12},
    "outcomes": [{"do": "push", "feet": 15, "pull": True}],
}
_BELLRINGER = {
    "name": "The Bellringer",
    "portrait": "icon:warlock-hood",
    "type": "undead",
    "challenge": "4",
    "xp": 1100,
    "level": 3,
    "ac": 14,
    "max_health": 84,
    "darkvision": 60,
    "abilities": {"str": 16, "dex": 12, "con": 14, "wis": 15},
    "resistances": {"thunder": "immune", "radiant": "vulnerable"},
    "attacks": 2,
    "legendary": 2,
    "casting": {"ability": "wis", "slots": [2, 1]},
    "weapons": [{"name": "Clapper", "bonus": 5, "damage": "1d10+3", "type": "bludgeoning"}],
    "spells": ["Chill Touch", "Thunderwave", "Shield", "Shatter"],
    "features": [_TOLL, _ROPE],
}


def _foe(id: str, at: tuple[int, int], monster: str, number: int = 0) -> dict[str, Any]:
    named = {"name": f"{monster} {number}", "alias": monster} if number else {}
    return {"id": id, "at": at, "side": "foes", "monster": monster, **named}


TOLL_HOUSE: dict[str, Any] = {
    "creatures": [
        _foe("lookout", (10, 7), "Goblin Warrior"),
        _foe("wolf", (10, 9), "Wolf"),
        _foe("chief", (14, 6), "Goblin Boss"),
        _foe("archer", (14, 10), "Goblin Warrior", 2),
    ],
    "things": [chest(toll_house.CHEST, "The tolls", {"Potion of Healing": 2, "Silver mark": 60})],
    "heights": toll_house.HEIGHTS,
    "regions": {
        "trap": {
            "name": "Swinging clapper",
            "cells": toll_house.TRAP,
            "once": True,
            "stop": True,
            "find_dc": 12,
            "text": "A cord snaps, and an iron clapper swings out of the dark at chest height.",
            "save": {"ability": "dexterity", "dc": 13, "half": True},
            "outcomes": [{"do": "damage", "dice": "2d6", "damage_type": "bludgeoning"}],
        }
    },
}

VAULT: dict[str, Any] = {
    "creatures": [
        {"id": "bellringer", "at": (16, 6), "side": "foes", **_BELLRINGER},
        _foe("sexton", (13, 7), "Skeleton"),
        _foe("verger", (13, 10), "Skeleton", 2),
        _foe("warden", (17, 10), "Skeleton", 3),
        _foe("beadle", (14, 5), "Skeleton", 4),
    ],
    "things": [
        chest(vault.CHEST, "The offerings", {"Longsword +1": 1, "Potion of Healing": 1, "Pearl": 3})
    ],
    "regions": {
        "door": {
            "name": "At the door",
            "cells": [(6, 7), (6, 8), (6, 9)],
            "once": True,
            "shown": "never",
            "text": "Violet light seeps under the door. Beyond it a great bell hums, unstruck.",
        }
    },
}
