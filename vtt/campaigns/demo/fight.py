"""The demo's cast, set on its map with the fight already begun."""

from typing import Any

import msgspec

from rules import Game, load_scenario, new_game
from vtt.accounts.models import Seat
from vtt.campaigns.bestiary.store import starter
from vtt.campaigns.demo import shrine
from vtt.campaigns.demo.scenes import add_drawn_scene
from vtt.table import service

SYSTEM = "sightline"

# In the order of their turns. Brann is too far from any foe for a short charge, so moves. Kessa
# has a clear lane to the goblin. Ilya looks down the bridge, whose end is within 30 ft.
CAST = (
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
_ASLEEP = "lodger"
"""Out of the order, so that the fight can be won without finding him."""
_NOTES = {
    "guardroom": {"at": (10.5, 2.2), "text": "Asleep: add him in Turns"},
    "treasury": {"at": (21.5, 16.3), "text": "Behind a secret door"},
}


def set_up(seat: Seat) -> None:
    scene = add_drawn_scene(seat, shrine.NAME, _game())
    commands: list[dict[str, Any]] = [
        {"type": "show_scene", "scene": scene.id},
        {"type": "edit_notes", "put": _NOTES},
        {"type": "set_table", "tutorial": True},
        {"type": "start_combat", "order": [key for key, _, _ in CAST if key != _ASLEEP]},
    ]
    for command in commands:
        service.perform(seat, command)


def _game() -> Game:
    """The cast is there from the start, so that the log opens with the fight."""
    stock = {item.sheet.name: item for item in starter(SYSTEM)}
    creatures = [
        {"id": key, "at": at, "side": stock[name].side, **msgspec.to_builtins(stock[name].sheet)}
        for key, name, at in CAST
    ]
    for creature in creatures:
        creature["health"] = creature["max_health"]
    scenario = load_scenario({"system": SYSTEM, "map": list(shrine.SIZE), "creatures": creatures})
    return new_game(scenario._replace(board=shrine.board()), live=True)
