"""What may be wrong with a feature that its fields' types cannot catch."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from rules.dice.parser import parse_expression
from rules.dice.terms import DiceError
from rules.engine.sheets import namesake_faults, read_sheet
from rules.reading import ReadingError, no_such
from rules.state.sheet import BaseSheet
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Summon
from rules.systems.fifth.model.terms import ABILITIES
from rules.systems.fifth.model.using import SHAPES, Aim

VALUES = ("mod", "prof", "level", "slot", "steps", "dealt", "amount", *ABILITIES)
"""What a formula may read."""
_FORMULAS = ("dice", "per_step", "amount", "at_least", "burns")

Faults = Iterator[tuple[str, str]]


def feature_faults(kind: type[BaseSheet], features: Sequence[Feature], pools: set[str]) -> Faults:
    yield from namesake_faults("features", (feature.name for feature in features))
    for index, feature in enumerate(features):
        if feature.pool and feature.pool not in pools:
            yield f"features[{index}].pool", f'the sheet has no counter called "{feature.pool}"'
        yield from faults_within(kind, f"features[{index}]", feature)


def faults_within(kind: type[BaseSheet], place: str, record: Struct) -> Faults:
    for at, part in records_in(place, record):
        yield from _faults_in(kind, at, part)


def records_in(place: str, record: Struct) -> Iterator[tuple[str, Struct]]:
    """The record and all within it, each with its place."""
    yield place, record
    for name in record.__struct_fields__:
        value = getattr(record, name)
        if isinstance(value, Struct):
            yield from records_in(f"{place}.{name}", value)
        elif isinstance(value, tuple):
            for index, one in enumerate(value):
                if isinstance(one, Struct):
                    yield from records_in(f"{place}.{name}[{index}]", one)


def _faults_in(kind: type[BaseSheet], place: str, record: Struct) -> Faults:
    if isinstance(record, Aim) and record.at in SHAPES and not record.size:
        yield f"{place}.size", f"a {record.at} needs a size"
    if isinstance(record, Need) and record.test not in kind.system.tests:
        yield f"{place}.test", no_such("requirement", record.test, kind.system.tests)
    if isinstance(record, Summon):
        try:
            read_sheet(kind, record.sheet, f"{place}.sheet")
        except ReadingError as error:
            yield error.place, error.problem
    for name in _FORMULAS:
        value = getattr(record, name, None)
        if value and isinstance(value, str):
            yield from ((f"{place}.{name}", problem) for problem in formula_faults(value))


def formula_faults(formula: str) -> Iterator[str]:
    try:
        parse_expression(formula, VALUES)
    except DiceError as error:
        yield str(error)
