"""How a field of a sheet or of the options is drawn, declared beside its type."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import Meta


def shown(
    title: str | None = None,
    *,
    hint: str | None = None,
    group: str | None = None,
    unit: str | None = None,
    empty: str | None = None,
    labels: Mapping[str, str] | None = None,
    suggest: Literal["checks", "saves", "conditions", "damage_types"] | None = None,
    parts: Sequence[str] | None = None,
    noun: str | None = None,
    start: Any = None,
    when: Mapping[str, Sequence[Any] | bool] | None = None,
    widget: str | None = None,
    fact: Literal["figure", "none"] | None = None,
    rule: str | None = None,
) -> Meta:
    """Goes in a field's `Annotated`. A field without it is drawn by its type and its name.

    - `group`: the heading that it goes under. `unit`: follows its title and its number.
    - `empty`: what an empty box means. `labels`: the words for each of its choices.
    - `suggest`: the list of the system's that is offered for its text, or for a map's names.
    - `parts`: the label of each number of a row. `noun`: what one entry of a list is called.
    - `start`: a new entry of a list, or the value that an optional field takes when it is needed.
    - `when`: it applies only while each named neighbour has one of these values, or for True and
      False, while that is set or unset.
    - `widget`: "hidden", or a control that the client or the system's own client code has.
    - `fact`: on a creature's card it is one of the large figures, or is left out.
    """
    declared = {
        "group": group, "unit": unit, "empty": empty, "labels": labels, "suggest": suggest,
        "parts": parts, "noun": noun, "start": start, "when": when, "widget": widget, "fact": fact,
        "rule": rule,
    }  # fmt: skip
    extra = {f"x-{key}": value for key, value in declared.items() if value is not None}
    return Meta(title=title, description=hint, extra_json_schema=extra or None)
