"""The SRD's monsters as stat blocks, with the package's faults put right."""

import re
from collections.abc import Iterator

from rules.systems.fifth.srd import monster_corrections as corrections
from rules.systems.fifth.srd.source import Record, records
from rules.systems.fifth.statblocks.block import Entry, Section, StatBlock
from rules.systems.fifth.statblocks.figures import read_defences

_SECTIONS: dict[str, Section] = {
    "traits": "trait",
    "actions": "action",
    "bonus_actions": "bonus",
    "reactions": "reaction",
    "legendary_actions": "legendary",
}
_RUN_IN = re.compile(r"(?<=damage\. )([A-Z]\w+(?: [A-Z]\w+)* \([^)]*\))\. ")
"""The next entry's name, where the package has missed that it starts."""
_NEXT_HEADING = re.compile(r"(?<=[.)])(?: [A-Z]\w+){1,2}$")
_MISPLACED_HIT = re.compile(r"Hit: (\+\d+, reach \d+ ft\.)")


def monster_block(name: str) -> StatBlock:
    """Raises `KeyError` unless `name` is written as the SRD has it."""
    given = records("creatures")[name]
    if given.get("swarm") or given["creature_type"] == "humanoid":
        given = {**given, "size": "Medium"}
    given = {**given, **corrections.FIGURES.get(name, {})}
    uses = re.search(r"\d+", given.get("legendary_actions_intro", "3"))

    def defences(*fields: str) -> tuple[str, ...]:
        return read_defences(";".join(each for field in fields for each in given.get(field, ())))

    return StatBlock(
        name=name,
        size=given["size"].lower(),
        type=given["creature_type"],
        tags="swarm" if given.get("swarm") else given.get("creature_subtype", ""),
        alignment=given["alignment"],
        ac=given["ac"],
        initiative=given["initiative"],
        health=given["hp"],
        hit_dice=given["hp_formula"].replace(" ", "").replace("−", "-"),
        speeds={mode: feet for mode, feet in given["speed"].items() if mode != "hover"},
        hovers="hover" in given["speed"],
        scores=dict(given["abilities"]),
        saves=dict(given.get("saving_throws", {})),
        skills={skill.replace(" ", "_"): n for skill, n in given.get("skills", {}).items()},
        resistances=defences("damage_resistances"),
        vulnerabilities=defences("damage_vulnerabilities"),
        immunities=defences("damage_immunities", "condition_immunities"),
        senses={name: feet for name, feet in given["senses"].items() if "passive" not in name},
        languages=", ".join(given["languages"]) or "None",
        gear=", ".join(given.get("gear", ())),
        challenge=given["cr"],
        xp=given["xp"],
        legendary_uses=int(uses[0]) if uses else 3,
        entries=tuple(
            entry
            for field, section in _SECTIONS.items()
            for entry in _entries(name, section, given.get(field, ()))
        ),
    )


def _entries(monster: str, section: Section, given: list[Record]) -> Iterator[Entry]:
    for at, each in enumerate(given):
        if each["name"][0].isdigit():
            continue
        text = each["text"]
        for row in given[at + 1 :]:  # The rows of a table have become entries of their own.
            if not row["name"][0].isdigit():
                break
            text += f" {row['name']}. {row['text']}"
        text = _MISPLACED_HIT.sub(r"\1 Hit:", _without_next_heading(text).replace("\xad", ""))
        text, *more = _RUN_IN.split(text)
        yield Entry(section, _title(monster, each), text.strip())
        for title, rest in zip(more[::2], more[1::2], strict=True):
            yield Entry(section, title, rest)


def _without_next_heading(text: str) -> str:
    """A list of spells has no full stop, so it ends at its last spell."""
    if text.endswith((".", ":", ")")):
        return text
    before, last = re.split(r"(?<=[,:] )(?=[^,:]*$)", text) if ": " in text else ("", text)
    for spell in sorted(records("spells"), key=len, reverse=True):
        if "spells" in before and last.startswith(spell):
            return before + spell
    return _NEXT_HEADING.sub("", text)


def _title(monster: str, entry: Record) -> str:
    name: str = entry["name"]
    if recharge := entry.get("recharge"):
        return f"{name} (Recharge {recharge.replace('-', '–')})"
    brackets = entry.get("uses") or corrections.BRACKETS.get((monster, name))
    if name == "Legendary Resistance" and not brackets:
        more = monster.startswith("Ancient") or monster in corrections.MORE_RESISTANT
        uses = corrections.GREATER_RESISTANCES if more else corrections.LEGENDARY_RESISTANCES
        brackets = f"{uses}/Day"
    return f"{name} ({brackets})" if brackets else name
