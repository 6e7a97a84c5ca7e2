"""Random fights, played as a table would. A long run: `python -m tests.tactics.self_play 1000`."""

import sys
import traceback
from random import Random
from typing import get_args

import rules
from rules.host import decider
from rules.state.sheet import Temperament
from rules.state.storing import plain
from rules.systems.fifth.monsters import monster_listings
from tests.rules import random_games
from tests.rules.fights import reloaded

ROUNDS, LONGEST_TURN = 8, 60
CLASSES = (
    "barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue",
    "sorcerer", "warlock", "wizard",
)  # fmt: skip
TACTICS = (None, None, None, *get_args(Temperament))


def sightline_game(random):
    game = random_games.game(random)
    for one in game.creatures.values():
        sheet = plain(one.sheet) | {"tactics": random.choice(TACTICS)}
        game = _told(game, {"type": "edit_creature", "target": one.id, "sheet": sheet}, random)
    return game


def fifth_game(random):
    pick, ground = random.choice, rules.to_scenario(random_games.game(random))
    creatures = []
    for number in range(random.randint(3, 6)):
        entry = {"monster": pick(monster_listings()).name}
        if random.random() < 0.4:
            entry = {"class": pick(CLASSES), "level": pick([1, 3, 5, 9, 14, 20])}
        at = [3 + number % 2 * 7 + random.randrange(3), 2 + number // 2 * 4]
        side, habit = ("party", "foes")[number % 2], pick([None, "ask"])
        entry |= {"tactics": pick(TACTICS), "reactions": habit}
        creatures.append(entry | {"id": f"c{number}", "side": side, "at": at})
    rows = ground["map"] if isinstance(ground["map"][0], str) else ["." * 11] * 9
    scenario = {
        "system": "fifth",
        "map": [*(row + "." * 7 for row in rows), *["." * 18] * 7],
        "walls": ground.get("walls", []),
        "heights": ground.get("heights", []) if random.random() < 0.3 else [],
        "dark": random.random() < 0.15,
        "grid": pick(["squares", "squares", "hex-rows", "hex-columns"]),
        "options": {
            "diagonals": pick(["equal", "alternating"]),
            **{name: random.random() < 0.5 for name in ("flanking", "legendary_prompts", "charge")},
        },
        "combat": False,
        "creatures": creatures,
    }
    game = rules.new_game(rules.load_scenario(scenario), live=random.random() < 0.2)
    return _told(game, {"type": "start_combat"}, random)


def _told(game, command, random):
    outcome = rules.apply(game, command, rules.RandomDice(random))
    assert isinstance(outcome, rules.Applied), (command, outcome)
    return outcome.game


def play(system, seed):
    """Plays one fight's first rounds, and gives the kinds of command that were used."""
    random = Random(seed)
    game = (fifth_game if system == "fifth" else sightline_game)(random)
    used, turn, given = set(), None, []
    while (actor := decider(game)) and game.combat.round <= ROUNDS:
        if len({one.side for one in game.creatures.values() if one.health} - {"neutral"}) < 2:
            break
        if turn != (turn := (game.combat.round, game.combat.turn)):
            given = []
        game = reloaded(game) if game.prompt else game
        plan = rules.choose(game, actor)
        assert plan.why.endswith(".")
        given.append(plan.commands[0])
        assert len(given) < LONGEST_TURN, f"the turn does not end: {given[-3:]}"
        game = _told(game, given[-1], random)
        used.add(given[-1]["type"])
    return used


def main(count, first=0, systems=("sightline", "fifth")):
    faults = 0
    for seed in range(first, first + count):
        for system in systems:
            try:
                play(system, seed)
            except Exception:
                faults += 1
                print(f"{system}, seed {seed}:\n{traceback.format_exc(limit=-2)}", flush=True)
    print(f"{faults} faults in {count * len(systems)} fights.")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:3]), *([sys.argv[3:]] if sys.argv[3:] else [])))
