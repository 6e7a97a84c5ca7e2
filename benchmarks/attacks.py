"""Fifth-edition commands, beside those of our own rulebook: `python -m benchmarks.attacks`."""

import statistics
from collections.abc import Iterator
from functools import partial
from typing import Any

import rules
from benchmarks.load.tables import hall
from benchmarks.report import Row, report
from benchmarks.rules import play, timed
from rules.engine.previews import CommandPreview

Entry = dict[str, Any]

REPEATS, MOST_TIMES = 200, 1.5
SYSTEMS = ("fifth", "sightline")
ATTACK = {"type": "attack", "target": "foe0", "weapon": "sword"}
MOVE = {"type": "move", "path": [[0, y] for y in range(4, 10)]}
AT_THE_FOES = {"square": [6, 0]}
FIREBALL = {
    "name": "Fireball", "range": 150, "uses": 2, "area": {"shape": "burst", "feet": 20},
    "save": {"ability": "dexterity", "dc": 13, "half": True}, "damage": "8d6",
}  # fmt: skip
WIZARD = {"spells": ["Fireball"], "casting": {"slots": [0, 0, 2]}}


def fight(system: str, actor: str = "hero0", **changes: Entry) -> rules.Game:
    """In the pillared hall under fog, in the actor's turn. `changes` are to creatures, by id."""
    scenario = hall() | {"system": system, "combat": False}
    for creature in scenario["creatures"]:
        creature.update(health=100, ac=1, weapons=[{"name": "sword", "damage": "1d8"}])
        creature.update(changes.get(creature["id"], {}))
    game = rules.new_game(rules.load_scenario(scenario), live=True)
    order = sorted(game.creatures, key=lambda id: id != actor)
    return play(game, type="start_combat", order=order)


def jobs() -> dict[str, list[tuple[rules.Game, Entry]]]:
    """For each job, the game and the command in each of the `SYSTEMS`."""
    foes = {f"foe{number}": {"at": [6, number]} for number in range(3)}
    return {
        "attack": [(fight(one, foe0={"at": [1, 0]}), ATTACK) for one in SYSTEMS],
        "move": [(fight(one, "hero3"), MOVE) for one in SYSTEMS],
        "spell": [
            (
                fight("fifth", "hero0", hero0=WIZARD, **foes),
                {"type": "cast", "spell": "Fireball", **AT_THE_FOES},
            ),
            (
                fight("sightline", "hero0", hero0={"powers": [FIREBALL]}, **foes),
                {"type": "power", "power": "Fireball", **AT_THE_FOES},
            ),
        ],
    }


def give(game: rules.Game, command: Entry) -> None:
    assert game.combat
    play(game, actor=game.combat.turn, **command)


def preview(game: rules.Game, command: Entry) -> None:
    assert game.combat
    answer = rules.ask(game, {"type": "command", "actor": game.combat.turn, "command": command})
    assert isinstance(answer, CommandPreview)
    assert answer.refusal is None, answer


def rows() -> Iterator[Row]:
    for name, cases in jobs().items():
        for how, job in (("a command", give), ("a preview", preview)):
            pairs = [[timed(partial(job, *case)) for case in cases] for _ in range(REPEATS)]
            fifth, own = map(statistics.median, zip(*pairs, strict=True))
            figure = f"{fifth:.2f} ms, {fifth / own:.2f} × our own ({own:.2f} ms)"
            met = fifth <= own * MOST_TIMES
            yield Row(f"a fifth-edition {name}, as {how}", figure, f"{MOST_TIMES} ×", met)


if __name__ == "__main__":
    raise SystemExit(report(rows()))
