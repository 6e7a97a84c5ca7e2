"""A Druid's sheet while it is a Beast."""

from typing import Any

from rules.reading.fields import ReadingError, no_such
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.terms import ABILITIES, SKILLS, modifier_of
from rules.systems.fifth.monsters import monster_sheet

_TAKEN = (
    *("size", "ac", "speed", "fly_speed", "swim_speed", "climb_speed", "burrow_speed"),
    *(
        "darkvision",
        "blindsight",
        "tremorsense",
        "truesight",
        "resistances",
        "immunities",
        "multiattack",
    ),
)


def as_beast(
    making: Making, data: dict[str, Any], features: list[Feature]
) -> tuple[dict[str, Any], list[Feature]]:
    """It keeps its mind, its Hit Points, its proficiencies and its class, and none of its gear."""
    beast = monster_sheet(making.build.shape)
    if beast is None:
        raise ReadingError(no_such("Beast", making.build.shape, ()), "build.shape")
    body = {one: beast.abilities.get(one, 10) for one in ("str", "dex", "con")}
    change = {one: modifier_of(score) - making.modifier(one) for one, score in body.items()}
    saves = {
        one: max(data["saves"][one] + change.get(one, 0), beast.saves.get(one, -5))
        for one in ABILITIES
    }
    skills = {name: bonus + change.get(SKILLS[name], 0) for name, bonus in data["skills"].items()}
    skills |= {name: max(bonus, skills.get(name, bonus)) for name, bonus in beast.skills.items()}
    taken = {name: getattr(beast, name) for name in _TAKEN}
    taken |= {"abilities": data["abilities"] | body, "saves": saves, "skills": skills}
    taken["initiative"] = data["initiative"] + change["dex"]
    for place in making.workings:
        part, _, key = place.partition(".")
        if part in taken and (not key or SKILLS.get(key, key) in body):
            making.workings[place] = f"As a {beast.name}"
    species = making.picked("species")
    kept = [
        one
        for one in features
        if one.kind in ("class", "spell") and making.sources.get(one.name) != species
    ]
    return data | taken, [*beast.features, *kept]
