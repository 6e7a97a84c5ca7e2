"""A monster from one row of a spreadsheet, in which any column may be missing."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from rules.engine.compendium import Imported
from rules.reading import ReadingError
from rules.systems.fifth.importing import blocks
from rules.systems.fifth.importing.node import Node
from rules.systems.fifth.model.terms import ABILITIES
from rules.systems.fifth.statblocks import figures
from rules.systems.fifth.statblocks.block import Entry, Section, StatBlock
from rules.systems.fifth.statblocks.paragraphs import title_of
from rules.systems.fifth.statblocks.sheets import understand
from rules.systems.fifth.statblocks.wording import NUMBERS, squashed

_SECTIONS: dict[str, Section] = {
    "Traits": "trait",
    "Actions": "action",
    "Bonus Actions": "bonus",
    "Reactions": "reaction",
    "Legendary actions": "legendary",
}
_STATES = {
    "Size": "size",
    "Type": "type tags",
    "Alignment": "alignment",
    "AC": "ac",
    "Hit Points": "max_health",
    "Hit Dice": "hit_dice",
    "Speed": "speed fly_speed swim_speed climb_speed burrow_speed hovers",
    "Challenge": "challenge xp proficiency",
    "XP": "xp",
    "Saves": "saves",
    "Skills": "skills",
    "Senses": "darkvision blindsight tremorsense truesight",
    "Languages": "languages",
    "Condition immunities": "immunities",
    **dict.fromkeys(("Resistances", "Vulnerabilities", "Immunities"), "resistances"),
    **dict.fromkeys((*_SECTIONS, "Attacks"), "features multiattack legendary casting"),
}
_BRIEF_ATTACK = re.compile(
    r"(?P<name>[^+\d]{1,60}?):? (?P<bonus>[-+]\d{1,2})(?: to hit)?,? "
    r"(?P<damage>\d{0,4} ?\(\d+d[-+\d ]+\)|\d+(?:d\d+(?: ?[-+] ?\d+)?)?)"
    r"(?: (?P<type>[a-z]+))?(?: damage)?,?(?: (?P<range>\d+/\d+)(?: ?ft\.?)?)?",
    re.IGNORECASE,
)
_USUAL_FEET = 30
_NO_TYPE = "An attack with no damage type was taken to be Bludgeoning"


def read_row(cells: Mapping[str, str]) -> Imported:
    row, notes = Node(dict(cells)), list[str]()
    kind = blocks.kind_of(row["Size"].text, row["Type"].text)
    if row["Size"] and not squashed(row["Size"].text).startswith(kind.size):
        notes.append("A size that is not one of the six was taken to be Medium")
    if (
        row["Legendary"].text.lower() not in ("", "no", "false", "0")
        and not row["Legendary actions"]
    ):
        notes.append("The file has no legendary actions for")
    given = {key: row[name] for key, name in ABILITIES.items() if row[name]}
    if any(each.text[0] in "+-−" for each in given.values()):
        raise ReadingError("abilities must be scores such as 14, and not modifiers such as +2")
    scores = blocks.scores_in(given.get(key, Node(10)) for key in ABILITIES)
    die = row["Hit Dice"].text
    block = StatBlock(
        name=blocks.name_in(row["Name"]),
        size=kind.size,
        type=kind.type,
        tags=kind.tags,
        alignment=row["Alignment"].text,
        ac=blocks.ac_in(row["AC"] or Node(10)),
        health=blocks.health_in(row["Hit Points"] or Node(10)),
        hit_dice=blocks.hit_dice_in(f"{die}: {row['Level'].text}d{die}: {row['Hit Points'].text}"),
        scores=scores,
        speeds=_speeds(row["Speed"].text, notes),
        hovers="hover" in row["Speed"].text.lower(),
        saves=figures.read_saves(row["Saves"].text),
        skills=figures.read_skills(row["Skills"].text),
        resistances=blocks.defences_in(row["Resistances"]),
        vulnerabilities=blocks.defences_in(row["Vulnerabilities"]),
        immunities=blocks.defences_in(row["Immunities"], row["Condition immunities"]),
        senses=figures.read_senses(row["Senses"].text),
        languages=row["Languages"].text,
        challenge=blocks.challenge_in(row["Challenge"]),
        xp=row["XP"].number,
        entries=(
            *(one for title, kind in _SECTIONS.items() for one in _paragraphs(kind, row[title])),
            *_attacks(row["Attacks"], notes),
        ),
    )
    stated = {"name", *(field for title in cells for field in _STATES.get(title, "").split())}
    stated |= {f"abilities.{key}" for key in given}
    return blocks.imported(understand(block).sheet, notes)._replace(stated=frozenset(stated))


def _speeds(text: str, notes: list[str]) -> dict[str, int]:
    speeds = figures.read_speeds(text)
    bare = [mode for mode in figures.MODES if mode in text.lower() and mode not in speeds]
    if re.search(r"\d ?(m|met(re|er)s?)\b", text) or (text and not speeds and not bare):
        raise ReadingError("it is not a speed such as “30 ft., fly 60 ft.”", "Speed")
    if not bare:
        return speeds
    notes.append("A speed with no distance was taken to be the walking speed")
    return dict.fromkeys(("walk", *bare), speeds.get("walk", _USUAL_FEET)) | speeds


def _paragraphs(section: Section, cell: Node) -> Iterator[Entry]:
    """Each starts on a line of its own, or is an attack that follows a full stop."""
    text = re.sub(r"(?<=\.) (?=[A-Z][^.:]{1,40}\. (?:Melee|Ranged))", "\n", cell.text)
    found: list[list[str]] = []
    for line in filter(None, map(str.strip, text.replace("*", "").splitlines())):
        if title := title_of(line):
            found.append([title[1], line[title.end() :]])
        elif found:
            found[-1].append(line)
        else:
            found += ([name, ""] for name in re.split(r"[,;](?![^()]*\))", line))
    for name, *lines in found:
        yield from blocks.entries_of(section, name, "\n".join(lines))


def _attacks(cell: Node, notes: list[str]) -> Iterator[Entry]:
    """From a book's paragraphs, "Bite +4 1d6+2 piercing; …", or a simulator's list."""
    if ":" in cell.text and title_of(cell.text):
        yield from _paragraphs("action", cell)
        return
    briefs = _simulated(cell) if cell.text.startswith("[") else re.split(r"[;\n]", cell.text)
    counts: Counter[str] = Counter()
    for brief, count in Counter(filter(None, map(str.strip, briefs))).items():
        found = _BRIEF_ATTACK.fullmatch(brief.replace("−", "-"))
        if not found:
            problem = f"“{brief[:80]}” is not an attack such as “Bite +4 1d6+2 piercing”"
            raise ReadingError(problem, cell.place)
        if not found["type"]:
            notes.append(_NO_TYPE)
        kind, where = (
            ("Ranged", f"range {found['range']}") if found["range"] else ("Melee", "reach 5")
        )
        name = found["name"][0].upper() + found["name"][1:]
        hit = f"{found['damage']} {found['type'] or 'bludgeoning'} damage"
        counts[name] += count
        yield Entry(
            "action", name, f"{kind} Attack Roll: {found['bonus']}, {where} ft. Hit: {hit}."
        )
    if cell.text.startswith("[") and 1 < counts.total() <= len(NUMBERS):
        parts = " and ".join(f"{NUMBERS[n - 1]} {name} attacks" for name, n in counts.items())
        yield Entry("action", "Multiattack", f"It makes {parts}.")


def _simulated(cell: Node) -> Iterator[str]:
    """A round's attacks, each as a name, a bonus to hit, a bonus to damage, and dice by sides."""
    listed = re.findall(r"\[([^\[\],]{1,60}),( ?-?\d{1,4}(?:, ?-?\d{1,4}){1,50}) ?\]", cell.text)
    if len(listed) != cell.text.count("[") - 1:
        raise ReadingError('it is not a list such as [["bite", 4, 2, 6]]', cell.place)
    for name, numbers in listed:
        bonus, more, *dice = [int(each) for each in re.findall(r"-?\d+", numbers)]
        more += sum((sides + 1) // 2 for sides in dice if sides != dice[0])
        rolled = f"{dice.count(dice[0])}d{dice[0]}{more:+}".removesuffix("+0") if dice else more
        yield f"{' '.join(re.findall(r'[A-Za-z]+', name))} {bonus:+} {rolled}"
