"""An actor as a stat block."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.compendium import Imported
from rules.reading import ReadingError
from rules.systems.fifth.importing import blocks
from rules.systems.fifth.importing.foundry.activities import Item
from rules.systems.fifth.importing.foundry.actor import Actor
from rules.systems.fifth.importing.foundry.markup import description
from rules.systems.fifth.importing.node import Node
from rules.systems.fifth.model.terms import ABILITY_LABELS
from rules.systems.fifth.statblocks import figures
from rules.systems.fifth.statblocks.block import Entry, Section, StatBlock
from rules.systems.fifth.statblocks.sheets import understand

_SIZES = {"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}
_SECTIONS: dict[str, Section] = {
    "action": "action",
    "bonus": "bonus",
    "reaction": "reaction",
    "legendary": "legendary",
}
_HEADINGS = ("Legendary Actions", "Lair Actions", "Regional Effects")
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_METALS = {"sil": "silvered", "ada": "adamantine"}
_ROLLED = re.compile(r"(?:Melee|Ranged)[A-Za-z ]{0,25}Attack(?: Roll)? ?:", re.IGNORECASE)


def read_monster(data: Node) -> Imported:
    if data["type"].text != "npc" or not data["system.abilities"]:
        raise ReadingError("only a fifth-edition character or monster can be read", "type")
    return blocks.imported(understand(block_of(Actor(data))).sheet)


def block_of(actor: Actor) -> StatBlock:
    hp = actor.system["attributes.hp"]
    health = blocks.health_in(hp["max"] or hp["value"])
    return replace(figures_of(actor, health), entries=_entries(actor))


def figures_of(actor: Actor, health: int) -> StatBlock:
    """The head of its stat block."""
    system, traits = actor.system, actor.system["traits"]
    size, type = traits["size"].text, system["details.type"]
    kind = blocks.kind_of(_SIZES.get(size, size), (type["custom"] or type["value"]).text)
    moves, senses = system["attributes.movement"], system["attributes.senses"]
    hp, quicker = system["attributes.hp"], actor.bonus(system["attributes.init.bonus"])
    ranges = (senses["ranges"] or senses).numbers()
    languages = [name.title() for name in traits["languages.value"].labels()]
    return StatBlock(
        name=actor.name,
        size=kind.size,
        type=kind.type,
        tags=f"{'swarm' * bool(type['swarm'])}, {type['subtype'].text}",
        alignment=system["details.alignment"].text,
        ac=actor.armour_class(),
        health=health,
        hit_dice=blocks.hit_dice_in(hp["formula"].text),
        scores=actor.scores,
        initiative=actor.modifier("dex") + quicker if quicker else None,
        speeds={mode: feet for mode in figures.MODES if (feet := _feet(moves[mode].number, moves))},
        hovers=bool(moves["hover"]),
        saves=actor.saves(),
        skills=actor.skills(),
        resistances=_defences(traits["dr"]),
        vulnerabilities=_defences(traits["dv"]),
        immunities=_defences(traits["di"]) + _defences(traits["ci"]),
        senses=figures.read_senses(
            ", ".join(f"{key} {_feet(far, senses)}" for key, far in ranges.items() if far)
        ),
        languages=", ".join((*languages, *traits["languages.custom"].labels())),
        challenge=actor.challenge,
        legendary_uses=system["resources.legact.max"].number or 3,
    )


def _feet(distance: int | None, group: Node) -> int:
    return round((distance or 0) / 1.5) * 5 if group["units"].text == "m" else distance or 0


def _defences(trait: Node) -> tuple[str, ...]:
    types, bypasses = trait["value"].labels(), trait["bypasses"].labels()
    physical = [each for each in types if each in _PHYSICAL and "mgc" in bypasses]
    phrases = [each for each in types if each not in physical]
    if physical:
        metals = " or ".join(_METALS[each] for each in bypasses if each in _METALS)
        proviso = f" that aren’t {metals}" if metals else ""
        phrases.append(f"{', '.join(physical)} from nonmagical attacks{proviso}")
    return figures.read_defences("; ".join((*phrases, trait["custom"].text)))


def _entries(actor: Actor) -> tuple[Entry, ...]:
    """An option of one item may also be an item of its own, and is kept once."""
    found: dict[tuple[str, str], Entry] = {}
    items = sorted(actor.of_type("feat", "weapon"), key=lambda each: each["sort"].number or 0)
    for entry in (one for data in items for one in entries_of(Item(actor, data))):
        found.setdefault((entry.section, entry.title), entry)
    if not any(":" in one.text and "spellcasting" in one.text for one in found.values()):
        return (*found.values(), *_spell_list(actor, " ".join(one.text for one in found.values())))
    return tuple(found.values())


def entries_of(item: Item) -> Iterator[Entry]:
    activation = item.activation["type"].text
    if item.name in _HEADINGS or activation == "lair":
        return
    text = description(item)
    section = _SECTIONS.get(activation, "trait") if "trait" not in item.properties else "trait"
    if item.name == "Multiattack" or (item.name.endswith(" Presence") and "choice" in text):
        section = "action"
    only_refers = section == "legendary" or re.search(r"makes (a|one) |saving throw", text)
    is_rolled = _ROLLED.search(text) or item.system["type.baseItem"] or not only_refers
    if item.first("attack") and is_rolled:
        text, section = _as_attack(item, text), "action" if section == "trait" else section
    yield from blocks.entries_of(section, item.name, text, item.limit())


def _as_attack(item: Item, text: str) -> str:
    """Its figures are the text's where that has them, and else as Foundry would work them out."""
    roll = item.attack_roll()
    if roll in text:
        return text
    if hit := re.search(r"\bHit ?:", text):
        head = text[: hit.start()][-300:]
        bonus = re.search(r"[-+]\d{1,2}\b", head)
        edge = re.search(r" \(with Advantage[^()]*\)", head)
        whom = re.search(r"\bone [^.]*", head)
        roll = item.attack_roll(f"{bonus[0]}{edge[0] if edge else ''}" if bonus else "")
        return f"{roll}{f', {whom[0]}.' if whom else ''} {text[hit.start() :]}"
    damage = item.damage(item.first("attack"))
    rest = "" if item.system["type.baseItem"] or _ROLLED.search(text) else text
    return f"{roll} Hit: {damage} damage. {rest}" if damage else f"{roll} {rest}"


def _spell_list(actor: Actor, said: str) -> Iterator[Entry]:
    """For spells that were dragged on to the sheet, which no text names."""
    groups: dict[str, list[str]] = {}
    for spell in actor.of_type("spell"):
        level, uses = spell["system.level"].number, spell["system.uses.max"].number
        slots = actor.system[f"spells.spell{level}"]
        count = (slots["override"] or slots["max"] or slots["value"]).number
        heading = f"{level}th level ({count} slots)" if level and count else "At will"
        if spell["name"].text.lower() not in said.lower():
            groups.setdefault(f"{uses}/day each" if uses else heading, []).append(spell.label)
    if groups:
        ability = ABILITY_LABELS.get(actor.casting, "Intelligence")
        lists = " ".join(f"{heading}: {', '.join(names)}" for heading, names in groups.items())
        yield Entry("action", "Spellcasting", f"Its spellcasting ability is {ability}. {lists}")
