"""The Drowned Shrine's plan, in squares. Both the board and the picture are made from it."""

import math
from itertools import pairwise

from rules.host import Board, Light, Wall, make_board, with_terrain
from vtt.campaigns.demo.plans import (
    DAY,
    FIRE,
    SPORES,
    VOID,
    FloorPlan,
    arc,
    centre,
    corners,
    path,
    squares,
    within,
)

NAME = "The Drowned Shrine"
SIZE = 32, 20

HALL = 8, 5, 23, 15
GUARDROOM = 9, 1, 15, 5
CRYPT = 9, 15, 15, 19
TREASURY = 20, 15, 25, 19
CHANNEL = 16, 5, 19, 15
BRIDGE = 16, 9, 19, 11
STAIRS = 26, 6.1, 27, 7.4
SANCTUM, SANCTUM_RADIUS = (26.5, 10), math.hypot(3.5, 2)

CAVE_NORTH = path("8,8 7.1,7.3 6.8,5.9 6,4.6 4.6,3.8 3,4.1 1.8,5.2 1.2,6.9 1.7,8.2 1.2,9 0,9")
CAVE_SOUTH = path(
    "0,11 1.2,11 1.7,11.9 1,13.4 1.2,15.3 2.4,16.8 4.3,17.2 6,16.2 6.9,14.4 7.1,12.8 8,12"
)
GROTTO = path(
    "16,5 15.9,3.4 16.3,1.8 17.6,0.8 19.4,0.7 21,1.1 23,0.7 25,0.9"
    " 26.3,2 25.9,3.4 24,4.1 22,3.9 20.1,4.1 19,5"
)
SHORE = path("21.4,1.05 22.2,1.5 22.7,2.1 22.7,2.8 22.2,3.4 21.2,3.95")
GROTTO_POOL = GROTTO[:6] + SHORE + GROTTO[-2:]
OUTFLOW_WEST = path("16,15 16.2,16.8 15.8,18.4 16.2,20")
OUTFLOW_EAST = path("18.9,20 19.2,18.3 18.8,16.6 19,15")
CHASM = path(
    "1.2,14.7 2.1,14.1 2.9,14.2 3.5,13.8 4.3,14.1 5,14.9"
    " 6.2,15.2 6.4,15.6 6,16.2 4.3,17.2 2.4,16.8 1.2,15.3"
)
_APSE = arc(SANCTUM, SANCTUM_RADIUS, math.atan2(2, -3.5), 12)

ROCK_WALLS = CAVE_NORTH, CAVE_SOUTH, GROTTO, OUTFLOW_WEST, OUTFLOW_EAST
BUILT_WALLS = (
    *map(path, ("8,8 8,5 11,5", "12,5 16,5", "19,5 23,5 23,8", "9,5 9,1 15,1 15,5")),
    *map(path, ("8,12 8,15 12,15", "13,15 16,15", "19,15 21,15", "22,15 23,15 23,12")),
    *map(path, ("9,15 9,19 15,19 15,15", "20,15 20,19 25,19 25,15 23,15")),
    _APSE,
)
DOORS = ((11, 5), (12, 5)), ((12, 15), (13, 15))
SECRET_DOOR = (21, 15), (22, 15)
LATCH = 21, 14
GRATES = ((16, 5), (19, 5)), ((16, 15), (19, 15))

PILLARS = squares("10,7 14,7 10,12 14,13 21,7 21,12")
BRAZIERS = squares("19,8 19,11 15,8")
BARRELS = squares("9,1 14,4 8,5")
CRATES = squares("10,1 14,1 22,14 2,12")
TABLE = squares("9,3 10,3")
TOMBS = squares("10,17 12,17 14,17")
"""Each runs on into the square to its south."""
ALTAR = squares("29,9 29,10")
CHESTS = squares("23,18 24,16")
CAMPFIRE = 4, 7
RUBBLE = squares("12,6 13,6 13,5 14,5 8,13 8,14 9,14 15,12 20,13 20,14 22,5 5,12 6,13 9,15")
TORCHES = path("10,5.33 11,14.67 21,5.33 22.67,13.5 13,1.33 22,18.67")
CANDLES = path("11.5,18.5 13.5,18.5 29.5,8.4 29.5,11.6 25,6.9 28,6.9 25,13.1 28,13.1")
MUSHROOMS = path("24.6,1.8 23.6,3.3 17,1.9 2.4,5.6 5.5,5")

LIGHTS = (
    *(Light(centre(square), 30, FIRE) for square in (*BRAZIERS, CAMPFIRE)),
    *(Light(point, 30, FIRE) for point in TORCHES),
    *(Light(point, 12, FIRE) for point in CANDLES),
    *(Light(point, 15, SPORES) for point in MUSHROOMS),
    Light(SANCTUM, 30, VOID),
    Light((0.3, 10), 35, DAY),
)
PLAN = FloorPlan(SIZE, (*BUILT_WALLS, *ROCK_WALLS, *DOORS, SECRET_DOOR), PILLARS, LIGHTS)


def board() -> Board:
    walls = [Wall(*ends) for line in (*ROCK_WALLS, *BUILT_WALLS) for ends in pairwise(line)]
    walls += [Wall(*ends, "door") for ends in DOORS] + [Wall(*ends, "window") for ends in GRATES]
    walls.append(Wall(*SECRET_DOOR, "door", secret=True))
    tombs = [(x, y + down) for x, y in TOMBS for down in (0, 1)]
    water = [within(area) for area in (corners(CHANNEL), GROTTO_POOL, OUTFLOW_WEST + OUTFLOW_EAST)]
    terrain = {
        "w": set().union(*water) - within(corners(BRIDGE)),
        "_": within(CHASM),
        "~": {*RUBBLE},
        "o": {*PILLARS, *BRAZIERS, *BARRELS, *CRATES, *TABLE, *ALTAR, *CHESTS, *tombs, CAMPFIRE},
    }
    made = make_board(SIZE, walls, LIGHTS)
    for letter, cells in terrain.items():
        made = with_terrain(made, cells, letter)
    return made
