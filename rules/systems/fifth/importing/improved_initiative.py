"""A creature from Improved Initiative."""

import re
from typing import Any

from rules.reading import ReadingError, read_json
from rules.systems.fifth.importing import blocks
from rules.systems.fifth.importing.node import Node
from rules.systems.fifth.model.terms import ABILITIES, modifier_of
from rules.systems.fifth.statblocks import figures
from rules.systems.fifth.statblocks.block import Section, StatBlock

_SECTIONS: dict[str, Section] = {
    "Traits": "trait",
    "Actions": "action",
    "BonusActions": "bonus",
    "Reactions": "reaction",
    "LegendaryActions": "legendary",
}


def creatures_in(backup: dict[str, Any]) -> dict[str, Any]:
    """Those of its export of a user's data. Older ones hold each as JSON inside a string."""
    found = {}
    for key, value in backup.items():
        if re.match(r"(ImprovedInitiative\.)?Creatures\.", key):
            try:
                found[key] = read_json(value.encode()) if isinstance(value, str) else value
            except ReadingError as error:
                raise ReadingError(error.problem, key[:80]) from None
    return found


def read_block(data: Node) -> StatBlock:
    kind = figures.read_kind(data["Type"].text) or blocks.kind_of("", data["Type"].text)
    scores = blocks.scores_in(data[f"Abilities.{key.title()}"] for key in ABILITIES)
    speeds, quicker = ", ".join(data["Speed"].labels()), data["InitiativeModifier"].number
    return StatBlock(
        name=blocks.name_in(data["Name"]),
        size=kind.size,
        type=kind.type,
        tags=kind.tags,
        alignment=kind.alignment,
        ac=blocks.ac_in(data["AC.Value"]),
        health=blocks.health_in(data["HP.Value"]),
        hit_dice=blocks.hit_dice_in(data["HP.Notes"].text),
        scores=scores,
        initiative=modifier_of(scores["dex"]) + quicker if quicker else None,
        speeds=figures.read_speeds(speeds),
        hovers="hover" in speeds.lower(),
        saves=figures.read_saves(_bonuses(data["Saves"])),
        skills=figures.read_skills(_bonuses(data["Skills"])),
        resistances=blocks.defences_in(data["DamageResistances"]),
        vulnerabilities=blocks.defences_in(data["DamageVulnerabilities"]),
        immunities=blocks.defences_in(data["DamageImmunities"], data["ConditionImmunities"]),
        senses=figures.read_senses(", ".join(data["Senses"].labels())),
        languages=", ".join(data["Languages"].labels()),
        challenge=blocks.challenge_in(data["Challenge"]),
        entries=tuple(
            entry
            for key, section in _SECTIONS.items()
            for one in data[key].each()
            for entry in blocks.entries_of(
                section, one.label, one["Content"].text, one["Usage"].text
            )
        ),
    )


def _bonuses(listed: Node) -> str:
    return blocks.bonuses_text({one.label: one["Modifier"].number or 0 for one in listed.each()})
