"""Makes a sheet from a stat block."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from rules.engine.sheets import read_sheet
from rules.reading import ReadingError
from rules.state.sheet import Resistance
from rules.state.systems import load_system
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.model.terms import CONDITIONS, DAMAGE_TYPES, proficiency_at
from rules.systems.fifth.statblocks.block import StatBlock
from rules.systems.fifth.statblocks.defences import other_defences
from rules.systems.fifth.statblocks.features import Repertoire
from rules.systems.fifth.statblocks.icons import icon_for
from rules.systems.fifth.statblocks.wording import pattern, squashed

MOST_ENTRIES = 100
_MAGIC_WEAPONS = "weapon attacks are magical"


class Understood(NamedTuple):
    sheet: Sheet
    entries: tuple[Feature, ...]
    """What each of the block's entries became, with its `judged` and `left_to_gm`."""


def understand(block: StatBlock, line: int | None = None) -> Understood:
    """The block's sheet. `line` is where the block starts, if it comes from text.

    Raises `ReadingError` if a figure is beyond what a sheet may hold.
    """
    if len(block.entries) > MOST_ENTRIES:
        problem = f"{block.name} has too many traits and actions: the limit is {MOST_ENTRIES}"
        raise ReadingError(problem, line=line)
    known = Repertoire(block)
    defences: dict[Resistance, tuple[str, ...]] = {
        "vulnerable": block.vulnerabilities,
        "resistant": block.resistances,
        "immune": block.immunities,
    }
    features = [feature for each in known.features for feature in each]
    if any(pattern(_MAGIC_WEAPONS).search(squashed(entry.text)) for entry in block.entries):
        features = [replace(each, magical=True) if each.attack else each for each in features]
    features += other_defences(defences)
    speeds = {f"{mode}_speed": feet for mode, feet in block.speeds.items() if mode != "walk"}
    data: dict[str, Any] = {
        "name": block.name,
        "portrait": icon_for(block.name, block.type),
        "size": block.size,
        "type": block.type or "monstrosity",
        "tags": [tag.strip().lower() for tag in block.tags.split(",") if tag.strip()],
        "alignment": block.alignment[:80],
        "languages": block.languages,
        "challenge": block.challenge,
        "xp": block.xp or 0,
        "proficiency": proficiency_at(int(Fraction(block.challenge))),
        "ac": block.ac,
        "max_health": block.health,
        "hit_dice": block.hit_dice,
        "speed": block.speeds.get("walk", 0 if block.speeds else 30),
        "hovers": block.hovers,
        "abilities": block.scores,
        "saves": block.saves,
        "skills": block.skills,
        "initiative": block.initiative,
        "resistances": {
            type: how for how, types in defences.items() for type in types if type in DAMAGE_TYPES
        },
        "immunities": [each for each in block.immunities if each in CONDITIONS],
        "multiattack": known.multiattack,
        "legendary": block.legendary_uses * any(e.section == "legendary" for e in block.entries),
        "casting": known.casting,
        "features": features,
        **speeds,
        **block.senses,
        **known.figures,
    }
    try:
        sheet: Sheet = read_sheet(load_system("fifth").sheet, msgspec.to_builtins(data))
    except ReadingError as error:
        at = re.match(r"features\[(\d+)\]", error.place)
        place = f"{block.name}’s {features[int(at[1])].name if at else error.place}"
        raise ReadingError(error.problem, place, line) from None
    return Understood(sheet, tuple(each[0] for each in known.features))
