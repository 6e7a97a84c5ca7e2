"""Scenarios: one JSON object that holds an encounter."""

from rules.scenario.loading import Scenario, ScenarioError, load_scenario
from rules.scenario.playing import new_game, play_scenario
from rules.scenario.saving import to_scenario

__all__ = ["Scenario", "ScenarioError", "load_scenario", "new_game", "play_scenario", "to_scenario"]
