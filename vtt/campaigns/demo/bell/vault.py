"""The lower scene's plan, in squares. Both the board and the picture are made from it."""

import math

from rules.host import Light
from vtt.campaigns.demo.plans import FIRE, SPORES, VOID, FloorPlan, arc, centre, path, squares

NAME = "The Bell Vault"
SIZE = 24, 17

LANDING = 1, 5, 7, 12
PASSAGE = 7, 7, 10, 10
STAIRS = 2, 5, 4, 7
MIDDLE, RADIUS = (15.5, 8.5), math.hypot(6.5, 1.5)

_ROUND = arc(MIDDLE, RADIUS, math.atan2(1.5, -6.5), 16)
WALLS = (*map(path, ("7,8 7,5 1,5 1,12 7,12 7,9", "7,7 9,7", "7,10 9,10")), _ROUND)
DOORS = (((7, 8), (7, 9)),)

BELL = squares("15,8 14,8 16,8 15,7 15,9")
PILLARS = squares("12,5 18,5 12,11 18,11")
TOMBS = squares("15,3 14,12 16,12")
"""Each runs on into the square to its south."""
BRAZIERS = squares("5,10 10,6 10,10")
RUBBLE = squares("1,10 1,11 2,11 19,12 13,3")
CHEST = 21, 8
CANDLES = path("20.6,6.4 20.6,10.6 17.2,2.9 15.5,14.5")
MUSHROOMS = path("1.7,8.6 11.2,12.4")

LIGHTS = (
    *(Light(centre(square), 25, FIRE) for square in BRAZIERS),
    *(Light(point, 16, FIRE) for point in CANDLES),
    *(Light(point, 14, SPORES) for point in MUSHROOMS),
    Light(MIDDLE, 35, VOID),
)
PLAN = FloorPlan(SIZE, (*WALLS, *DOORS), PILLARS, LIGHTS)
TERRAIN = {
    "~": RUBBLE,
    "o": [*BELL, *PILLARS, *BRAZIERS, *TOMBS, *((x, y + 1) for x, y in TOMBS)],
}
