"""An open field for spells that leave zones and walls, and ways across it."""

from tests.rules.fights import row

GRIDS = ("squares", "hex-rows", "hex-columns")
OPEN = "." * 16


def field(middle):
    """Seven rows, with this one in the middle."""
    return " ".join([*[OPEN] * 3, middle.ljust(16, "."), *[OPEN] * 3])


def walk(fight, id, last, *dice):
    first = fight[id].at[0]
    return fight.do(id, "move", dice, path=row(first + (1 if last > first else -1), last, 3))


BOW = {
    "name": "bow",
    "kind": "ranged",
    "range": [100, 100],
    "bonus": 5,
    "damage": "1d8",
    "type": "piercing",
}
