"""The game: pure rules, with no clock, I/O or randomness of their own. See docs/library.md."""

from rules import commands
from rules.combat.watch import awaits_call
from rules.dice import Dice, RandomDice, ScriptedDice
from rules.engine.apply import Applied, apply
from rules.knowledge import known
from rules.movement.speed import feet_left
from rules.queries.asking import ask
from rules.queries.watch_text import describe_watch
from rules.refusal import Refusal
from rules.scenario import Scenario, ScenarioError, load_scenario, new_game, to_scenario
from rules.state.game import Game

__all__ = [
    "Applied",
    "Dice",
    "Game",
    "RandomDice",
    "Refusal",
    "Scenario",
    "ScenarioError",
    "ScriptedDice",
    "apply",
    "ask",
    "awaits_call",
    "commands",
    "describe_watch",
    "feet_left",
    "known",
    "load_scenario",
    "new_game",
    "to_scenario",
]
