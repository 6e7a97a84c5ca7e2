"""Having a creature of a drawn fight play itself."""

from random import Random

import rules
from rules.host import decider

SWORD = {"name": "sword", "bonus": 5, "damage": "1d8+3"}
BOW = {"name": "bow", "kind": "ranged", "bonus": 5, "damage": "1d8+3", "range": [60, 120]}
FIGHTER = {"health": 30, "ac": 14, "weapons": [SWORD]}
ARCHER = {"health": 30, "ac": 14, "weapons": [BOW]}


def turn_of(fight, actor):
    """Plays the turn through `choose` and `apply`, and gives its commands without the last."""
    dice, commands = rules.RandomDice(Random(1)), []
    while decider(fight.game) == actor:
        command = rules.choose(fight.game, actor).commands[0]
        outcome = rules.apply(fight.game, command, dice)
        assert isinstance(outcome, rules.Applied), (command, outcome)
        fight.game = outcome.game
        if command["type"] == "end_turn":
            break
        commands.append(command)
    return commands


def kinds(commands):
    return [
        one.get("power") or one.get("spell") or one.get("feature") or one["type"]
        for one in commands
    ]


def gap(fight, one, other):
    """In squares."""
    return max(abs(a - b) for a, b in zip(fight[one].at, fight[other].at, strict=True))
