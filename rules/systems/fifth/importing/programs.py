"""Tells which program a JSON object is from, by its keys."""

from typing import Any

from rules.engine.compendium import Imported
from rules.systems.fifth.importing import database, improved_initiative
from rules.systems.fifth.importing.blocks import imported
from rules.systems.fifth.importing.foundry.characters import read_character
from rules.systems.fifth.importing.foundry.monsters import read_monster
from rules.systems.fifth.importing.node import Node
from rules.systems.fifth.statblocks.sheets import understand


def read_creature(data: dict[str, Any]) -> Imported | None:
    node = Node(data)
    if data.keys() >= {"type", "system", "items"}:
        return read_character(node) if data["type"] == "character" else read_monster(node)
    if data.keys() >= {"Name", "Abilities"}:
        return imported(understand(improved_initiative.read_block(node)).sheet)
    if "armor_class" in data and data.keys() & {"strength", "ability_scores"}:
        return imported(understand(database.read_block(node)).sheet)
    return None
