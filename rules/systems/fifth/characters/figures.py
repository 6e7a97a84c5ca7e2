"""The numbers of a character's sheet, each noted with where it comes from."""

from typing import Any

from rules.building.asking import Terms
from rules.systems.fifth.characters.armour import armour_class, in_heavy_armour, slowing, unburdened
from rules.systems.fifth.characters.choosing import LANDS
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.origins import DRAGONS, LEGACIES
from rules.systems.fifth.characters.skills import SKILLS
from rules.systems.fifth.characters.spell_choices import casting_ability
from rules.systems.fifth.characters.tables import spell_slots
from rules.systems.fifth.model.terms import ABILITIES, ABILITY_LABELS
from rules.systems.fifth.srd.source import records

LARGE_FORM = "Large Form"
_ATTACKS = {"Three Extra Attacks": 4, "Two Extra Attacks": 3, "Extra Attack": 2}
_LORE = {"Thaumaturge": ("Arcana", "Religion"), "Magician": ("Arcana", "Nature")}
_SAVES = {"Disciplined Survivor": tuple(ABILITIES), "Slippery Mind": ("wis", "cha")}


def figures(making: Making) -> dict[str, Any]:
    """Fields of the sheet."""
    species = records("species").get(making.picked("species"), {})
    die = int(records("classes")[making.class_name]["hit_die"][1:])
    speed = speed_of(making)
    darkvision = species.get("senses", {}).get("darkvision", 0)
    alert = ("Alert", making.proficiency * making.has("Alert"))
    size = making.picked("size") or species.get("size", "Medium")
    return {
        "character": True,
        "level": making.level,
        "type": "humanoid",
        "tags": [name.lower() for name in (making.picked("species"), making.class_name) if name],
        "size": "large" if making.build.shape == LARGE_FORM else size.lower(),
        "proficiency": making.explain("proficiency", [("By level", making.proficiency)]),
        "abilities": {
            one: making.explain(f"abilities.{one}", making.scores[one]) for one in ABILITIES
        },
        "max_health": max(making.explain("max_health", _health(making, die)), making.level),
        "hit_dice": f"{making.level}d{die}",
        "ac": making.explain("ac", armour_class(making)),
        "initiative": making.explain("initiative", [_ability(making, "dex"), alert]),
        "saves": {one: making.explain(f"saves.{one}", _save(making, one)) for one in ABILITIES},
        "skills": _skills(making),
        "speed": speed,
        "fly_speed": 0,
        "climb_speed": speed * (making.has("Roving") or making.has("Second-Story Work")),
        "swim_speed": speed * (making.has("Roving") or making.has("Gift of the Depths")),
        "darkvision": 120 if making.picked("lineage") == "Drow" else darkvision,
        "blindsight": 30 * making.has("Feral Senses"),
        "truesight": max(60 * making.has("Boon of Truesight"), 30 * making.has("Witch Sight")),
        "resistances": dict.fromkeys(_resistances(making), "resistant"),
        "immunities": ["poisoned"] if making.has("Nature’s Ward") else [],
        "attacks": next((count for name, count in _ATTACKS.items() if making.has(name)), 1),
        "casting": _casting(making),
    }


def _ability(making: Making, ability: str) -> tuple[str, int]:
    return ABILITY_LABELS[ability], making.modifier(ability)


def _health(making: Making, die: int) -> Terms:
    level = making.level
    return [
        (f"First level (d{die})", die),
        (f"Later levels ({level - 1} × {die // 2 + 1})", (level - 1) * (die // 2 + 1)),
        ("Constitution", level * making.modifier("con")),
        *(
            (name, level * making.has(name))
            for name in ("Dwarven Toughness", "Draconic Resilience")
        ),
    ]


def speed_of(making: Making) -> int:
    is_light = not in_heavy_armour(making)
    feet = records("species").get(making.picked("species"), {}).get("speed", 30)
    terms = [
        (making.picked("species") or "Base", feet),
        ("Wood Elf", 5 * (making.picked("lineage") == "Wood Elf")),
        *((name, 10 * (making.has(name) and is_light)) for name in ("Fast Movement", "Roving")),
        ("Unarmored Movement", making.column("Unarmored Movement") * unburdened(making)),
        *slowing(making),
    ]
    return making.explain("speed", terms)


def _save(making: Making, ability: str) -> Terms:
    own = ABILITY_LABELS[ability] in records("classes")[making.class_name]["saving_throws"]
    taught = any(making.has(name) and ability in among for name, among in _SAVES.items())
    return [_ability(making, ability), ("Proficiency", making.proficiency * (own or taught))]


def _skills(making: Making) -> dict[str, int]:
    """Those that are more than their ability's modifier."""
    skills = {}
    for name, ability in SKILLS.items():
        terms = [_ability(making, ability)]
        if name in making.skills:
            terms.append((f"Proficiency ({making.skills[name]})", making.proficiency))
            terms.append(("Expertise", making.proficiency * (name in making.expertise)))
        elif making.has("Jack of All Trades"):
            terms.append(("Jack of All Trades", making.proficiency // 2))
        for feature, among in _LORE.items():
            if making.has(feature) and name in among:
                terms.append((feature, max(making.modifier("wis"), 1)))
        key = name.lower().replace(" ", "_")
        bonus = making.explain(f"skills.{key}", terms)
        if len(terms) > 1:
            skills[key] = bonus
    return skills


def _resistances(making: Making) -> list[str]:
    lineage = making.picked("lineage")
    found = (
        DRAGONS.get(lineage) or LEGACIES.get(lineage),
        "poison" if making.has("Dwarven Resilience") else None,
        LANDS.get(making.picked("land")) if making.has("Nature’s Ward") else None,
        making.picked("resistance").lower(),
    )
    return list(filter(None, found))


def _casting(making: Making) -> dict[str, Any] | None:
    others = (known.ability for known in making.spells.values())
    ability = casting_ability(making.class_name) or next(others, None)
    if ability is None:
        return None
    to_hit = [("Proficiency", making.proficiency), _ability(making, ability)]
    making.explain("casting.bonus", to_hit)
    making.explain("casting.dc", [("Base", 8), *to_hit])
    slots = spell_slots(making.class_name, making.level)
    return {
        "ability": ability,
        "slots": [slots.get(rank, 0) for rank in range(1, max(slots, default=0) + 1)],
        "refill": "short_rest" if making.has("Pact Magic") else "long_rest",
    }
