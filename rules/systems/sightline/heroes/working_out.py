"""HERO-2: from a build to the fields of a sheet, each figure noted with where it comes from."""

from collections.abc import Iterator
from typing import Any

from rules.building.asking import Terms
from rules.building.overrides import entries, override
from rules.reading.fields import ReadingError, convert
from rules.state.storing import plain
from rules.systems.sightline.heroes.build import Build
from rules.systems.sightline.heroes.catalogue import Arm, Art, Gift
from rules.systems.sightline.heroes.choosing import Hero
from rules.systems.sightline.heroes.scaling import FIRST_TRAINING, filled, more_dice, training
from rules.systems.sightline.knacks.model import Knack
from rules.systems.sightline.sheet import Power, Sheet, Weapon

LISTS: dict[str, Any] = {"weapons": Weapon, "powers": Power, "knacks": Knack}
BY_KEY = ("modifiers",)
"""Maps of which an override changes only the keys that it has."""
_NUMBERS = ("max_health", "ac", "cmd", "speed", "swim_speed", "darkvision", "torch", "max_grapples")
_BASES = {"speed": 30, "max_grapples": 1}


def work_out(build: Build) -> dict[str, Any]:
    """Plain data, with a full pack. Raises `ReadingError` at the build's first fault."""
    hero = Hero(build)
    for place, problem in hero.faults:
        raise ReadingError(problem, f"build.{place}")
    gifts = (*hero.gifts, *hero.finds)
    data: dict[str, Any] = {name: _figure(hero, name, name) for name in _NUMBERS}
    data["modifiers"] = {one: _figure(hero, one, f"modifiers.{one}") for one in Sheet.system.checks}
    data["size"] = next((one.size for one in gifts if one.size), "medium")
    data["traits"] = [trait for one in gifts for trait in one.traits]
    for key, kind in LISTS.items():
        given = (convert(entry, kind) for one in gifts for entry in _entries(hero, one, key))
        data[key] = plain(entries(given, getattr(build, key), build.without))
    by_hand = override(data, build.overrides, fixed=LISTS, by_key=BY_KEY)
    texts = {f"about.{one.name}": hero.about(one) for one in gifts}
    return data | {"workings": hero.workings | by_hand | texts, "build": plain(build)}


def _figure(hero: Hero, name: str, place: str) -> int:
    terms: Terms = [("Base", _BASES.get(name, 0))]
    for one in (*hero.gifts, *hero.finds):
        later = one.each_rank.get(name, 0) * (hero.level - 1)
        if one is hero.calling:
            terms += [(one.name, one.adds.get(name, 0)), ("Later ranks", later)]
        else:
            terms.append((one.name, one.adds.get(name, 0) + later))
    if name in ("ac", "cmd", *Sheet.system.saves, "sling"):
        terms.append(("Rank", training(hero.level) - FIRST_TRAINING))
    counted = [term for term in terms if term[1]]
    return hero.explain(place, counted) if counted else 0


def _entries(hero: Hero, gift: Gift, key: str) -> Iterator[dict[str, Any]]:
    """What the gift adds to one of the sheet's lists."""
    figures = {**hero.figures, "supply": gift.supply}
    if key == "weapons" and gift.arm:
        yield _weapon(hero, gift.arm)
    for entry in getattr(gift, key):
        yield {"name": gift.name if key == "knacks" else gift.name.lower()} | filled(entry, figures)


def _weapon(hero: Hero, arm: Arm) -> dict[str, Any]:
    art: Art = "aim" if arm.range else "might"
    added = hero.calling.arts[art]
    terms = [("Training", training(hero.level)), (art.title(), added), ("Thrown", -arm.thrown)]
    return {
        "name": arm.name,
        "kind": "ranged" if arm.range else "melee",
        "bonus": hero.explain(f"weapons.{arm.name}", terms),
        "damage": arm.dice + more_dice(hero.level) + (f"{added:+}" if added else ""),
        "reach": arm.reach,
        "range": arm.range,
    }
