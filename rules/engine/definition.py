"""What a game system declares: its names, its types, its words and its parts."""

from collections.abc import Iterable, Mapping
from types import ModuleType
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct

from rules.engine.builder import Builder
from rules.engine.command import Command
from rules.engine.compendium import Compendium
from rules.engine.conditions import Condition, Dead
from rules.engine.step import Step
from rules.grid.board import GridKind
from rules.state.creature import Creature
from rules.state.effects import Effect
from rules.state.options import BaseOptions
from rules.state.sheet import BaseSheet
from rules.state.systems import load_system

T = TypeVar("T", bound=Struct)


def _by_tag(base: type[T], classes: Iterable[type]) -> dict[str, type[T]]:
    kinds = (kind for kind in classes if issubclass(kind, base))
    return {tag: kind for kind in kinds if isinstance(tag := kind.__struct_config__.tag, str)}


def _pickled(creature: Creature) -> tuple[Any, ...]:
    """Pickle cannot import a type that was made at run time, so finds it through its system."""
    return _unpickled, (creature.sheet.system.name, msgspec.structs.asdict(creature))


def _unpickled(system: str, fields: dict[str, Any]) -> Creature:
    creature: Creature = load_system(system).creature(**fields)
    return creature


class Definition:
    """The half of a `System` that is data. The hooks are in `system.py`."""

    name: str
    """As campaigns and scenarios store it."""
    title: str
    about: str
    """One line, for choosing a game."""
    sheet: type[BaseSheet]
    """A subclass that no other system uses."""
    options: type[BaseOptions] = BaseOptions
    creature: type[Creature] = Creature
    effect: type[Effect] = Effect
    """The type of its creatures' effects."""
    counts: tuple[str, ...] = ()
    """The whole numbers on its creatures that a scenario may give and save."""
    grids: tuple[GridKind, ...] = ("squares", "hex-rows", "hex-columns")
    """Those that it can be played on."""
    presets: Mapping[str, Mapping[str, Any]] = {"standard": {}}
    preset_words: Mapping[str, str] = {}
    """A line about each preset, for the rules dialog."""
    suggested: Mapping[str, Any] = {}
    """Options that a campaign made in the browser starts with, whichever preset it takes."""
    always_used: tuple[str, ...] = ("move", "door", "check")
    """The actions that the rules dialog does not offer to leave out."""

    checks: tuple[str, ...] = ()
    """The numbers that a sheet is expected to have, which forms and the GM's calls offer."""
    saves: tuple[str, ...] = ()
    """Those that are rolled as saves."""
    damage_types: tuple[str, ...] = ()
    """Those that forms suggest. Any other may be typed."""
    health_name = "Health"
    """What the log and the cards call a creature's `health`."""

    builder: Builder | None = None
    """What makes its characters from choices, if anything does."""
    compendium: Compendium | None = None
    """Its published creatures, and its readers of other programs' files."""

    applies_effects = True
    """Its rolls take the numbers, Advantage and Disadvantage that effects give."""
    moves_freely = False
    """Creatures move off their turns and may share a place, and its `move` takes `to`."""

    concealing: frozenset[str] = frozenset({"stealth"})
    """Those of its conditions that keep a creature from other sides' sight."""

    repertoire: Any = None
    """A `rules.tactics.repertoire.Repertoire`, if its creatures can play themselves."""

    public: tuple[str, ...] = ()
    """Its sheet's own fields that whoever sees a creature is told. The rest are secret."""
    statistics: tuple[str, ...] = ()
    """Those that are also told to enemies while the GM has open statistics on."""
    secret_prompts = False
    """Its prompts tell of a sheet, so whoever may not see that is told only that the GM acts."""
    check_words: Mapping[str, tuple[str, str]] = {}
    """By a check's purpose, what the log says of success and of failure. It may hold `{whom}`."""
    reaction_words: Mapping[str, tuple[str, str]] = {}
    """By a reaction's kind, the log's line with `{who}` and `{whom}`, and with `{who}` alone."""
    plain_results: Mapping[str, tuple[str, bool]] = {}
    """By action, the condition that it gives or ends so plainly that the log need not say so."""

    def __init__(self, *parts: ModuleType | type) -> None:
        """`parts` are its commands, steps and conditions, or modules that define some.

        A later one replaces an earlier one that has its tag or its name.
        """
        classes = [
            kind
            for part in parts
            for kind in ([part] if isinstance(part, type) else vars(part).values())
            if isinstance(kind, type) and (kind is part or kind.__module__ == part.__name__)
        ]
        self.commands = _by_tag(Command, classes)
        self.steps = _by_tag(Step, classes)
        kinds = (kind for kind in (Dead, *classes) if issubclass(kind, Condition))
        self.conditions = {kind.name: kind() for kind in kinds if hasattr(kind, "name")}
        self.concealing = self.concealing.intersection(self.conditions)
        if "system" in vars(self.sheet):
            raise TypeError(f"{self.sheet.__name__} already belongs to another system.")
        self.sheet.system = self
        if self.creature is Creature:
            fields = [("sheet", self.sheet)]
            made = msgspec.defstruct(
                "Creature",
                fields,
                bases=(Creature,),
                namespace={"__reduce__": _pickled},
                kw_only=True,
            )
            self.creature = cast(type[Creature], made)

    def read_step(self, stored: dict[str, Any]) -> Step:
        return msgspec.convert(stored, self.steps[stored["step"]], str_keys=True)
