"""Reads the lines at the head of a stat block, in the wording of either edition."""

import re
from typing import NamedTuple, cast

from rules.state.sheet import Size
from rules.systems.fifth.model.terms import ABILITIES, CONDITIONS, DAMAGE_TYPES, SKILLS
from rules.systems.fifth.statblocks.wording import pattern, squashed

MODES = ("walk", "fly", "swim", "climb", "burrow")


class Kind(NamedTuple):
    size: Size
    type: str
    tags: str
    alignment: str


def read_kind(line: str) -> Kind | None:
    """From a line such as "Small fey (goblinoid), neutral". Of two sizes it takes the first."""
    found = pattern(
        "<size:SIZE> (or <SIZE>)? (?P<swarm>swarm of <SIZE>)? (?P<type><TYPE>|monstrosities)"
    ).match(squashed(line))
    if not found:
        return None
    tags = re.match(r"[^,]*?\(([^)]*)\)", line)
    alignment = line[tags.end() if tags else 0 :].partition(",")[2].strip()
    said = [*(["swarm"] if found["swarm"] else []), *([tags[1].strip()] if tags else [])]
    type = found["type"].replace("ities", "ity")
    return Kind(cast(Size, found["size"]), type, ", ".join(said), alignment)


def read_speeds(text: str) -> dict[str, int]:
    """From "30 ft., fly 60 ft.". Speeds for one form only are passed over."""
    speeds: dict[str, int] = {}
    each = r"(?:(walk|fly|swim|climb|burrow)(?:or[a-z]+|ing|ming)?:?)? (<N>) (?:feet)? (\(.*?\))?"
    for mode, feet, note in pattern(each).findall(squashed(text)):
        if not re.fullmatch(r"\D*form\D*", note):
            speeds.setdefault(mode or "walk", int(feet))
    return speeds


def read_senses(text: str) -> dict[str, int]:
    found = pattern("(darkvision|blindsight|tremorsense|truesight) (<N>)").findall(squashed(text))
    return {sense: int(feet) for sense, feet in found}


def read_saves(text: str) -> dict[str, int]:
    found = pattern(f"({'|'.join(ABILITIES)}) [a-z]{{0,9}} (<SIGNED>)").findall(squashed(text))
    return {ability: int(bonus) for ability, bonus in found}


def read_skills(text: str) -> dict[str, int]:
    said = squashed(text)
    found = ((each, pattern(f"{each.replace('_', '')} (<SIGNED>)").search(said)) for each in SKILLS)
    return {skill: int(bonus[1]) for skill, bonus in found if bonus}


def read_defences(text: str) -> tuple[str, ...]:
    """Damage types and conditions. A group with a proviso stays one phrase, as it was written."""
    found: list[str] = []
    for group in filter(None, map(str.strip, text.split(";"))):
        items = [item.strip() for item in re.split(r",(?![^()]*\))(?: and )?| and ", group)]
        if re.search(r"nonmagical|from", squashed(re.sub(r"\(.*?\)", "", group))):
            found.append(group)
            continue
        for item in filter(None, items):
            plain = squashed(item) in (*DAMAGE_TYPES, *CONDITIONS)
            found.append(squashed(item) if plain else item)
    return tuple(each for each in found if squashed(each) not in ("", "-", "none"))


def read_scores(text: str) -> tuple[dict[str, int], dict[str, int]]:
    """The six scores and any saves beside them, or fewer scores if some cannot be read.

    Each score may follow its name, or all six may follow a row of names.
    """
    text = re.sub(r"\s+", " ", text.lower().replace("−", "-").replace("–", "-"))
    text = re.sub(r"(?<=[a-z]) (?=[a-z])|(?<=[-+]) ", "", text)
    named = re.findall(
        rf"({'|'.join(ABILITIES)})[a-z]{{0,9}}:? ?(\d ?\d?)(?: ?([-+]\d+) ?([-+]\d ?\d?)?)?", text
    )
    if len({ability for ability, *_ in named}) > 1:
        scores = {ability: int(squashed(score)) for ability, score, *_ in named}
        saves = {
            a: int(squashed(save))
            for a, _, modifier, save in named
            if save.strip() not in ("", modifier)
        }
        return scores, saves
    row = re.findall(r"(\d{1,2})\([-+]?\d+\)", squashed(text)) or re.findall(r"\b\d{1,2}\b", text)
    return dict(zip(ABILITIES, map(int, row), strict=True)) if len(row) == 6 else {}, {}
