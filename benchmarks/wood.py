"""A dark wood: open ground, where everybody sees far and nearly every wall is seen by somebody."""

from random import Random
from typing import Any

TRUNKS, CREATURES, HEROES, LIGHTS = 500, 80, 4, 50


def wood(side: int, trunks: int = TRUNKS) -> dict[str, Any]:
    """The party stands in the middle, by a hut with a door. `hero0` has a clear row to walk."""
    chance, middle = Random(1), side // 2
    squares = [(x, y) for x in range(3, side - 3) for y in range(3, side - 3)]
    clear = [(x, y) for x, y in squares if abs(y - middle) > 1]
    places = chance.sample(clear, trunks + CREATURES)
    walls: list[dict[str, Any]] = []
    for x, y in places[:trunks]:
        walls += _ring(
            [(x + 0.2, y + 0.2), (x + 0.8, y + 0.2), (x + 0.8, y + 0.8), (x + 0.2, y + 0.8)]
        )
    x, y = middle + 1, middle + 2
    hut = _ring([(x, y), (x + 1, y), (x + 3, y), (x + 3, y + 3), (x, y + 3)])
    hut[0] |= {"kind": "door", "id": "door"}
    party = [
        {"id": f"hero{n}", "side": "party", "at": [middle - n, middle - (n > 0)], "torch": 30}
        for n in range(HEROES)
    ]
    foes = [
        {"id": f"foe{n}", "side": "foes", "at": at, "darkvision": 60}
        for n, at in enumerate(places[trunks + HEROES :])
    ]
    return {"map": [side, side], "walls": walls + hut, "creatures": party + foes}


def lights(side: int) -> dict[str, Any]:
    chance = Random(2)
    points = ([chance.uniform(0, side), chance.uniform(0, side)] for _ in range(LIGHTS))
    return {f"light{number}": {"at": at, "feet": 30} for number, at in enumerate(points)}


def _ring(corners: list[tuple[float, float]]) -> list[dict[str, Any]]:
    return [{"from": at, "to": corners[(n + 1) % len(corners)]} for n, at in enumerate(corners)]
