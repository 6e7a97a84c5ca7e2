"""A sheet, with the checks that its types cannot make."""

from typing import Any

from rules.dice import DiceError, parse_expression
from rules.reading.fields import ReadingError, convert
from rules.state.sheet import Sheet


def read_sheet(data: object, place: str = "") -> Sheet:
    """`data` as a sheet. Damage and healing may be given as plain numbers."""
    given = dict(convert(data, dict[str, Any], place))
    for group in ("weapons", "powers"):
        if isinstance(given.get(group), list | tuple):
            given[group] = [_with_dice_as_text(entry) for entry in given[group]]
    return check_sheet(convert(given, Sheet, place), place)


def _with_dice_as_text(entry: object) -> object:
    if not isinstance(entry, dict):
        return entry
    numbers = [key for key in ("damage", "healing") if type(entry.get(key)) in (int, float)]
    return entry | {key: str(entry[key]).removesuffix(".0") for key in numbers}


def check_sheet(sheet: Sheet, place: str = "") -> Sheet:
    def fault(path: str, problem: str) -> ReadingError:
        return ReadingError(problem, f"{place}.{path}".lstrip("."))

    for group in ("weapons", "powers"):
        names = set()
        for index, entry in enumerate(getattr(sheet, group)):
            if entry.name in names:
                raise fault(f"{group}[{index}].name", f'two {group} are called "{entry.name}"')
            names.add(entry.name)
            for field in ("damage", "healing"):
                try:
                    if (text := getattr(entry, field, None)) is not None:
                        parse_expression(text)
                except DiceError as error:
                    raise fault(f"{group}[{index}].{field}", str(error)) from None
    for index, weapon in enumerate(sheet.weapons):
        if weapon.range and weapon.range[0] > weapon.range[1]:
            raise fault(f"weapons[{index}].range", "long range cannot be less than normal range")
    return sheet
