"""The last scene's plan, in squares. Both the board and the picture are made from it."""

import math

from rules.host import Light
from vtt.campaigns.demo.plans import (
    FIRE,
    SPORES,
    FloorPlan,
    arc,
    centre,
    corners,
    path,
    squares,
    within,
)

NAME = "The Sunken Choir"
SIZE = 24, 15

LANDING = 1, 4, 6, 11
NAVE = 6, 2, 17, 13
AISLES = (6, 2, 17, 4), (6, 11, 17, 13)
STAIRS_UP = 2, 4, 4, 6
APSE, APSE_RADIUS = (19, 7.5), math.hypot(2, 3.5)
FONT = 20.5, 7.5

WALLS = (
    path("6,7 6,2 17,2 17,4"),
    path("6,8 6,13 17,13 17,11"),
    path("6,4 1,4 1,11 6,11"),
    arc(APSE, APSE_RADIUS, math.atan2(3.5, -2), 12),
)
DOORS = (((6, 7), (6, 8)),)

PEWS = squares("9,4 11,4 13,4 9,9 13,9")
"""Each runs on into the square to its south."""
PILLARS = squares("8,3 12,3 15,3 8,11 12,11 15,11")
BRAZIERS = squares("4,9 16,4 16,10")
RUBBLE = squares("11,9 11,10 1,10 7,4")
CHEST = 20, 4
CANDLES = path("21.9,5.9 21.9,9.1 19.6,10.8 18.2,4.3 6.6,5.6 6.6,9.4")
MUSHROOMS = path("1.7,7.4 10.4,4.5 14.4,10.6")

LIGHTS = (
    *(Light(centre(square), 28, FIRE) for square in BRAZIERS),
    *(Light(point, 18, FIRE) for point in CANDLES),
    *(Light(point, 18, SPORES) for point in MUSHROOMS),
    Light(FONT, 35, SPORES),
)
PLAN = FloorPlan(SIZE, (*WALLS, *DOORS), PILLARS, LIGHTS)
TERRAIN = {
    "w": [*(cell for box in AISLES for cell in sorted(within(corners(box)))), (20, 7)],
    "~": RUBBLE,
    "o": [*PILLARS, *BRAZIERS, *PEWS, *((x, y + 1) for x, y in PEWS)],
}
