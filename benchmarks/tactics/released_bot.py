"""The baselines of release 1.0.0. It is run as a script, with that release's `rules` on its path.

It reads a job from its input, and prints the processor seconds that one repeat takes.
"""

import json
import sys
import time
from random import Random
from typing import Any

import rules


def next_command(game: Any) -> dict[str, Any]:
    """Attacks if it can, or else moves towards the nearest enemy, or else ends the turn."""
    actor = game.creatures[game.combat.turn]
    if not game.combat.actions:
        return {"type": "end_turn", "actor": actor.id}
    turn: Any = rules.ask(game, {"type": "turn", "actor": actor.id})
    foes = {
        id: one.at for id, one in game.creatures.items() if one.side != actor.side and one.health
    }
    for attack in turn.attacks:
        if attack.target in foes and not attack.refusal:
            for offer in turn.actions:
                if offer.command.get("weapon") == attack.weapon and attack.target in offer.targets:
                    return {**offer.command, "target": attack.target}

    def gap(at: tuple[int, int]) -> int:
        return min(max(abs(at[0] - x), abs(at[1] - y)) for x, y in foes.values())

    nearer = (one for one in turn.reach if not one.pass_only and gap(one.at) < gap(actor.at))
    if node := min(nearer, key=lambda one: (one.actions, gap(one.at)), default=None):
        path = [node]
        while path[0].parent >= 0:
            path.insert(0, turn.reach[path[0].parent])
        return {"type": "move", "actor": actor.id, "path": [one.at for one in path]}
    return {"type": "end_turn", "actor": actor.id}


def fight(game: Any, seed: int) -> None:
    dice = rules.RandomDice(Random(seed))
    while len({one.side for one in game.creatures.values() if one.health}) > 1:
        assert game.combat.round <= 50, "the bot is stuck, which would flatter the comparison"
        outcome = rules.apply(game, next_command(game), dice)
        assert isinstance(outcome, rules.Applied), outcome
        game = outcome.game


def main() -> None:
    job = json.load(sys.stdin)
    games = [rules.new_game(rules.load_scenario(one)) for one in job["scenarios"]]
    began = time.process_time()
    for game in games:
        for seed in range(job["fights"]):
            fight(game, seed)
        if not job["fights"]:
            assert game.combat
            rules.ask(game, {"type": "turn", "actor": game.combat.turn})
    print((time.process_time() - began) / len(games) / max(job["fights"], 1))


if __name__ == "__main__":
    main()
