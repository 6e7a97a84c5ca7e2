"""The upper scene's plan, in squares. Both the board and the picture are made from it."""

from rules.host import Light
from vtt.campaigns.demo.plans import DAY, FIRE, FloorPlan, centre, corners, path, squares, within

NAME = "The Toll House"
SIZE = 26, 17

HALL = 6, 3, 17, 13
STORE = 9, 13, 14, 16
PASSAGE = 17, 9, 21, 11
STAIRWELL = 21, 5, 25, 12
PIT = 11, 5, 14, 8
PIT_FEET = 20
STAIRS = 22, 5, 24, 7
TRAP = squares("19,9 19,10")

ROAD_NORTH = path("6,6 5.2,5.1 4.1,4.3 2.6,4.5 1.4,5.4 0,5.8")
ROAD_SOUTH = path("0,10.4 1.3,10.9 2.4,11.9 4,12 5.2,11.1 6,10")
BUILT_WALLS = (
    *map(path, ("6,6 6,3 17,3 17,9 21,9 21,5 25,5 25,12 21,12 21,11 17,11", "17,10 17,13 12,13")),
    *map(path, ("11,13 6,13 6,10", "9,13 9,16 14,16 14,13")),
)
DOORS = ((11, 13), (12, 13)), ((17, 9), (17, 10))

PILLARS = squares("8,4 8,11 15,4 15,11")
BRAZIERS = squares("9,3 13,12 23,11")
BARRELS = squares("6,3 16,12 9,13 9,14")
CRATES = squares("6,12 7,12 9,15 13,13")
TABLE = squares("11,10 12,10")
RUBBLE = squares("13,3 14,3 14,8 15,8 10,4 3,11")
CHEST = 13, 15
TORCHES = path("16.67,7 11,15.67 18,10.67 21.33,7.5 6.33,5")

LIGHTS = (
    *(Light(centre(square), 30, FIRE) for square in BRAZIERS),
    *(Light(point, 25, FIRE) for point in TORCHES),
    Light((0.3, 8), 45, DAY),
)
WALLS = (*BUILT_WALLS, ROAD_NORTH, ROAD_SOUTH)
PLAN = FloorPlan(SIZE, (*WALLS, *DOORS), PILLARS, LIGHTS)
TERRAIN = {"~": RUBBLE, "o": [*PILLARS, *BRAZIERS, *BARRELS, *CRATES, *TABLE]}
HEIGHTS = [(x, y, -PIT_FEET) for x, y in sorted(within(corners(PIT)))]
