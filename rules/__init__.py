"""The game: pure rules, with no clock, I/O or randomness of their own. See docs/library.md."""

from rules.applying import Applied, apply
from rules.dice import Dice, RandomDice, ScriptedDice, ScriptError
from rules.knowledge import known
from rules.movement.feet import feet_left
from rules.queries.asking import ask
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
    "ScriptError",
    "ScriptedDice",
    "apply",
    "ask",
    "feet_left",
    "known",
    "load_scenario",
    "new_game",
    "to_scenario",
]
