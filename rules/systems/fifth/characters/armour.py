"""What a character wears, its Armour Class, and what its armour hinders."""

from collections.abc import Iterator

from rules.building.asking import Terms, total
from rules.systems.fifth.characters.catalogue import Thing, slot_of, thing_of
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import Flag, ForbidGrant, Grant, RollGrant
from rules.systems.fifth.model.terms import ABILITY_LABELS
from rules.systems.fifth.srd.source import records

_UNARMOURED = {
    "Barbarian": ("Unarmored Defense", "con"),
    "Monk": ("Unarmored Defense", "wis"),
    "Sorcerer": ("Draconic Resilience", "cha"),
}


def worn(making: Making, slot: str = "armour") -> Thing | None:
    """The `armour` or the `shield` that is equipped, under its owner's name for it."""
    for gear in making.build.gear:
        if gear.equipped and slot_of(gear) == slot and (thing := thing_of(gear)):
            return thing._replace(name=gear.name) if gear.like else thing
    return None


def in_heavy_armour(making: Making) -> bool:
    return (armour := worn(making)) is not None and armour.record["category"] == "Heavy"


def unburdened(making: Making) -> bool:
    """With neither armour nor a Shield."""
    return not worn(making) and not worn(making, "shield")


def is_trained(making: Making, thing: Thing) -> bool:
    category = thing.record["category"]
    taught = {"Heavy": "Protector", "Medium": "Warden"}.get(category, "")
    return category in records("classes")[making.class_name]["armor_training"] or making.has(taught)


def armour_class(making: Making) -> Terms:
    armour, shield, dex = worn(making), worn(making, "shield"), making.modifier("dex")
    terms = [("Unarmoured", 10), ("Dexterity", dex)]
    if armour:
        most = {"Light": dex, "Medium": min(dex, 2), "Heavy": 0}[armour.record["category"]]
        terms = [(armour.name, armour.record["base_ac"] + armour.bonus), ("Dexterity", most)]
        terms += [("Defense", 1)] if making.has("Defense") else []
    elif making.class_name in _UNARMOURED and not (shield and making.class_name == "Monk"):
        feature, ability = _UNARMOURED[making.class_name]
        own = [(feature, 10), terms[1], (ABILITY_LABELS[ability], making.modifier(ability))]
        terms = max(terms, own, key=total) if making.has(feature) else terms
    if shield and is_trained(making, shield):
        terms.append((shield.name, 2 + shield.bonus))
    return terms


def slowing(making: Making) -> Terms:
    armour = worn(making)
    is_weak = armour and making.score("str") < (armour.record["strength_requirement"] or 0)
    return [(f"Too weak for {armour.name}", -10)] if armour and is_weak else []


def armour_features(making: Making) -> Iterator[Feature]:
    if (shield := worn(making, "shield")) and is_trained(making, shield):
        held = Flag(name="shield", amount=2 + shield.bonus)
        name, text = f"{shield.name} in hand"[:80], f"It adds {held.amount} to AC."
        yield Feature(name=name, kind="item", cost="passive", text=text, grants=(held,))
    if (armour := worn(making)) is None:
        return
    grants: list[Grant] = [Flag(name="armoured")]
    notes = [f"{armour.record['category']} armour."]
    if armour.record["stealth_disadvantage"]:
        grants.append(RollGrant(on="check", only=("stealth",), edge="disadvantage"))
        notes.append("It gives Disadvantage on Stealth.")
    if not is_trained(making, armour):
        grants.append(RollGrant(on="d20", only=("str", "dex"), edge="disadvantage"))
        grants.append(ForbidGrant(what=("cast",)))
        notes.append("Untrained: no spells, and Disadvantage with Strength and Dexterity.")
    text = " ".join(notes)
    yield Feature(name=armour.name, kind="item", cost="passive", text=text, grants=tuple(grants))
