"""Plays a scenario, or a list of them, and prints the outcome as JSON.

With `odds` before the file, it plays one scenario's fight many times, and prints the odds.
With `coverage` alone, it prints how much of its published source each system judges.
"""

import argparse
import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from rules.dice import RandomDice
from rules.reading import read_json
from rules.scenario import ScenarioError, load_scenario, new_game, play_scenario
from rules.scenario.loading import located, read_scenario
from rules.state.game import Game
from rules.state.sides import PARTY
from rules.state.storing import plain
from rules.state.systems import load_system, system_names
from rules.tactics.odds import odds_of
from rules.tactics.simulating import Fight, as_simulated, simulate

MOST_FIGHTS = 1_000_000
_FEWEST_FOR_A_WORKER = 25


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments == ["coverage"]:
        reports = (load_system(name).coverage() for name in system_names())
        _print("\n\n".join(filter(None, reports)))
        return 0
    is_odds = arguments[:1] == ["odds"]
    given = _odds_parser().parse_args(arguments[1:]) if is_odds else _parser().parse_args(arguments)
    try:
        outcome = (_odds if is_odds else _outcomes)(given.file.read_bytes(), given)
    except (OSError, ScenarioError) as error:
        problem = error.strerror if isinstance(error, OSError) else error
        print(f"{given.file}: {problem}", file=sys.stderr)
        return 2
    _print(json.dumps(outcome, indent=2))
    return 0


def _print(text: str) -> None:
    """A reader such as `head` may stop early."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        # Or Python would try to flush the rest as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m rules", description=__doc__)
    parser.add_argument("file", type=Path, help="a scenario, or a list of scenarios, as JSON")
    parser.add_argument("--seed", type=int, help="for scenarios that have no dice of their own")
    return parser


def _odds_parser() -> argparse.ArgumentParser:
    about = "Has every creature play itself, many times over, and prints the odds as JSON."
    parser = argparse.ArgumentParser(prog="python -m rules odds", description=about)
    parser.add_argument("file", type=Path, help="a scenario, as JSON")
    parser.add_argument("--fights", type=_count, default=1000, help="how many (1,000)")
    parser.add_argument("--seed", type=int, default=0, help="one seed gives one answer (0)")
    parser.add_argument("--workers", type=_count, help="how many processes (one for each core)")
    return parser


def _count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_FIGHTS):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {MOST_FIGHTS:,}")
    return int(text)


def _outcomes(data: bytes, given: argparse.Namespace) -> Any:
    with located(data):
        content = read_json(data)
        several = isinstance(content, list)
        scenarios = [
            read_scenario(entry, f"[{index}]" if several else "")
            for index, entry in enumerate(content if several else [content])
        ]
    dice = RandomDice(Random(given.seed))
    outcomes = [play_scenario(scenario, dice) for scenario in scenarios]
    return outcomes if several else outcomes[0]


def _odds(data: bytes, given: argparse.Namespace) -> Any:
    try:
        game = as_simulated(new_game(load_scenario(data)))
    except ScenarioError:
        raise
    except ValueError as error:
        raise ScenarioError(str(error), "system") from None
    cores = os.cpu_count() or 1
    workers = min(given.workers or cores, 4 * cores, -(-given.fights // _FEWEST_FOR_A_WORKER))
    bounds = [given.fights * part // workers for part in range(workers + 1)]
    play = partial(_fights, data, given.seed)
    if workers == 1:
        fights = play(0, given.fights)
    else:
        with ProcessPoolExecutor(workers) as pool:
            fights = [one for some in pool.map(play, bounds, bounds[1:]) for one in some]
    return plain(odds_of(game, fights, _heroes(game)))


def _fights(data: bytes, seed: int, first: int, end: int) -> list[Fight]:
    return list(simulate(new_game(load_scenario(data)), end - first, seed, first))


def _heroes(game: Game) -> str:
    sides = [one.side for one in game.creatures.values()]
    return PARTY if PARTY in sides or not sides else sides[0]


if __name__ == "__main__":
    sys.exit(main())
