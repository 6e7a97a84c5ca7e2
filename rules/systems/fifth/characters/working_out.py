"""From a build to the fields of a sheet."""

from collections.abc import Iterator
from typing import Any

from rules.building.asking import named
from rules.building.overrides import BY_HAND, entries, override
from rules.reading.fields import ReadingError, no_such
from rules.state.sheet import Pool
from rules.state.storing import plain
from rules.systems.fifth.characters.armour import armour_features
from rules.systems.fifth.characters.beast_shape import as_beast
from rules.systems.fifth.characters.build import Build
from rules.systems.fifth.characters.catalogue import all_things, slot_of, thing_of
from rules.systems.fifth.characters.choosing import choose
from rules.systems.fifth.characters.features.listing import class_parts
from rules.systems.fifth.characters.figures import LARGE_FORM, figures
from rules.systems.fifth.characters.items import SETS_A_SCORE, item_features
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.spell_choices import casting_ability
from rules.systems.fifth.characters.spells_known import spell_parts
from rules.systems.fifth.characters.weapons import attacks
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.terms import ABILITIES
from rules.systems.fifth.srd.source import records

MOST_ATTUNED = 3
BY_KEY = ("abilities", "saves", "skills", "resistances", "casting")
"""Maps of which an override changes only the keys that it has."""


def work_out(build: Build) -> dict[str, Any]:
    """Plain data. Raises `ReadingError` at the build's first fault."""
    making = choose(build)
    for place, problem in (*making.faults, *_gear_faults(making), *_learn_others(making)):
        raise ReadingError(problem, f"build.{place}")
    _set_scores(making)
    data: dict[str, Any] = figures(making)
    parts = [*attacks(making), *class_parts(making), *spell_parts(making)]
    parts += [*armour_features(making), *item_features(making)]
    features = [part for part in parts if isinstance(part, Feature)]
    data["counters"] = [part for part in parts if isinstance(part, Pool)]
    data["multiattack"] = _pact_attacks(making, features)
    data |= {"burrow_speed": 0, "tremorsense": 0}
    overrides = dict(build.overrides)
    if build.shape and build.shape != LARGE_FORM:
        data, features = as_beast(making, data, features)
        overrides = {key: overrides[key] for key in overrides.keys() & {"max_health", "casting"}}
    data["features"] = entries(features, build.own, build.without)
    data = dict(plain(data))
    making.workings |= override(data, overrides, fixed=("features", "level"), by_key=BY_KEY)
    sources = {f"sources.{name}": source for name, source in making.sources.items()}
    return data | {"workings": making.workings | sources, "build": plain(build)}


def _gear_faults(making: Making) -> Iterator[tuple[str, str]]:
    slots: dict[str, str] = {}
    attuned, most = 0, MOST_ATTUNED + making.has("Use Magic Device")
    for index, gear in enumerate(making.build.gear):
        thing, slot, place = thing_of(gear), slot_of(gear), f"gear[{index}]"
        if thing is None and (gear.like or not gear.feature):
            names = (each.name for each in all_things())
            yield place, no_such("weapon, armour or magic item", gear.like or gear.name, names)
        if gear.equipped and slot:
            if slot in slots:
                yield place, f"{slots[slot]} and {gear.name} cannot both be equipped"
            slots[slot] = gear.name
        attuned += bool(gear.equipped and thing and thing.record.get("attunement_required"))
        if attuned > most:
            yield place, f"only {most} items that need Attunement can be equipped"


def _learn_others(making: Making) -> Iterator[tuple[str, str]]:
    """Gives the place and the problem of each that is not a spell."""
    for index, given in enumerate(making.build.spells):
        if name := named(given, records("spells")):
            making.learn(name, "Added", casting_ability(making.class_name) or "int")
        else:
            yield f"spells[{index}]", no_such("spell", given, records("spells"))


def _set_scores(making: Making) -> None:
    """Items and overrides change a score before anything is worked out from it."""
    for gear in making.build.gear:
        thing = thing_of(gear)
        if gear.equipped and thing and thing.name in SETS_A_SCORE:
            making.raise_score(SETS_A_SCORE[thing.name], thing.name, 19, most=19)
    scores = making.build.overrides.get("abilities")
    for ability, score in scores.items() if isinstance(scores, dict) else ():
        if ability in ABILITIES and type(score) is int and 1 <= score <= 30:
            making.scores[ability] = [(BY_HAND, score)]


def _pact_attacks(making: Making, features: list[Feature]) -> list[dict[str, Any]]:
    using = [one.name for one in features if one.attack and "pact" in one.attack.properties]
    count = 1 + making.has("Thirsting Blade") + making.has("Devouring Blade")
    return [{"parts": [{"count": count, "using": using}]}] if using and count > 1 else []
