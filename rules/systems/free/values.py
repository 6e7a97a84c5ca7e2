"""A creature's values: those on its sheet, over the template's usual ones."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from rules.engine.pools import left_in
from rules.state.creature import Creature
from rules.systems.free.formulas import folded
from rules.systems.free.options import BarField, NumberField, Options, RollField
from rules.systems.free.sheet import Sheet


class Token(Creature, frozen=True, kw_only=True):
    sheet: Sheet


class Entry(NamedTuple):
    name: str
    key: str
    """What the sheet keeps it under."""
    value: Any


def entries(
    fields: Iterable[NumberField | BarField | RollField], own: Mapping[str, object]
) -> list[Entry]:
    """The template's fields in their order, and then those that only this sheet has."""
    keys = {folded(key): key for key in sorted(own)}
    listed = []
    for field in fields:
        key = keys.pop(folded(field.stored_as), field.stored_as)
        listed.append(Entry(field.name, key, own.get(key, field.usual)))
    return [*listed, *(Entry(key, key, own[key]) for key in keys.values())]


def entry_named(among: list[Entry], name: str) -> Entry | None:
    return next((entry for entry in among if folded(entry.name) == folded(name)), None)


def left_of(token: Token, bar: Entry) -> int:
    return left_in(token, bar.key) if bar.key in token.sheet.bars else int(bar.value)


def readable(options: Options, token: Token) -> dict[str, int]:
    """All that `@name` reads: numbers, and what is left of bars. Former names still work."""
    bars = entries(options.bars, token.sheet.bars)
    everything = [
        Entry(options.health_name, "health", token.health),
        *entries(options.numbers, token.sheet.numbers),
        *(bar._replace(value=left_of(token, bar)) for bar in bars),
    ]
    found: dict[str, tuple[str, int]] = {}
    for name, value in [(e.name, e.value) for e in everything] + [e[1:] for e in everything]:
        found.setdefault(folded(name), (name, value))
    return dict(found.values())
