"""A free sheet: only the values that differ from the campaign's template, and any of its own."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from rules.state.sheet import BaseSheet, DiceText, Feet, Name, Pool
from rules.systems.free.formulas import folded, formula_faults
from rules.systems.free.options import MOST_BARS, MOST_FIELDS, Figure, Most

MOST_AURAS = 8
MOST_OWN_BARS = 4 * MOST_BARS
Text = Annotated[str, Meta(max_length=4000)]
Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
# There is room for values whose fields have left the template.
_Many = Meta(max_length=2 * MOST_FIELDS)


class Aura(Struct, frozen=True, forbid_unknown_fields=True):
    """An area round a token, which moves with it."""

    name: Name
    feet: Feet
    colour: Colour = "#e0b040"


class Sheet(BaseSheet, frozen=True, kw_only=True):
    numbers: Annotated[dict[Name, Figure], _Many] = {}
    bars: Annotated[dict[Name, Most], Meta(max_length=MOST_OWN_BARS)] = {}
    """The most of each bar but the first, which is Health. What is left is in its pools."""
    rolls: Annotated[dict[Name, DiceText], _Many] = {}
    texts: Annotated[dict[Name, Text], _Many] = {}
    auras: Annotated[tuple[Aura, ...], Meta(max_length=MOST_AURAS)] = ()

    def named_numbers(self) -> Mapping[str, int]:
        return self.numbers

    def declared_pools(self) -> Iterable[Pool]:
        return [Pool(name, most, "never") for name, most in self.bars.items()]

    def faults(self) -> Iterable[tuple[str, str]]:
        for group in ("numbers", "bars", "rolls", "texts"):
            seen = set()
            for name in getattr(self, group):
                if folded(name) in seen:
                    yield group, f'two are called "{name}"'
                seen.add(folded(name))
        for name, formula in self.rolls.items():
            yield from formula_faults(f"rolls.{name}", formula, None)
