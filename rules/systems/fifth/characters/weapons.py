"""A character's attacks with weapons and without, and its choice of masteries."""

import re
from collections.abc import Iterator

from rules.building.asking import Terms, total
from rules.engine.builder import BuildOption
from rules.systems.fifth.characters.armour import unburdened, worn
from rules.systems.fifth.characters.catalogue import Thing, thing_of
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import RollGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage
from rules.systems.fifth.model.terms import ABILITIES, Ability
from rules.systems.fifth.model.using import Aim, Attack
from rules.systems.fifth.srd.source import Record, records

UNARMED = "Unarmed Strike"
_FIST = {"name": UNARMED, "category": "Simple", "kind": "Melee", "properties": ["Unarmed"]}
_FIST |= {"damage_dice": "1", "damage_type": "Bludgeoning", "mastery": ""}


def properties_of(weapon: Record) -> list[str]:
    return [each.partition(" (")[0].lower() for each in weapon["properties"]]


def is_proficient(making: Making, weapon: Record) -> bool:
    if weapon["category"] == "Simple" or making.has("Protector") or making.has("Warden"):
        return True
    needs = {"Monk": {"light"}, "Rogue": {"light", "finesse"}}.get(making.class_name)
    if needs:
        return bool(needs.intersection(properties_of(weapon)))
    return "Martial" in records("classes")[making.class_name]["weapon_proficiencies"]


def choose_masteries(making: Making) -> None:
    options = [
        BuildOption(name, weapon["mastery"], group=f"{weapon['category']} weapons")
        for name, weapon in records("weapons").items()
        if is_proficient(making, weapon)
        and (making.class_name != "Barbarian" or weapon["kind"] == "Melee")
    ]
    carried = [thing.record.get("name", "") for thing in map(thing_of, making.build.gear) if thing]
    prefer = [*carried, "Longsword", "Longbow", "Greatsword", "Rapier"]
    count = making.column("Weapon Mastery") or 2
    making.ask("masteries", "Weapon Mastery", options, count=count, prefer=prefer, changeable=True)


def attacks(making: Making) -> Iterator[Feature]:
    """One for each equipped weapon, a second where it is Versatile, and an Unarmed Strike."""
    for gear in making.build.gear:
        thing = thing_of(gear)
        if gear.equipped and thing and thing.kind == "weapons":
            name = gear.name if gear.like else thing.name
            paired = ("paired",) * (gear.count > 1 and "Light" in thing.record["properties"])
            yield _attack(making, name, thing, thing.record["damage_dice"] or "1", *paired)
            versatile = re.search(r"Versatile \((\w+)", " ".join(thing.record["properties"]))
            if versatile and not worn(making, "shield"):
                yield _attack(making, f"{name[:68]} (two hands)", thing, versatile[1], "two-handed")
    yield _attack(making, UNARMED, Thing(UNARMED, "weapons", _FIST), "1")


def _attack(making: Making, name: str, thing: Thing, dice: str, *more: str) -> Feature:
    """`more` are properties that come from how it is held."""
    weapon, properties = thing.record, [*properties_of(thing.record), *more]
    melee = weapon["kind"] == "Melee"
    usable: list[Ability] = (
        ["str", "dex"] if "finesse" in properties else ["str" if melee else "dex"]
    )
    if making.has("Martial Arts") and melee and is_proficient(making, weapon):
        properties.append("monk")
        if unburdened(making):
            usable.append("dex")
            dice = max(dice, f"1d{making.column('Martial Arts')}", key=_highest)
    if is_pact := weapon["name"] == making.picked("pact_weapon"):
        usable.append("cha")
        properties.append("pact")
    ability = max(usable, key=making.modifier)
    added: Terms = [(ABILITIES[ability], making.modifier(ability)), ("Magic", thing.bonus)]
    to_hit = [*added, ("Archery", 2 * (making.has("Archery") and not melee))]
    to_hit.insert(
        1, ("Proficiency", making.proficiency * (is_pact or is_proficient(making, weapon)))
    )
    making.explain(f"features.{name}", to_hit)
    bonus = total(added)
    damage = f"{dice} {'-' if bonus < 0 else '+'} {abs(bonus)}" if bonus else dice
    if dice.isdecimal() and int(dice) + bonus >= 0:
        damage = str(int(dice) + bonus)
    reach = 10 if "reach" in properties else 5
    ranges = (
        None
        if "two-handed" in more
        else re.search(r"Range (\d+)/(\d+)", " ".join(weapon["properties"]))
    )
    mastered = weapon["name"] in making.chosen.get("masteries", ())
    too_heavy = "heavy" in properties and making.score("str" if melee else "dex") < 13
    strain = RollGrant(edge="disadvantage", needs=(Need(test="feature", names=(name,)),))
    return Feature(
        name=name,
        kind="weapon",
        text=", ".join(weapon["properties"]),
        cost="attack",
        magical=thing.bonus > 0,
        aim=Aim(range=int(ranges[1]), long_range=int(ranges[2])) if ranges else Aim(range=reach),
        attack=Attack(
            kind="ranged" if not melee else "either" if ranges else "melee",
            bonus=total(to_hit),
            reach=reach,
            ability=ability,
            properties=tuple(properties),
            mastery=weapon["mastery"].lower() if mastered else "",
        ),
        outcomes=(Damage(dice=damage, type=weapon["damage_type"].lower()),),
        grants=(strain,) if too_heavy else (),
    )


def _highest(dice: str) -> int:
    count, _, sides = dice.partition("d")
    return int(count) * int(sides or 1)
