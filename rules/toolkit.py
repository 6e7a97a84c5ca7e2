"""The names that a game system's author needs, which are stable. See docs/systems.md."""

from types import ModuleType

from rules import actions, combat, gm
from rules.combat.attack_roll import roll_attack
from rules.engine.action import Action, Targeted
from rules.engine.attempt import Attempt
from rules.engine.checks import make_check
from rules.engine.conditions import Blow, Condition, can
from rules.engine.effects import afflict, relieve
from rules.engine.health import damage, heal, roll_damage
from rules.engine.looks import Look
from rules.engine.play import Play
from rules.engine.pools import left_in, spend
from rules.engine.previews import Choice, PromptText
from rules.engine.step import Step
from rules.engine.system import System, modules_in
from rules.events import Edge, Modifier
from rules.state.forms import shown
from rules.state.options import BaseOptions
from rules.state.sheet import Amount, BaseSheet, Bonus, Label, Pool

__all__ = [
    "Action", "Amount", "Attempt", "BaseOptions", "BaseSheet", "Blow", "Bonus", "Choice",
    "Condition", "Edge", "Label", "Look", "Modifier", "Play", "Pool", "PromptText", "Step",
    "System", "Targeted", "afflict", "can", "damage", "heal", "left_in", "make_check", "relieve",
    "roll_attack", "roll_damage", "shown", "spend", "standard_commands",
]  # fmt: skip


def standard_commands() -> list[ModuleType]:
    """Parts for a `System`: moving, doors, checks, prompts, turns, and all the GM's commands."""
    return [module for package in (combat, actions, gm) for module in modules_in(package)]
