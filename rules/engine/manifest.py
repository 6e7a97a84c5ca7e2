"""All that a client needs to know of a system, drawn from what the system declares."""

import re
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec import Struct

from rules.engine.action import Action
from rules.engine.looks import Look
from rules.engine.options import read_options
from rules.engine.system import System
from rules.grid.board import GridKind
from rules.state.options import ESSENTIAL

_RULE = re.compile(r"^\s*[-*] \*\*([A-Z]+-\d+)\*\*", re.MULTILINE)


class ConditionEntry(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    rule: str | None
    givable: bool
    """The GM is offered it. The others belong to an action, and can only be taken away."""


class ActionEntry(Struct, frozen=True, kw_only=True):
    label: str
    look: Look
    optional: bool
    """The rules dialog offers to leave it out."""


class Manifest(Struct, frozen=True, kw_only=True):
    """A game system, described. It holds nothing of any campaign."""

    name: str
    title: str
    about: str
    sheet: dict[str, Any]
    """JSON Schema. Its `x-` keys are those of `rules.state.forms.shown`."""
    options: dict[str, Any]
    presets: dict[str, str]
    """A line about each, by its name."""
    conditions: tuple[ConditionEntry, ...]
    actions: dict[str, ActionEntry]
    grids: dict[str, str | None]
    """Each grid, with the reason why the system cannot be played on it, or None."""
    checks: tuple[str, ...]
    """The names that are offered for a check. Any number on a sheet can be rolled as well."""
    saves: tuple[str, ...]
    damage_types: tuple[str, ...]
    health_name: str
    applies_effects: bool
    moves_freely: bool
    rules: tuple[str, ...] | None
    """The id of each rule in its rulebook, or None if it has no rulebook."""
    tables: dict[str, Any]
    """Those of its builder of characters, if it has one."""


@cache
def schema_of(kind: type[Struct]) -> dict[str, Any]:
    """JSON Schema with the struct's own properties at the top."""
    schema = msgspec.json.schema(kind)
    definitions = schema["$defs"]
    return {**definitions[schema["$ref"].rpartition("/")[2]], "$defs": definitions}


@cache
def manifest_of(system: System) -> Manifest:
    book = system.rulebook(read_options(system, {}))
    always = (*ESSENTIAL, *system.always_used)
    return Manifest(
        name=system.name,
        title=system.title,
        about=system.about,
        sheet=schema_of(system.sheet),
        options=schema_of(system.options),
        presets={name: system.preset_words.get(name, "") for name in system.presets},
        conditions=tuple(
            ConditionEntry(
                name=name,
                label=name[:1].upper() + name[1:].replace("_", " "),
                rule=condition.rule,
                givable=condition.stands_alone,
            )
            for name, condition in system.conditions.items()
        ),
        actions={
            tag: ActionEntry(label=kind.label, look=kind.look_of(), optional=tag not in always)
            for tag, kind in system.commands.items()
            if issubclass(kind, Action)
        },
        grids={
            kind: None if kind in system.grids else system.why_not_on(kind)
            for kind in get_args(GridKind)
        },
        checks=system.checks,
        saves=system.saves,
        damage_types=system.damage_types,
        tables=dict(system.builder.tables) if system.builder else {},
        health_name=system.health_name,
        applies_effects=system.applies_effects,
        moves_freely=system.moves_freely,
        rules=None if book is None else tuple(_RULE.findall(book)),
    )
