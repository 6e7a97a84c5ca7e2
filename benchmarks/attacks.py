"""A fifth-edition attack, beside one by our own rulebook: `python -m benchmarks.attacks`."""

import statistics
from collections.abc import Iterator
from functools import partial
from typing import Any

import rules
from benchmarks.load.tables import hall
from benchmarks.report import Row, report
from benchmarks.rules import play, timed
from rules.engine.previews import CommandPreview

REPEATS, MOST_TIMES = 200, 1.5
ATTACK = {"type": "attack", "actor": "hero0", "target": "foe0", "weapon": "sword"}


def fight(system: str) -> rules.Game:
    """In the pillared hall under fog, with a foe beside the hero whose turn it is."""
    scenario = hall() | {"system": system, "combat": False}
    for creature in scenario["creatures"]:
        creature.update(health=100, ac=1, weapons=[{"name": "sword", "damage": "1d8"}])
        if creature["id"] == "foe0":
            creature["at"] = [1, 0]
    game = rules.new_game(rules.load_scenario(scenario), live=True)
    return play(game, type="start_combat", order=[one["id"] for one in scenario["creatures"]])


def preview(game: rules.Game) -> None:
    answer = rules.ask(game, {"type": "command", "actor": "hero0", "command": ATTACK})
    assert isinstance(answer, CommandPreview)
    assert answer.attack, answer


def rows() -> Iterator[Row]:
    games = [fight("fifth"), fight("sightline")]
    jobs: dict[str, Any] = {"a command": partial(play, **ATTACK), "a preview": preview}
    for what, job in jobs.items():
        pairs = [[timed(partial(job, game)) for game in games] for _ in range(REPEATS)]
        fifth, own = map(statistics.median, zip(*pairs, strict=True))
        figure = f"{fifth:.2f} ms, {fifth / own:.1f} × our own ({own:.2f} ms)"
        met = fifth <= own * MOST_TIMES
        yield Row(f"a fifth-edition attack, as {what}", figure, f"{MOST_TIMES} ×", met)


if __name__ == "__main__":
    raise SystemExit(report(rows()))
