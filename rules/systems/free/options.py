"""The free table's options: its unit, its turn order, and the template of its sheet."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from rules.state.options import BaseOptions
from rules.state.scale import IN_FEET, Scale
from rules.state.sheet import DiceText, Label, Name
from rules.systems.free.formulas import THIS, folded, formula_faults

MOST_FIELDS = 100
MOST_BARS = 8
Figure = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Most = Annotated[int, Meta(ge=0, le=100_000)]


class Field(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    key: Label = ""
    """What sheets keep its value under, if not its name. Renaming sets it to the old name."""

    @property
    def stored_as(self) -> str:
        return self.key or self.name


class NumberField(Field, frozen=True, kw_only=True):
    usual: Figure = 0
    """Its value on a sheet that gives none."""


class BarField(Field, frozen=True, kw_only=True):
    usual: Most = 10
    """Its most on a sheet that gives none."""


class RollField(Field, frozen=True, kw_only=True):
    usual: DiceText
    """Its formula on a sheet that gives none."""


def _numbers(usual: int, *names: str) -> tuple[NumberField, ...]:
    return tuple(NumberField(name=name, usual=usual) for name in names)


class Options(BaseOptions, frozen=True, kw_only=True):
    """The defaults are the d20 preset."""

    preset: Annotated[str, Meta(max_length=40)] = "d20"
    distance: Scale = IN_FEET
    initiative: Annotated[DiceText, Meta(title="Turn order")] = "1d20 + @dex"
    low_first: Annotated[bool, Meta(title="Lowest goes first")] = False
    number_roll: Annotated[DiceText, Meta(title="Clicking a number rolls")] = "1d20 + @this"
    health_name: Annotated[Name, Meta(title="First bar")] = "Health"
    bars: Annotated[tuple[BarField, ...], Meta(max_length=MOST_BARS, title="Bars")] = ()
    numbers: Annotated[tuple[NumberField, ...], Meta(max_length=MOST_FIELDS, title="Numbers")] = (
        _numbers(0, "Str", "Dex", "Con", "Int", "Wis", "Cha")
    )
    rolls: Annotated[tuple[RollField, ...], Meta(max_length=MOST_FIELDS, title="Rolls")] = (
        RollField(name="Attack", usual="1d20 + @str"),
        RollField(name="Damage", usual="1d8 + @str"),
    )
    texts: Annotated[tuple[Field, ...], Meta(max_length=MOST_FIELDS, title="Text")] = (
        Field(name="Defences"),
        Field(name="Notes"),
    )

    @property
    def scale(self) -> Scale:
        return self.distance

    @property
    def lowest_goes_first(self) -> bool:
        return self.low_first

    @property
    def actions_per_turn(self) -> int:
        return 0

    @property
    def difficult_cost(self) -> int:
        return 1

    def faults(self) -> Iterable[tuple[str, str]]:
        # A formula reads bars and numbers by name, and a click rolls numbers and rolls by name.
        taken = {folded(self.health_name), THIS}
        for group in ("bars", "numbers", "rolls", "texts"):
            keys = set()
            for index, field in enumerate(getattr(self, group)):
                if not (name := folded(field.name)) or name in taken:
                    problem = f'the name "{field.name}" is taken' if name else "it needs a name"
                    yield f"{group}[{index}].name", problem
                if folded(field.stored_as) in keys:
                    yield f"{group}[{index}].name", f'two are kept as "{field.stored_as}"'
                taken.add(name)
                keys.add(folded(field.stored_as))
        readable = (*self.bars, *self.numbers)
        names = [self.health_name, *(name for f in readable for name in (f.name, f.stored_as))]
        yield from formula_faults("initiative", self.initiative, names, compares=False)
        if self.number_roll.strip():
            yield from formula_faults("number_roll", self.number_roll, [*names, THIS])
        for index, roll in enumerate(self.rolls):
            yield from formula_faults(f"rolls[{index}].usual", roll.usual, names)


def _fields(usual: int, *names: str) -> list[dict[str, object]]:
    return [{"name": name, "usual": usual} for name in names]


PRESETS: dict[str, dict[str, object]] = {
    "d20": {},
    "percentile": {
        "distance": {"unit": "m", "per_square": 1},
        "initiative": "@dex",
        "number_roll": "d% <= @this",
        "bars": [*_fields(50, "Sanity", "Luck"), *_fields(10, "Magic")],
        "numbers": [
            *_fields(50, "Str", "Con", "Dex", "Int", "Pow", "Edu"),
            *_fields(25, "Fight", "Shoot", "Dodge", "Notice", "Listen", "Persuade", "Sneak"),
        ],
        "rolls": [
            {"name": "Sanity roll", "usual": "d% <= @sanity"},
            {"name": "Luck roll", "usual": "d% <= @luck"},
            {"name": "Damage", "usual": "1d6"},
        ],
        "texts": [{"name": "Occupation"}, {"name": "Notes"}],
    },
    "dice_pool": {
        "distance": {"unit": "m", "per_square": 2},
        "initiative": "1d10 + @wits",
        "number_roll": "(@this)d10cs>=8",
        "bars": _fields(5, "Willpower"),
        "numbers": [
            *_fields(2, "Might", "Agility", "Wits", "Presence"),
            *_fields(1, "Brawl", "Aim", "Alertness", "Lore"),
        ],
        "rolls": [
            {"name": "Strike", "usual": "(@might + @brawl)d10cs>=8"},
            {"name": "Shoot", "usual": "(@agility + @aim)d10cs>=8"},
            {"name": "Notice", "usual": "(@wits + @alertness)d10cs>=8"},
        ],
        "texts": [{"name": "Concept"}, {"name": "Notes"}],
    },
}
