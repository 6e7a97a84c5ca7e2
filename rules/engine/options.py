"""Reading a system's options over their preset, with the checks that their types cannot make."""

import re
from typing import Any

import msgspec

from rules.engine.system import System
from rules.reading.fields import ReadingError, convert, no_such
from rules.state.options import ESSENTIAL, BaseOptions


def read_options(system: System, data: object, place: str = "options") -> BaseOptions:
    """A preset's options, and over them those that `data` names. Raises `ReadingError`."""
    try:
        return _read(system, convert(data, dict[str, Any], place), place)
    except ReadingError as error:
        name = re.split(r"[.\[]", error.place.removeprefix(f"{place}."))[0]
        (schema,), named = msgspec.json.schema_components([system.options])
        fields = named[schema["$ref"].rpartition("/")[2]]["properties"]
        error.title = fields.get(name, {}).get("title")
        raise


def _read(system: System, given: dict[str, Any], place: str) -> BaseOptions:
    preset = convert(given, system.options, place).preset
    if preset not in system.presets:
        raise ReadingError(no_such("preset", preset, system.presets), f"{place}.preset")
    options = convert({**system.presets[preset], **given}, system.options, place)
    return check_options(system, options, place)


def check_options(system: System, options: BaseOptions, place: str = "options") -> BaseOptions:
    for index, name in enumerate(options.disabled):
        if name not in system.commands:
            problem = no_such("action", name, system.commands)
            raise ReadingError(problem, f"{place}.disabled[{index}]")
    for name, problem in options.faults():
        raise ReadingError(problem, f"{place}.{name}")
    return options


def option_warnings(options: BaseOptions) -> list[str]:
    """A sentence for each choice that is allowed, but will not work as the GM may expect."""
    needed = (name for name in ESSENTIAL if name in options.disabled)
    return [
        *(f'A game cannot do without "{name}", so it stays in use.' for name in needed),
        *options.warnings(),
    ]
