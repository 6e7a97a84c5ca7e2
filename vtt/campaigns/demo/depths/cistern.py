"""The second scene's plan, in squares. Both the board and the picture are made from it."""

from rules.host import Light
from vtt.campaigns.demo.plans import FIRE, SPORES, FloorPlan, centre, corners, path, squares, within

NAME = "The Cistern"
SIZE = 26, 15

LANDING = 1, 5, 5, 11
PASSAGE = 5, 7, 8, 9
HALL = 8, 1, 21, 14
STAIRWELL = 21, 5, 25, 11
POOL = 11, 1, 18, 14
CAUSEWAY = 11, 7, 18, 9
PLANKS = 11, 2, 18, 3
STAIRS_UP = 2, 5, 4, 7
STAIRS_DOWN = 22, 5, 24, 7
TRAP = squares("7,7")

WALLS = (
    path("8,7 5,7 5,5 1,5 1,11 5,11 5,9 8,9 8,14 21,14 21,9"),
    path("8,7 8,1 21,1 21,8"),
    path("21,5 25,5 25,11 21,11"),
)
DOORS = ((8, 7), (8, 9)), ((21, 8), (21, 9))

PILLARS = squares("13,4 16,4 13,11 16,11 9,4 9,11")
BRAZIERS = squares("10,6 18,6 1,10 22,10")
CRATES = squares("18,3 19,4 8,1 20,1")
BARRELS = squares("8,13 9,13 20,5")
RUBBLE = squares("14,8 10,12 20,13 4,10")
CHEST = 24, 10
TORCHES = path("4.67,6 8.33,10 20.67,3 20.67,10.5")
MUSHROOMS = path("8.7,2.8 19,13.4 10.3,13.3 1.6,7.8")

LIGHTS = (
    *(Light(centre(square), 30, FIRE) for square in BRAZIERS),
    *(Light(point, 22, FIRE) for point in TORCHES),
    *(Light(point, 18, SPORES) for point in MUSHROOMS),
)
PLAN = FloorPlan(SIZE, (*WALLS, *DOORS), PILLARS, LIGHTS)
TERRAIN = {
    "w": sorted(within(corners(POOL)) - within(corners(CAUSEWAY)) - within(corners(PLANKS))),
    "~": RUBBLE,
    "o": [*PILLARS, *BRAZIERS, *CRATES, *BARRELS],
}
