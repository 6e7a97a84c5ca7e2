"""A bestiary as JSON: an export, a scenario, or a spreadsheet that was turned into objects."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from rules.host import (
    Compendium,
    ReadingError,
    convert,
    line_of,
    lines_of_items,
    read_json,
    rollable,
)
from rules.systems.sightline import SYSTEM
from vtt.campaigns.bestiary.columns import Column, Columns
from vtt.campaigns.bestiary.other_sources import problem_in, record_of
from vtt.campaigns.bestiary.records import Record, Records
from vtt.campaigns.bestiary.shapes import MAX_ENTRIES, too_many
from vtt.files.errors import FileError
from vtt.files.kinds import other_programs_json

FORMAT = "sightline-bestiary"
VERSION = 1
_LISTS = ("entries", "creatures", "monsters", "bestiary", "results")
_GROUPS = ("abilities", "ability_scores", "abilityscores", "scores", "stats", "attributes")

Finder = Callable[[str], Column | None]


def read_json_records(known: Columns, text: str) -> Records:
    found, place = read_json(text.encode()), ""
    compendium = known.kind.system.compendium
    if isinstance(found, dict):
        if compendium and (kept := compendium.creatures_in(found)):
            return _from_backup(compendium, text, list(found), kept)
        if found.get("format") == FORMAT and found.get("version") != VERSION:
            raise FileError("This bestiary was saved by a newer Sightline. Upgrade to read it.")
        _check_system(known, found)
        place = next((key for key in _LISTS if key in found), "")
        if compendium and not place and (record := _of_another(compendium, "Line 1", found, text)):
            return Records([], [record])
        if not place and (said := other_programs_json(found)):
            raise FileError(said)
    alone = isinstance(found, dict) and not place
    creatures = [found] if alone else found[place] if place else found
    creatures = convert(creatures, list[dict[str, Any]], place)
    if len(creatures) > MAX_ENTRIES:
        raise too_many()
    if isinstance(found, dict) and found.get("format") == FORMAT and known.kind is SYSTEM.sheet:
        _make_rollable(creatures)
    lines = [1] if alone else lines_of_items(text, place)
    headings: dict[str, int] = {}
    column_of = lru_cache(maxsize=1024)(known.find)
    records = [
        _record(known, column_of, f"Creature {number}, on line {line}", creature, headings)
        for number, (line, creature) in enumerate(zip(lines, creatures, strict=True), 1)
    ]
    return Records(list(headings), records)


def _from_backup(
    compendium: Compendium, text: str, keys: list[str], creatures: dict[str, Any]
) -> Records:
    if len(creatures) > MAX_ENTRIES:
        raise too_many()
    lines = dict(zip(keys, lines_of_items(text, ""), strict=False))
    records = []
    for number, (key, creature) in enumerate(creatures.items(), 1):
        where = f"Creature {number}, on line {lines[key]}"
        record = _of_another(compendium, where, creature) if isinstance(creature, dict) else None
        records.append(record or Record(where, {}, problem="It is not a stat block."))
    return Records([], records)


def _of_another(
    compendium: Compendium, where: str, creature: dict[str, Any], text: str = ""
) -> Record | None:
    """None unless the system knows its program. `text` is the file, if it holds only this."""
    try:
        found = compendium.read_creature(creature)
    except ReadingError as error:
        where = f"Line {line_of(text.encode(), error.place)}" if text else where
        name = creature.get("name") or creature.get("Name") or ""
        return Record(where, {}, {"name": name}, problem_in(error))
    return record_of(where, found) if found else None


def _check_system(known: Columns, file: dict[str, Any]) -> None:
    """An export that names no system is from before there were others."""
    made_for = file.get("system", SYSTEM.name if file.get("format") == FORMAT else None)
    wanted = known.kind.system
    is_ours = file.get("format") == FORMAT or "map" in file
    if is_ours and isinstance(made_for, str) and made_for != wanted.name:
        raise FileError(
            f"This file’s creatures are for the system “{made_for[:80]}”, and this campaign plays "
            f"“{wanted.name}”. A CSV export brings over what the two sheets share."
        )


def _make_rollable(entries: list[dict[str, Any]]) -> None:
    """An older release's export may hold dice with words that are now refused."""
    sheets = [entry["sheet"] for entry in entries if isinstance(entry.get("sheet"), dict)]
    for listed in (sheet.get(group) for sheet in sheets for group in ("weapons", "powers")):
        for each in listed if isinstance(listed, list) else ():
            for key in "damage", "healing":
                if isinstance(each, dict) and isinstance(each.get(key), str):
                    each[key] = rollable(each[key])


def _record(
    known: Columns,
    column_of: Finder,
    where: str,
    creature: dict[str, Any],
    headings: dict[str, int],
) -> Record:
    """Keys that are new are added to `headings`."""
    cells, fields, problem = {}, {}, other_programs_json(creature)
    if isinstance(sheet := creature.get("sheet"), dict):
        return Record(where, {}, sheet | {"side": creature.get("side")})
    compendium = known.kind.system.compendium
    if compendium and (record := _of_another(compendium, where, creature)):
        return record
    for key, value in _flattened(known, column_of, creature):
        column = column_of(key[:200])
        field = str(column.path[0]) if column and not column.path[1:] else key
        if known.takes_whole(field, value):
            fields[field] = value
        elif column and isinstance(value, list | dict):
            problem = problem or f"“{key[:80]}” holds several values, where one is needed."
        elif value is not None:
            cells[headings.setdefault(key, len(headings))] = str(value)
    return Record(where, cells, fields, problem)


def _flattened(
    known: Columns, column_of: Finder, creature: dict[str, Any]
) -> Iterator[tuple[str, Any]]:
    """Its keys and values, with speeds, scores and attacks as a spreadsheet would hold them."""
    paths = {key: column.path for key in creature if (column := column_of(key[:200]))}
    for key, value in creature.items():
        path = paths.get(key)
        if key == "id" and ("name",) not in paths.values():
            yield "name", value
        elif key in ("id", "at") or (key == "health" and "max_health" in creature):
            continue
        elif isinstance(value, dict) and key.casefold() in _GROUPS and key not in known.blank:
            yield from value.items()
        elif isinstance(value, dict) and path == ("speed",):
            given = (each for each in value.items() if not isinstance(each[1], bool | None))
            yield key, ", ".join(f"{mode} {feet}" for mode, feet in given)
        elif path == ("weapons",) and known.kind is SYSTEM.sheet and value and _is_texts(value):
            yield key, "; ".join(value)
        else:
            yield key, value


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)
