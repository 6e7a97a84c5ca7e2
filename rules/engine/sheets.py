"""Reading a system's sheet, with the checks that its types cannot make."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from rules.dice.parser import parse_expression
from rules.dice.stored import rollable
from rules.dice.terms import DiceError
from rules.engine.system import System
from rules.reading.fields import ReadingError, convert
from rules.state.creature import Creature
from rules.state.powers import BasePower, DamageOutcome, HealOutcome, SummonOutcome
from rules.state.sheet import BaseSheet
from rules.state.storing import plain

AnySheet = TypeVar("AnySheet", bound=BaseSheet)


def read_sheet(
    kind: type[AnySheet], data: object, place: str = "", stored: BaseSheet | None = None
) -> AnySheet:
    """`data` as a sheet of that kind, or a `ReadingError` at its first fault.

    `stored` is the sheet that it replaces. What an earlier release accepted there may stay.
    """
    given = kind.tidied(convert(data, dict[str, Any], place))
    try:
        given = builder.worked_out(given, stored) if (builder := kind.system.builder) else given
    except ReadingError as error:
        raise ReadingError(error.problem, f"{place}.{error.place}".strip(".")) from None
    sheet = convert(given, kind, place)
    accepted = [(why, _value_at(stored, path)) for path, why in stored.faults()] if stored else []
    for path, problem in sheet.faults():
        if not accepted or (problem, _value_at(sheet, path)) not in accepted:
            raise ReadingError(problem, f"{place}.{path}".lstrip("."))
    return sheet


def with_rollable_dice(kind: type[BaseSheet], data: dict[str, Any], place: str) -> dict[str, Any]:
    """The sheet, where words in its dice that release 1.0.0 passed over have become remarks."""
    sheet = convert(kind.tidied(data), kind, place)
    mended: dict[str, Any] = plain(sheet)
    for path, problem in sheet.faults():
        within, _, key = path.rpartition(".")
        record, text = _within(mended, within), _within(mended, path)
        is_dice = isinstance(text, str) and (path, problem) in dice_faults(path, text)
        if is_dice and isinstance(record, dict) and key in record:
            record[key] = rollable(text)
    return mended


def _value_at(sheet: BaseSheet, path: str) -> object:
    """What the sheet holds at a fault's place, such as `weapons[0].damage`."""
    return _within(plain(sheet), path)


def _within(value: Any, path: str) -> Any:
    for key in re.findall(r"[^.\[\]]+", path):
        if isinstance(value, dict):
            value = value.get(key)
        elif isinstance(value, list | tuple) and key.isdecimal():
            value = value[int(key)]
    return value


def read_condition(system: System, name: str, place: str, creature: Creature | None = None) -> str:
    """The system's own spelling of a condition, or a `ReadingError` if it has none such."""
    if found := system.condition_name(name, creature):
        return found
    raise ReadingError(f"{name[:80]!r} is not one of {', '.join(sorted(system.conditions))}", place)


def dice_faults(place: str, text: str | None) -> Iterator[tuple[str, str]]:
    """For a sheet's `faults`: why these dice cannot be rolled, if they cannot."""
    try:
        if text is not None:
            parse_expression(text)
    except DiceError as error:
        yield place, str(error)


def namesake_faults(group: str, names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """For a sheet's `faults`: each entry of a list that has an earlier one's name."""
    seen = set()
    for index, name in enumerate(names):
        if name in seen:
            yield f"{group}[{index}].name", f'two {group} are called "{name}"'
        seen.add(name)


def power_faults(kind: type[BaseSheet], place: str, power: BasePower) -> Iterator[tuple[str, str]]:
    """For a sheet's `faults`: what is wrong with a power's outcomes."""
    if power.needs_square and power.area and power.area.shape != "burst":
        yield f"{place}.area", "a power that teleports or summons can have only a burst"
    for index, outcome in enumerate(power.outcomes):
        here = f"{place}.outcomes[{index}]"
        if isinstance(outcome, DamageOutcome | HealOutcome):
            yield from dice_faults(f"{here}.dice", outcome.dice)
        elif isinstance(outcome, SummonOutcome):
            try:
                read_sheet(kind, outcome.sheet, f"{here}.sheet")
            except ReadingError as error:
                yield error.place, error.problem
