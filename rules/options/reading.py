"""Reading options over their preset, with the checks that their types cannot make."""

from collections.abc import Iterator
from operator import gt
from typing import Any

from rules.engine.command import COMMANDS
from rules.reading import ReadingError, convert, no_such
from rules.state.options import Options

PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "charger": {
        "manoeuvres": "cmd",
        "opportunity_attacks": "always",
        "diagonals": "alternating",
        "footprints": "square",
    },
    "void": {"randomiser": "cards", "pass_larger_enemies": False, "opportunity_attacks": "none"},
}


def read_options(data: object, place: str = "options") -> Options:
    """A preset's options, and over them those that `data` names."""
    given = convert(data, dict[str, Any], place)
    preset = convert(given, Options, place).preset
    return check_options(convert(PRESETS[preset] | given, Options, place), place)


def check_options(options: Options, place: str = "options") -> Options:
    for name, problem in _faults(options):
        raise ReadingError(problem, f"{place}.{name}")
    return options


def _faults(options: Options) -> Iterator[tuple[str, str]]:
    for index, name in enumerate(options.disabled):
        if name not in COMMANDS:
            yield f"disabled[{index}]", no_such("action", name, COMMANDS)
    if len(set(options.deck)) < 2:
        yield "deck", "needs cards of at least two values"
    if options.splash_range[0] > options.splash_range[1]:
        yield "splash_range", "must rise"
    if options.scatter_totals[0] <= options.scatter_totals[1]:
        yield "scatter_totals", "must fall"
    if any(map(gt, options.scatter_yellow, options.scatter_orange)):
        yield "scatter_orange", "cannot be below the yellow zone"
    directions = list(options.scatter_directions)
    if directions != sorted(directions) or directions[-1] != 100:
        yield "scatter_directions", "must rise, and end at 100"
