"""A readied response, and the trigger that it waits for."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rules.grid.board import Square
from rules.state.sheet import Feet, Name

TriggerKind = Literal[
    "moves_within",
    "moves_away",
    "enters_area",
    "moves_in_sight",
    "attacks",
    "charges",
    "uses_power",
    "opens_door",
    "called",
]


class Trigger(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    on: TriggerKind
    who: Name = "hostile"
    """`hostile`, `anyone`, or a creature's id."""
    feet: Feet | None = None
    squares: Annotated[tuple[Square, ...], Meta(max_length=2500)] = ()
    target: Literal["me", "ally", "anyone"] = "anyone"
    text: Annotated[str, Meta(max_length=200)] = ""


class Watch(Struct, frozen=True):
    trigger: Trigger
    response: dict[str, Any]
    """A command without its actor."""
