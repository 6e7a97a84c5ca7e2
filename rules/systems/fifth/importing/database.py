"""A monster from 5e-database or from either version of Open5e's API, which share most keys.

Their fields for attacks and saves are often wrong, so only the text is read.
"""

from collections.abc import Iterator

from rules.systems.fifth.importing import blocks
from rules.systems.fifth.importing.node import Node
from rules.systems.fifth.model.terms import ABILITIES
from rules.systems.fifth.statblocks import figures
from rules.systems.fifth.statblocks.block import Entry, Section, StatBlock

_NAMES = [name.lower() for name in ABILITIES.values()]
_SECTIONS: dict[str, Section] = {
    "special_abilities": "trait",
    "traits": "trait",
    "actions": "action",
    "bonus_actions": "bonus",
    "reactions": "reaction",
    "legendary_actions": "legendary",
}
_ACTION_TYPES: dict[str, Section] = {
    "BONUS_ACTION": "bonus",
    "REACTION": "reaction",
    "LEGENDARY_ACTION": "legendary",
}


def read_block(data: Node) -> StatBlock:
    kind = blocks.kind_of(data["size"].label, data["type"].label)
    speeds = data["speed"].numbers()
    trained = {e["proficiency"].label: e["value"].number or 0 for e in data["proficiencies"].each()}
    saves = {name: data[f"{name}_save"].number for name in _NAMES} | data["saving_throws"].numbers()
    saves |= {name[-3:]: bonus for name, bonus in trained.items() if name.startswith("Saving")}
    skills = trained | data["skills"].numbers() | data["skill_bonuses"].numbers()
    senses = data["senses"].numbers() | data.numbers()
    ranges = (f"{key.removesuffix('_range')} {feet}" for key, feet in senses.items() if feet)
    return StatBlock(
        name=blocks.name_in(data["name"]),
        size=kind.size,
        type=kind.type,
        tags=f"{kind.tags}, {data['subtype'].text}",
        alignment=data["alignment"].text,
        ac=_armour_class(data["armor_class"]),
        health=blocks.health_in(data["hit_points"]),
        hit_dice=blocks.hit_dice_in((data["hit_points_roll"] or data["hit_dice"]).text),
        scores=blocks.scores_in((data["ability_scores"] or data)[name] for name in _NAMES),
        initiative=data["initiative_bonus"].number or None,
        speeds=figures.read_speeds(data["speed"].text)
        | {mode: speeds[mode] for mode in figures.MODES if mode in speeds},
        hovers=bool(data["speed.hover"] or data["speed_all.hover"]),
        saves=figures.read_saves(
            blocks.bonuses_text({name: one for name, one in saves.items() if one is not None})
        ),
        skills=figures.read_skills(blocks.bonuses_text(skills)),
        resistances=_defences(data, "damage_resistances"),
        vulnerabilities=_defences(data, "damage_vulnerabilities"),
        immunities=_defences(data, "damage_immunities") + _defences(data, "condition_immunities"),
        senses=figures.read_senses(", ".join((data["senses"].text, *ranges))),
        languages=data["languages"].text or data["languages.as_string"].text,
        challenge=blocks.challenge_in(data["challenge_rating"] or data["challenge_rating_text"]),
        xp=(data["xp"] or data["experience_points"]).number,
        legendary_uses=blocks.legendary_uses_in(data["legendary_desc"].text),
        entries=tuple(_entries(data)),
    )


def _armour_class(given: Node) -> int:
    """Of a list, the best that needs neither a spell nor a condition: the one with its shield."""
    usual = [one for one in given.each() if one["type"].text not in ("spell", "condition")]
    return max(blocks.ac_in(one["value"] or one) for one in usual or given.each() or [given])


def _defences(data: Node, key: str) -> tuple[str, ...]:
    """Only the text for display has the provisos."""
    group = data["resistances_and_immunities"] or data
    return blocks.defences_in(group[f"{key}_display"] or group[key])


def _entries(data: Node) -> Iterator[Entry]:
    for key, listed_under in _SECTIONS.items():
        for each in sorted(data[key].each(), key=lambda e: e["order_in_statblock"].number or 0):
            section = _ACTION_TYPES.get(each["action_type"].text, listed_under)
            yield from blocks.entries_of(section, each.label, each["desc"].text, _limit(each))


def _limit(entry: Node) -> str:
    usage = entry["usage"] or entry["usage_limits"]
    kind = usage["type"].text.lower()
    count = (usage["times"] or usage["min_value"] or usage["param"]).number
    if "rest" in kind:
        only_long = usage["rest_types"].labels() == ["long"]
        return f"Recharges after a {'' if only_long else 'Short or '}Long Rest"
    if count:
        return f"Recharge {count}" if "recharge" in kind else f"{count}/Day"
    cost = entry["legendary_action_cost"].number or 1
    return f"Costs {cost} Actions" if cost > 1 else ""
