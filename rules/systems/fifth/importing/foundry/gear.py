"""What a character carries: gear that the rules know, and other belongings."""

from typing import Any

from msgspec.structs import replace

from rules.systems.fifth.characters.build import MOST_GEAR, MOST_OF_A_THING, Gear
from rules.systems.fifth.characters.catalogue import all_things, find_thing, slot_of, thing_of
from rules.systems.fifth.characters.working_out import MOST_ATTUNED
from rules.systems.fifth.importing.foundry.activities import Item
from rules.systems.fifth.importing.foundry.actor import Actor
from rules.systems.fifth.importing.foundry.markup import plain_text
from rules.systems.fifth.importing.foundry.monsters import entries_of
from rules.systems.fifth.importing.node import Node
from rules.systems.fifth.statblocks.block import StatBlock
from rules.systems.fifth.statblocks.sheets import understand
from rules.systems.fifth.statblocks.wording import squashed

_CARRIED = ("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack")
_COINS = {"pp": "platinum", "gp": "gold", "ep": "electrum", "sp": "silver", "cp": "copper"}
_LONGEST_NOTES = 10_000


def gear_of(actor: Actor) -> tuple[tuple[Gear, ...], dict[str, int]]:
    """What the rules know, and how many there are of each other thing."""
    gear: dict[str, Gear] = {}
    others: dict[str, int] = {}
    for item in actor.of_type(*_CARRIED):
        name, count = item.label[:80].strip(), max(item["system.quantity"].number or 1, 1)
        if not name or name == "Unarmed Strike":
            continue
        one = gear.get(name) or (_known(actor, item, name) if len(gear) < MOST_GEAR else None)
        if one is None:
            others[name] = min(others.get(name, 0) + count, MOST_OF_A_THING)
        elif name in gear:
            gear[name] = replace(one, count=min(one.count + count, MOST_OF_A_THING))
        else:
            at_hand = item["type"].text in ("weapon", "consumable") or item["system.equipped"]
            equipped = bool(at_hand) and _has_room(one, list(gear.values()))
            gear[name] = replace(one, count=min(count, MOST_OF_A_THING), equipped=equipped)
    return tuple(gear.values()), others


def _known(actor: Actor, item: Node, name: str) -> Gear | None:
    bonus = (item["system.magicalBonus"] or item["system.armor.magicalBonus"]).number or 0
    bonus = min(max(bonus, -5), 5)
    thing, base = find_thing(name), squashed(item["system.type.baseItem"].text)
    if thing and (thing.kind != "magic_items" or not base):
        return Gear(name=name, bonus=0 if thing.bonus else bonus)
    plain = (one.name for one in all_things() if one.kind != "magic_items")
    if like := base and next((each for each in plain if squashed(each).startswith(base)), ""):
        return Gear(name=name, like=like, bonus=bonus)
    if item["type"].text != "weapon":
        return None
    entries = tuple(entries_of(Item(actor, item)))
    read = understand(StatBlock(name=actor.name, ac=10, health=1, scores={}, entries=entries))
    return Gear(name=name, feature=read.entries[0]) if read.entries else None


def _has_room(new: Gear, gear: list[Gear]) -> bool:
    """Foundry lets a character wear two suits of armour, and equip what it is not attuned to."""
    worn = [one for one in gear if one.equipped]
    if slot_of(new) and slot_of(new) in map(slot_of, worn):
        return False
    return not _is_attuned(new) or sum(map(_is_attuned, worn)) < MOST_ATTUNED


def _is_attuned(gear: Gear) -> bool:
    thing = thing_of(gear)
    return bool(thing and thing.record.get("attunement_required"))


def belongings_of(actor: Actor, others: dict[str, int], notes: list[str]) -> dict[str, Any]:
    """Its notes begin with what was assumed, where its player will find it."""
    coins = actor.system["currency"].numbers()
    story = plain_text(actor.system["details.biography.value"].text)
    return {
        "gear": [{"name": name, "count": count} for name, count in others.items()][:MOST_GEAR],
        "money": {name: coins[key] for key, name in _COINS.items() if coins.get(key, 0) > 0},
        "notes": "\n".join((*(f"{note}." for note in notes), story)).strip()[:_LONGEST_NOTES],
    }
