"""The gear that the rules know, found by the names that people give it."""

import re
from functools import cache
from typing import NamedTuple

from rules.building.asking import folded
from rules.engine.builder import BuildOption
from rules.systems.fifth.characters.build import Gear
from rules.systems.fifth.characters.texts import mended
from rules.systems.fifth.srd.source import Content, Record, records

HEALING = {
    "Potion of Healing": "2d4 + 2",
    "Potion of Greater Healing": "4d4 + 4",
    "Potion of Superior Healing": "8d4 + 8",
    "Potion of Supreme Healing": "10d4 + 20",
}
"""The source lacks these."""
_MISNAMED = {
    "Walking Nine Lives Stealer": "Nine Lives Stealer",
    "Staff of Charming +10": "Staff of Charming",
}
_PLUS = re.compile(r"^\+([123]) (.+)|(.+?),? \+([123])$")
_POTION = re.compile(r"^(.+) potions?$")


class Thing(NamedTuple):
    name: str
    kind: Content
    """`weapons`, `armor` or `magic_items`."""
    record: Record
    bonus: int = 0


@cache
def _things() -> dict[str, Thing]:
    """By folded name. Plain weapons and armour come first."""
    things = [Thing(name, "weapons", each) for name, each in records("weapons").items()]
    things += [Thing(name, "armor", each) for name, each in records("armor").items()]
    for name, dice in HEALING.items():
        words = f"A Bonus Action drinks it, or gives it to somebody beside you, to heal {dice}."
        record = {"category": "Potion", "type_line": "Potion", "description": words}
        things.append(Thing(name, "magic_items", record))
    for name, each in records("magic_items").items():
        if not name.startswith(("Weapon, +", "Armor, +", "Shield, +")):
            things.append(Thing(_MISNAMED.get(name, name), "magic_items", each))
    return {folded(thing.name): thing for thing in things}


def find_thing(name: str) -> Thing | None:
    """It reads "+1 Longsword", "Longsword +1", "Daggers", "Plate Armour" and "Healing potion"."""
    key, bonus = folded(name).replace("armour", "armor"), 0
    if plus := _PLUS.match(key):
        key, bonus = plus[2] or plus[3], int(plus[1] or plus[4])
    key = _POTION.sub(r"potion of \1", key)
    spellings = key, key.removesuffix("s"), f"{key} armor", key.replace("potions", "potion")
    thing = next((_things()[each] for each in spellings if each in _things()), None)
    if thing and bonus:
        plain = thing.kind != "magic_items"
        return thing._replace(name=f"{thing.name} +{bonus}", bonus=bonus) if plain else None
    return thing


def thing_of(gear: Gear) -> Thing | None:
    """What it counts as. A group's own item may be like nothing."""
    thing = find_thing(gear.like or gear.name)
    return thing._replace(bonus=thing.bonus + gear.bonus) if thing else None


def slot_of(gear: Gear) -> str | None:
    """`armour` or `shield`, of which one each can be in use."""
    thing = thing_of(gear)
    if thing is None or thing.kind != "armor":
        return None
    return "shield" if thing.record["category"] == "Shield" else "armour"


def all_things() -> list[Thing]:
    return list(_things().values())


def option_of(thing: Thing) -> BuildOption:
    record = thing.record
    if thing.kind == "weapons":
        hint = " · ".join(
            (record["damage"], *record["properties"], record["mastery"], record["cost"])
        )
        return BuildOption(thing.name, hint, group=f"{record['category']} weapons")
    if thing.kind == "armor":
        dex = {"Light": " + Dexterity", "Medium": " + Dexterity up to 2"}.get(
            record["category"], ""
        )
        hint = f"AC {record['base_ac'] or '+2'}{dex} · {record['cost']}"
        return BuildOption(thing.name, hint, group="Armour")
    group = "Potions" if record["category"] == "Potion" else "Magic items"
    return BuildOption(thing.name, record["type_line"], mended(record["description"]), group)


class Kit(NamedTuple):
    gear: tuple[Gear, ...]
    others: dict[str, int]
    """What the rules do not know, with how many of each."""
    gold: int


def starting_kit(class_name: str, background: str, nimble: bool) -> Kit:
    """The first package of each. A `nimble` Fighter takes the second, with its bow."""
    letter = "B" if nimble and class_name == "Fighter" else "A"
    texts = [(records("classes")[class_name]["starting_equipment"], letter)]
    texts += [(records("backgrounds")[background]["equipment"], "A")] if background else []
    counts: dict[str, int] = {}
    for text, package in texts:
        for entry in re.split(r", (?:and )?", mended(text).split(f"({package}) ")[1].split(";")[0]):
            number, name = re.findall(r"(\d*) ?(.+)", entry)[0]
            name = re.sub(
                r".* Focus \((Quarterstaff)\)| \(same as above\)| (chosen|of your) .*", r"\1", name
            )
            name = thing.name if (thing := find_thing(name)) else name
            counts[name] = counts.get(name, 0) + int(number or 1)
    gold = counts.pop("GP")
    gear = tuple(Gear(name=name, count=count) for name, count in counts.items() if find_thing(name))
    return Kit(gear, {name: count for name, count in counts.items() if not find_thing(name)}, gold)
