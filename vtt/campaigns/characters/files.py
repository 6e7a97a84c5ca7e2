"""A character as a file, which docs/files.md describes."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.host import (
    Imported,
    ReadingError,
    System,
    convert,
    line_of,
    plain,
    read_json,
    read_sheet,
)
from vtt.files.errors import FileError
from vtt.site.limits import MB
from vtt.site.systems import find_blurb
from vtt.table.state import MOST_GEAR, UPLOADED, Character, Item, Money, Notes

FORMAT = "sightline-character"
VERSION = 1
MAX_BYTES = 2 * MB


class Heading(Struct, frozen=True, kw_only=True):
    """What every version of the file starts with."""

    format: str
    version: Annotated[int, Meta(ge=1)]
    system: str


class CharacterFile(Heading, frozen=True, kw_only=True, forbid_unknown_fields=True):
    sheet: dict[str, Any]
    gear: Annotated[tuple[Item, ...], Meta(max_length=MOST_GEAR)] = ()
    money: Money = {}
    notes: Notes = ""


def write_character(character: Character) -> bytes:
    """An uploaded portrait is left out, since it stays with its campaign."""
    sheet = character.creature.sheet
    file = CharacterFile(
        format=FORMAT,
        version=VERSION,
        system=character.system,
        sheet=plain(replace(sheet, portrait="") if sheet.portrait.startswith(UPLOADED) else sheet),
        gear=tuple(sorted(character.gear.values(), key=msgspec.structs.astuple)),
        money=dict(sorted(character.money.items())),
        notes=character.notes.get(character.creature.owner or 0, ""),
    )
    return msgspec.json.format(msgspec.json.encode(file)) + b"\n"


def read_character(data: bytes, system: System) -> CharacterFile:
    """Raises `FileError` unless it holds a sound character of that system."""
    try:
        value = read_json(data)
    except ReadingError as error:
        raise FileError(f"This character file is damaged: {error}.") from None
    try:
        if isinstance(value, dict) and value.get("format") != FORMAT and system.compendium:
            value = _as_ours(system.compendium.read_creature(value), system)
        if not isinstance(value, dict) or value.get("format") != FORMAT:
            others = ", or that its system can read" if system.compendium else ""
            raise FileError(f"This file is not a character that Sightline saved{others}.")
        _check_heading(convert(value, Heading), system)
        file = convert(value, CharacterFile)
        return replace(file, sheet=plain(read_sheet(system.sheet, file.sheet, "sheet")))
    except ReadingError as error:
        at_line = ReadingError(error.problem, error.place, line_of(data, error.place))
        raise FileError(f"This character file is damaged: {at_line}.") from None


def _as_ours(found: Imported | None, system: System) -> dict[str, Any] | None:
    if found is None:
        return None
    if found.belongings is None:
        raise FileError("This is a monster. The GM can import it into the bestiary.")
    heading = {"format": FORMAT, "version": VERSION, "system": system.name}
    return heading | {"sheet": found.sheet} | found.belongings


def _check_heading(heading: Heading, system: System) -> None:
    if heading.version > VERSION:
        raise FileError("This character was saved by a newer Sightline. Upgrade to open it.")
    if (name := heading.system.strip()).casefold() != system.name.casefold():
        made_for = blurb.title if (blurb := find_blurb(name)) else name[:80]
        raise FileError(
            f"This character is for “{made_for}”, and this campaign plays “{system.title}”."
        )
