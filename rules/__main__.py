"""Plays a scenario, or a list of them, and prints the outcome as JSON."""

import argparse
import json
import sys
from pathlib import Path
from random import Random

from rules.dice import RandomDice
from rules.reading import read_json
from rules.scenario import ScenarioError, play_scenario
from rules.scenario.loading import located, read_scenario


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m rules", description=__doc__)
    parser.add_argument("file", type=Path, help="a scenario, or a list of scenarios, as JSON")
    parser.add_argument("--seed", type=int, help="for scenarios that have no dice of their own")
    given = parser.parse_args(arguments)
    try:
        data = given.file.read_bytes()
        with located(data):
            content = read_json(data)
            several = isinstance(content, list)
            scenarios = [
                read_scenario(entry, f"[{index}]" if several else "")
                for index, entry in enumerate(content if several else [content])
            ]
    except (OSError, ScenarioError) as error:
        problem = error.strerror if isinstance(error, OSError) else error
        print(f"{given.file}: {problem}", file=sys.stderr)
        return 2
    dice = RandomDice(Random(given.seed))
    outcomes = [play_scenario(scenario, dice) for scenario in scenarios]
    print(json.dumps(outcomes if several else outcomes[0], indent=2))
    return 0


if __name__ == "__main__":
    sys.exit(main())
