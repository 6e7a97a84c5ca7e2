"""The game: pure rules, with no clock, I/O or randomness of their own. See docs/library.md."""

from rules.combat.feet import feet_left
from rules.dice import Dice, RandomDice, ScriptedDice, ScriptError
from rules.engine.applying import Applied, apply
from rules.engine.asking import ask
from rules.refusal import Refusal
from rules.scenario import Scenario, ScenarioError, load_scenario, new_game, to_scenario
from rules.sight import known
from rules.state.game import Game
from rules.state.systems import register
from rules.systems import BUILT_IN, FIFTH
from rules.tactics.choosing import choose
from rules.tactics.legal import legal
from rules.tactics.simulating import simulate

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
    "choose",
    "feet_left",
    "known",
    "legal",
    "load_scenario",
    "new_game",
    "simulate",
    "to_scenario",
]

register(BUILT_IN, FIFTH)
