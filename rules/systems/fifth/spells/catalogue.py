"""Finds a spell by its name, and joins its entry in our table to its particulars and text."""

import re
from functools import cache
from importlib import import_module
from typing import NamedTuple

from msgspec.structs import replace

from rules.building.asking import folded
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.using import Cost, Spell
from rules.systems.fifth.spells.writing import AS_LISTED, FAR
from rules.systems.fifth.srd.source import records
from rules.systems.fifth.srd.spell_texts import spell_text

_ROUNDS = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}
_MOST_ROUNDS = 100_000
_COSTS: dict[str, Cost] = {"Action": "action", "Bonus": "bonus", "Reaction": "reaction"}


class Listing(NamedTuple):
    """A spell's particulars, in the SRD's words."""

    name: str
    level: int
    school: str
    classes: tuple[str, ...]
    casting_time: str
    range: str
    components: str
    duration: str


@cache
def _listings() -> dict[str, Listing]:
    found = (
        Listing(*(record[part] for part in Listing._fields))._replace(
            classes=tuple(record["classes"])
        )
        for record in records("spells").values()
    )
    return {folded(one.name): one for one in sorted(found, key=lambda one: (one.level, one.name))}


def spell_names(of_class: str | None = None) -> list[str]:
    """By level and then by name: all of them, or those on one class's list."""
    listings = _listings().values()
    return [one.name for one in listings if of_class is None or of_class in one.classes]


def listing_of(name: str) -> Listing | None:
    """In any letter case, and with either apostrophe."""
    return _listings().get(folded(name))


def spell_named(name: str) -> Feature | None:
    """The spell, ready for a sheet's `features`. Its name is matched as by `listing_of`."""
    listing = listing_of(name)
    return listing and _feature(listing)


@cache
def _feature(listing: Listing) -> Feature:
    table = import_module(f"{__package__}.level_{listing.level}").SPELLS
    entry: Feature = table[listing.name.replace("’", "'")]
    is_listed = entry.aim.range == AS_LISTED
    particulars = (
        f"{listing.casting_time}. {listing.range}. {listing.components}. {listing.duration}."
    )
    return replace(
        entry,
        name=listing.name,
        kind="spell",
        text=f"{particulars}\n\n{spell_text(listing.name)}",
        spell=Spell(
            level=listing.level,
            school=listing.school,
            ritual="Ritual" in listing.casting_time,
            wordless=not listing.components.startswith("V"),
        ),
        magical=True,
        cost=_COSTS.get(re.split(r"\W", listing.casting_time)[0], "long"),
        aim=replace(entry.aim, range=_feet(listing.range)) if is_listed else entry.aim,
        concentration=listing.duration.startswith("Concentration"),
        rounds=entry.rounds or _rounds(listing.duration),
    )


def _feet(words: str) -> int:
    if words.endswith(" feet"):
        return int(words.split()[0])
    return {"Self": 0, "Touch": 5}.get(words, FAR)


def _rounds(words: str) -> int | None:
    """None for a spell that does not last, or that lasts longer than rounds are counted."""
    span = re.search(rf"(\d+) ({'|'.join(_ROUNDS)})", words)
    rounds = int(span[1]) * _ROUNDS[span[2]] if span else None
    return rounds if rounds and rounds <= _MOST_ROUNDS else None
