"""What a system that builds characters from choices offers to a guided form."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec import Struct

from rules.state.sheet import BaseSheet


class BuildOption(Struct, frozen=True, omit_defaults=True):
    """Something that can be picked, or that a search has found."""

    name: str
    hint: str = ""
    """One short line."""
    text: str = ""
    group: str = ""
    """A heading to list it under."""
    judged: str = ""
    """`full`, `partly` or `not`, where the table might judge it."""


class BuildQuestion(Struct, frozen=True):
    """A choice of `count` of the `options`, by name."""

    id: str
    title: str
    step: str
    """The page of the form that it belongs on."""
    level: int
    """The level that brought it."""
    count: int
    options: tuple[BuildOption, ...]
    chosen: tuple[str, ...]
    suggested: tuple[str, ...]
    """What is chosen, made up to `count`."""
    repeats: bool
    """One option may be picked more than once."""
    changeable: bool
    """Its player may choose again between fights."""


class BuildPlan(Struct, frozen=True):
    sheet: dict[str, Any]
    """Worked out in full, and ready for `make_character` or `edit_character`."""
    questions: tuple[BuildQuestion, ...]
    dropped: tuple[str, ...]
    """Why each choice that was sent, and is not in the sheet, could not stand."""
    belongings: dict[str, Any]
    """The `gear` and `money` that it starts with, besides what is on its sheet."""


class ReadyCharacter(Struct, frozen=True):
    about: str
    summary: str
    """Such as its species, class and level."""
    sheet: dict[str, Any]
    """Enough for `make_character` or a plan."""
    belongings: dict[str, Any]


class Builder:
    """Each method raises `ReadingError` at what it cannot use."""

    own_commands: tuple[str, ...] = ()
    """The actions that a character can take while it has no token."""
    tables: Mapping[str, Any] = {}
    """Fixed figures that its screens show, as JSON. They travel in the system's manifest."""

    def worked_out(self, sheet: dict[str, Any], stored: Any) -> dict[str, Any]:
        """A sheet that is being read, with all that its choices give. It may replace `stored`."""
        raise NotImplementedError

    def plan(self, sheet: dict[str, Any], fill: Collection[str]) -> BuildPlan:
        """Works out a sheet that is being made. The choices named in `fill` take their defaults."""
        raise NotImplementedError

    def search(self, kind: str, words: str, filters: Mapping[str, str]) -> Sequence[BuildOption]:
        raise NotImplementedError

    def ready(self, level: int) -> Sequence[ReadyCharacter]:
        raise NotImplementedError

    def at_milestone(self, sheet: Any, level: int) -> BaseSheet | None:
        """The sheet with leave to advance to that level; None if that changes nothing."""
        return None

    def stow(self, sheet: Any, name: str, count: int) -> BaseSheet | None:
        """The sheet with that loot in its gear, or None if the rules do not know the thing."""
        raise NotImplementedError
