"""Whether any calling is useless or dominant: `python -m benchmarks.callings [FIGHTS] [RANK…]`.

Each ready hero fights beside the same companion, against foes that grow with rank.
"""

import sys
from statistics import mean
from typing import Any

import rules
from rules.host import system_named

GROUND = [
    "............",
    "....o.......",
    "......~~..o.",
    "..o...~~....",
    "........o...",
    "............",
]


def _soldier(rank: int, health: int, **weapon: Any) -> dict[str, Any]:
    step = (rank - 1) // 3
    arm = {"name": "arm", "bonus": 4 + step, "damage": f"1d6+{1 + rank * 3 // 4}"} | weapon
    numbers = dict.fromkeys(("strength", "dexterity", "wisdom", "initiative"), 1 + step)
    health = health * (7 + 2 * rank) // 9
    return {"health": health, "ac": 13 + step, "modifiers": numbers, "weapons": [arm]}


def encounters(rank: int) -> dict[str, list[dict[str, Any]]]:
    bow = {"kind": "ranged", "range": [60, 240]}
    return {
        "a crowd": [_soldier(rank, 12)] * 3 + [_soldier(rank, 10, **bow)],
        "a brute": [_soldier(rank, 70, damage=f"2d8+{2 + 2 * rank}")],
    }


def wins(hero: dict[str, Any], rank: int, foes: list[dict[str, Any]], fights: int) -> float:
    builder = system_named("sightline").builder
    assert builder
    health = builder.plan(hero, ()).sheet["max_health"]
    creatures = [
        hero | {"id": "hero", "side": "party", "at": [0, 2], "health": health},
        _soldier(rank, 28) | {"id": "friend", "side": "party", "at": [1, 3]},
        *(
            foe | {"id": f"foe{row}", "side": "foes", "at": [11, row + 1], "minion": True}
            for row, foe in enumerate(foes)
        ),
    ]
    game = rules.new_game(
        rules.load_scenario({"map": GROUND, "creatures": creatures, "combat": False})
    )
    return mean(fight.winner == "party" for fight in rules.simulate(game, fights))


def main(fights: int = 40, *ranks: int) -> None:
    builder = system_named("sightline").builder
    assert builder
    for rank in ranks or (1, 5, 10):
        for ready in builder.ready(rank):
            shares = (
                f"{wins(ready.sheet, rank, foes, fights):4.0%} against {name}"
                for name, foes in encounters(rank).items()
            )
            print(f"{ready.summary.split(' · ')[0]:22}", *shares, flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
