"""The system itself: what it is made of, and its answers to the engine's hooks."""

from collections.abc import Mapping
from typing import Any, get_args

from rules import gm as shared_gm
from rules.engine.play import AnyPlay
from rules.engine.system import System, modules_in
from rules.events import Checked, Roll
from rules.grid.board import GridKind
from rules.state.creature import Call
from rules.systems.free import bars_and_markers, flying, moving, rolling
from rules.systems.free.formulas import folded
from rules.systems.free.options import PRESET_WORDS, PRESETS, Options
from rules.systems.free.sheet import Sheet
from rules.systems.free.values import Token, readable


class FreeTable(System):
    name = "free"
    title = "Free table"
    about = "Any game you like: you judge the rules, and it keeps the map, fog, sheets and dice."
    sheet = Sheet
    options = Options
    creature = Token
    presets = PRESETS
    preset_words = PRESET_WORDS
    always_used = ("move", "door", "check", "bar", "marker", "aura")
    grids = get_args(GridKind)
    moves_freely = True
    applies_effects = False

    public = ("auras",)
    statistics = ("numbers", "bars")

    def condition_name(self, typed: str, creature: Any = None) -> str | None:
        """Any name will do. One that the creature already has keeps its spelling."""
        name = " ".join(typed.split())
        had = (*self.conditions, *sorted(creature.conditions if creature else ()))
        return next((one for one in had if folded(one) == folded(name)), name) or None

    def commands_without_token(self) -> tuple[str, ...]:
        return ("bar",)

    def roll_values(self, options: Options, creature: Token) -> Mapping[str, int]:
        return readable(options, creature)

    def stays_aloft(self, options: Options, creature: Token) -> bool:
        return True

    def at_zero(self, play: AnyPlay, id: str) -> None:
        play.change(id, health=0)

    def above_zero(self, play: AnyPlay, id: str) -> None:
        """No marker goes by itself."""

    def roll_initiative(self, play: AnyPlay, id: str) -> Roll:
        return rolling.roll_for(play, id, play.game.options.initiative).roll

    def roll_ability(self, play: AnyPlay, id: str, kind: str, ability: str) -> Roll:
        return rolling.roll_named(play, id, ability)[1].roll

    def answer_call(self, play: AnyPlay, id: str, call: Call) -> Checked:
        return rolling.roll_and_judge(play, id, call)


SYSTEM = FreeTable(*modules_in(shared_gm), flying, bars_and_markers, moving, rolling)
