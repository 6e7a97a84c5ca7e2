"""Attacks as stat blocks print them, from `Bite +4 1d6+2` to a whole paragraph."""

import re
from collections.abc import Iterator
from typing import Any

from vtt.campaigns.bestiary import cells

UNARMED = "unarmed"
_LONGEST = 2000
_DICE = r"\d*d\d+(?:[ ]?[+-][ ]?(?:\d*d\d+|\d+))*"
_FEET = r"(?:[ ]?(?:ft\b\.?|feet))?"
_KIND = r"(?!(?:plus|and|or|reach|range|damage|ft)\b)[a-z]+"
_DAMAGE = rf"""(?:\d+[ ]?\([ ]?{_DICE}[ ]?\)|{_DICE}|(?<=[ (:])\d+)
    (?:/[\d/×x-]+)?(?:[ ]{_KIND})?(?:[ ]damage)?"""
_DISTANCE = rf"(?:(?:or[ ])?(?:(?:reach|range)[ ]\d+(?:/\d+)?|\d+/\d+){_FEET}[ ,.]*){{0,2}}"
_ATTACK = re.compile(
    rf"""(?P<name>(?:(?!\b\d*d\d|\.[ ]\w+[ ]\w+[ ]|[ ]-\d)[^+(:]|\([a-z ]+\)){{0,80}}?)[ .,:(]*
    (?:(?:melee[ ]or[ ]ranged|melee|ranged|weapon)(?:[ ]weapon|[ ]spell)?
       [ ]attack(?:[ ]roll)?:[ ]?)?
    (?:(?P<bonus>[+-]\d+)(?:[ ]to[ ]hit)?(?:[ ]melee|[ ]ranged)?[ ,.:(]+)?
    (?P<before>{_DISTANCE})(?:one[ ](?:target|creature|(?P<only>[^.:]+(?=\.)))[ .,]*)?(?:hit:[ ]?)?
    (?P<damage>{_DAMAGE}(?:,?[ ]plus[ ]{_DAMAGE})*)
    [ ,)(]{{0,4}}(?P<after>{_DISTANCE})[ ).]{{0,4}}?
    (?:(?:[,.]|[ ]and|[ ]or|(?<=damage))[ ](?P<rest>.+))?""",
    re.IGNORECASE | re.VERBOSE,
)
_BETWEEN_LISTED = re.compile(r"[;\n]")
_BETWEEN_PARAGRAPHS = re.compile(r"\n|(?<=[.;]) (?=[A-Z][^.:]{0,40}[.:] (?:Melee|Ranged))")
_SIGNS = str.maketrans("−–", "--", "*_")
_NOT_AN_ATTACK = "is not a list such as “Sword +4 1d8+2; Bow +3 1d6 80/320”"


def read_attacks(text: str, notes: set[str]) -> list[dict[str, Any]]:
    """The fields of each weapon in `text`. What is left out is added to `notes`."""
    weapons: list[dict[str, Any]] = []
    if cells.plain(text) == UNARMED:
        return weapons
    between = _BETWEEN_PARAGRAPHS if "Hit:" in text else _BETWEEN_LISTED
    for attack in filter(None, (each.strip(" \t\r;") for each in between.split(text))):
        if attack.casefold().startswith("multiattack"):
            notes.add("Multiattack was left out, since each attack costs an Action")
        elif re.search(r"\d|\. .* .|\w \w.*\.$", attack[:_LONGEST]):
            weapons += _weapons(" ".join(attack.translate(_SIGNS).split()), notes)
        else:
            weapons.append({"name": attack})
    return weapons


def _weapons(text: str, notes: set[str]) -> Iterator[dict[str, Any]]:
    found = _ATTACK.fullmatch(text) if len(text) <= _LONGEST else None
    while found:
        yield from _weapon(found, notes)
        if not (rest := found["rest"]):
            return
        in_prose = "damage" in found["damage"].casefold()
        found = _ATTACK.fullmatch(rest)
        if in_prose and not re.search(r"[+-]\d+(?: to hit|, r| \()", rest):
            notes.add("What an attack does besides its damage was left out")
            return
        if found and not (found["bonus"] or re.search(r"d\d", found["damage"])):
            break
    raise ValueError(_NOT_AN_ATTACK)


def _weapon(found: re.Match[str], notes: set[str]) -> Iterator[dict[str, Any]]:
    """One weapon, or two if it has both a reach and a range."""
    if "/" in found["damage"]:
        notes.add("A weapon's own critical range was left out, since the rules have none")
    if found["only"]:
        notes.add("Whom an attack is limited to was left out")
    weapon: dict[str, Any] = {"name": found["name"] or "strike", "damage": _dice(found["damage"])}
    if found["bonus"]:
        weapon["bonus"] = int(found["bonus"])
    distances = f"{found['before']} {found['after']}".casefold()
    reach = re.search(r"reach (\d+)", distances)
    far = re.search(r"\d+/\d+|(?<=range )\d+", distances)
    if reach or not far:
        yield weapon | ({"reach": int(reach[1])} if reach else {})
    if far:
        name = f"{weapon['name']} (thrown)" if reach else weapon["name"]
        yield weapon | {"name": name, "kind": "ranged", "range": cells.two_ranges(far[0])}


def _dice(damage: str) -> str:
    """`5 (1d6 + 2) piercing damage plus 3 (1d6) fire damage` is `1d6+2 piercing + 1d6 fire`."""
    damage = re.sub(r"\d+ ?\( ?(.*?) ?\)|/[\d/×x-]+| damage", r"\1", damage, flags=re.IGNORECASE)
    return re.sub(r",? plus ", " + ", re.sub(r" ?([+-]) ?", r"\1", damage), flags=re.IGNORECASE)
