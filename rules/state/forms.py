"""How a field of a sheet or of the options is drawn, declared beside its type."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict, Unpack

from msgspec import Meta


class Drawing(TypedDict, total=False):
    """Each goes into the field's JSON Schema, with `x-` before its name."""

    group: str
    """The heading that it goes under."""
    order: int
    """Its place among its neighbours; 50 if not given."""
    unit: str
    empty: str
    """What an empty box means."""
    labels: Mapping[str, str]
    """The choices that are offered, in order, with the words for each."""
    suggest: Literal["checks", "saves", "conditions", "damage_types"]
    """The list of the system's that is offered for its text, or for a map's names."""
    parts: Sequence[str]
    """The label of each number of a row."""
    noun: str
    """What it lists or counts, in the singular."""
    start: Any
    """Its value in a new record; for a list, a new entry."""
    sets: Mapping[str, Mapping[str, Any]]
    """By each of its choices, the values that choosing it gives to its neighbours."""
    when: Mapping[str, Sequence[Any] | bool]
    """It applies while each of these neighbours has one of the values, or is set or unset."""
    widget: str
    """`hidden`, or the name of a control that the client or the system's client code has."""
    fact: str
    """On a creature's card: `figure`, `none`, or words in which `{}` or `{+}` is its value."""
    rule: str


def shown(title: str | None = None, hint: str | None = None, **drawing: Unpack[Drawing]) -> Meta:
    """Goes in a field's `Annotated`. A field without it is drawn by its type and its name."""
    extra = {f"x-{key}": value for key, value in drawing.items()}
    return Meta(title=title, description=hint, extra_json_schema=extra or None)


def in_order(*choices: str) -> dict[str, str]:
    """`labels` for choices that are their own words. JSON Schema would sort them."""
    return {choice: choice.replace("_", " ").capitalize() for choice in choices}
