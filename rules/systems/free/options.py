"""The free table's options: its unit, its turn order, and the template of its sheet."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.state.forms import shown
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


def _list(title: str, group: str, hint: str | None = None) -> Meta:
    return shown(title, group=group, hint=hint, widget="template")


_Many = Meta(max_length=MOST_FIELDS)
_BARS = _list("Other bars", "Sheet", "Each has a name, and its usual most.")
_NUMBERS = _list(
    "Numbers", "Sheet", "Each has a name and a usual value. Renaming or removing loses no values."
)
_TEXTS = _list("Text", "Sheet")
_ROLLS = _list("Roll buttons", "Rolls", "Such as 1d20 + @dex, or d% <= @luck to pass or fail.")
_NUMBER_ROLL = shown(
    "Clicking a number rolls", group="Rolls", hint="@this is that number. Empty, it rolls nothing."
)
_INITIATIVE = shown("Initiative", group="Turn order", hint="Such as 1d20 + @dex, or only @dex.")
# The control for the scale draws it, or its group would come before the sheet's.
_DIAGONALS = shown("Diagonals", widget="hidden")
_CONES = shown("A cone's width", group="Distance", unit="degrees")


class Options(BaseOptions, frozen=True, kw_only=True):
    """The defaults are the d20 preset."""

    preset: Annotated[str, Meta(max_length=40)] = "d20"
    disabled: Annotated[tuple[Label, ...], Meta(max_length=100), shown(widget="hidden")] = ()
    health_name: Annotated[Name, shown("The first bar is called", group="Sheet")] = "Health"
    bars: Annotated[tuple[BarField, ...], Meta(max_length=MOST_BARS), _BARS] = ()
    numbers: Annotated[tuple[NumberField, ...], _Many, _NUMBERS] = tuple(
        NumberField(name=name) for name in ("Str", "Dex", "Con", "Int", "Wis", "Cha")
    )
    texts: Annotated[tuple[Field, ...], _Many, _TEXTS] = (
        Field(name="Defences"),
        Field(name="Notes"),
    )
    number_roll: Annotated[DiceText, _NUMBER_ROLL] = "1d20 + @this"
    rolls: Annotated[tuple[RollField, ...], _Many, _ROLLS] = (
        RollField(name="Attack", usual="1d20 + @str"),
        RollField(name="Damage", usual="1d8 + @str"),
    )
    initiative: Annotated[DiceText, _INITIATIVE] = "1d20 + @dex"
    lowest_goes_first: Annotated[bool, shown("The lowest goes first", group="Turn order")] = False
    scale: Annotated[Scale, shown("Distance", group="Distance", widget="scale")] = IN_FEET
    diagonals: Annotated[Literal["equal", "alternating"], _DIAGONALS] = "equal"
    cone_degrees: Annotated[int, Meta(ge=10, le=180), _CONES] = 90

    @property
    def actions_per_turn(self) -> int:
        return 0

    @property
    def difficult_cost(self) -> int:
        return 1

    def faults(self) -> Iterable[tuple[str, str]]:
        # Bars and numbers share their names, since a formula reads either.
        read = {folded(self.health_name), THIS}
        for group in ("bars", "numbers", "rolls", "texts"):
            taken, keys = read if group in ("bars", "numbers") else set(), set()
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
        "scale": {"unit": "m", "per_square": 1},
        "initiative": "@dex",
        "number_roll": "d% <= @this",
        "bars": [*_fields(50, "Sanity", "Luck"), *_fields(10, "Magic")],
        "numbers": [
            *_fields(50, "Str", "Con", "Dex", "Int", "Pow", "Edu"),
            *_fields(25, "Fight", "Shoot", "Dodge", "Notice", "Listen", "Persuade", "Sneak"),
        ],
        "rolls": [
            {"name": "Sanity", "usual": "d% <= @sanity"},
            {"name": "Luck", "usual": "d% <= @luck"},
            {"name": "Damage", "usual": "1d6"},
        ],
        "texts": [{"name": "Occupation"}, {"name": "Notes"}],
    },
    "dice_pool": {
        "scale": {"unit": "m", "per_square": 2},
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
PRESET_WORDS = {
    "d20": "Six modifiers, each added to a d20. Feet, at 5 to a square.",
    "percentile": "Roll a d100 at or under a number, with Sanity, Luck and Magic. Metres.",
    "dice_pool": "Roll as many d10s as two numbers add up to, and count the 8s and over. Metres.",
}
