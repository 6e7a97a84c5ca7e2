"""Sets The Drowned Shrine up in a campaign: three scenes, with the first fight already begun."""

from typing import Any

from vtt.accounts.models import Seat
from vtt.campaigns.demo import depths, shrine
from vtt.campaigns.demo.depths import cast, choir, cistern
from vtt.campaigns.demo.plans import Box
from vtt.campaigns.demo.scenes import add_page, draw_pictures
from vtt.campaigns.demo.staging import stairs
from vtt.table import service
from vtt.table.state import Note

_LANDING = 3, 8
"""Clear of the stairs that lead back, in both lower scenes."""
_NOTES = {
    shrine.NAME: {
        "guardroom": Note((10.5, 2.2), "Asleep: add him in Turns"),
        "treasury": Note((21.5, 16.3), "Behind a secret door"),
        "guide": Note((4.5, 2.2), "Read the Journal first"),
    },
    cistern.NAME: {"landing": Note((3, 10.2), "Let the heroes advance here")},
    choir.NAME: {"landing": Note((3, 10.2), "Let the heroes advance here")},
}


def set_up(seat: Seat) -> None:
    pictures = draw_pictures(seat, (shrine.NAME,), (cistern.NAME, choir.NAME))
    top, middle, bottom = (
        service.add_scene(seat, name, game, pictures[name], notes=_NOTES[name]).id
        for name, game in cast.games().items()
    )
    ways = {
        bottom: {"up": stairs(choir.STAIRS_UP, middle)},
        middle: {
            "up": stairs(cistern.STAIRS_UP, top),
            "down": _way_down(cistern.STAIRS_DOWN, bottom, rank=3),
        },
        top: {"down": _way_down(shrine.STAIRS, middle, rank=2), "latch": _latch()},
    }
    for scene, put in ways.items():
        service.perform(seat, {"type": "edit_regions", "put": put}, scene=scene)
    commands: list[dict[str, Any]] = [
        {"type": "show_scene", "scene": top},
        {"type": "set_table", "tutorial": True},
        {"type": "start_combat", "order": cast.FIRST_ORDER},
    ]
    for command in commands:
        service.perform(seat, command)
    add_page(seat, "Why you are here", depths, "story.md", shared=True)
    add_page(seat, shrine.NAME, depths, "guide.md", shared=False)


def _way_down(box: Box, scene: str, rank: int) -> dict[str, Any]:
    """It does for the heroes what a GM would between fights, so that they need none."""
    way = {"scene": scene, "at": _LANDING}
    return stairs(box, scene) | {"leads_to": way, "rest": "long_rest", "milestone": rank}


def _latch() -> dict[str, Any]:
    """The way into the treasury for heroes who have no GM to reveal its door."""
    (door,) = (wall.id for wall in shrine.board().walls.values() if wall.secret)
    text = "The flagstone tilts, and a piece of the wall swings open."
    stone = {"name": "Loose flagstone", "cells": [shrine.LATCH], "once": True, "find_dc": 12}
    return stone | {"text": text, "doors": [door]}
