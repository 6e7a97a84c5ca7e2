"""What every reader needs to fill in a stat block, and to hand it over."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rules.engine.compendium import Imported
from rules.reading import ReadingError
from rules.state.storing import plain
from rules.systems.fifth.importing.node import Node
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.model.terms import ABILITIES
from rules.systems.fifth.statblocks import figures
from rules.systems.fifth.statblocks.block import Entry, Section
from rules.systems.fifth.statblocks.paragraphs import title_of
from rules.systems.fifth.statblocks.wording import SIZES, all_of, number, pattern, squashed

_GROUPS_OWN = {"portrait", "alias", "tactics", "habits", "reactions", "torch"}
_FRACTIONS = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}
_XP = (
    10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500,
    13_000, 15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000,
    90_000, 105_000, 120_000, 135_000, 155_000,
)  # fmt: skip
_XP_BELOW_ONE = {"1/8": 25, "1/4": 50, "1/2": 100}


def imported(sheet: Sheet, notes: Sequence[str] = ()) -> Imported:
    """A whole creature. A namesake keeps only what no stat block speaks of."""
    data = plain(sheet)
    if sheet.challenge and not sheet.xp:
        data["xp"] = _XP_BELOW_ONE.get(sheet.challenge) or _XP[min(int(sheet.challenge), 30)]
    return Imported(data, frozenset(data.keys() - _GROUPS_OWN), notes)


def name_in(node: Node) -> str:
    if not node.text:
        raise ReadingError("the creature has no name", node.place)
    return " ".join(node.text.split())[:80].strip()


def ac_in(node: Node) -> int:
    return node.needed("the AC", 0, 50)


def health_in(node: Node) -> int:
    return node.needed("the Hit Points", 1, 100_000)


def scores_in(nodes: Iterable[Node]) -> dict[str, int]:
    """From six, in the usual order."""
    pairs = zip(ABILITIES.items(), nodes, strict=True)
    return {key: node.needed(f"the {name} score", 1, 30) for (key, name), node in pairs}


def challenge_in(node: Node) -> str:
    """From "1/4", "¼", 0.25 or "5 (1,800 XP)"."""
    said = node.text.replace("½", "1/2").replace("¼", "1/4").replace("⅛", "1/8") or "0"
    if found := re.fullmatch(r"(?:1 ?/ ?([248])|(\d{0,2}[.,]\d+|\d{1,2}))(?: ?\(.*)?", said):
        value = 1 / int(found[1]) if found[1] else float(found[2].replace(",", "."))
        if value in _FRACTIONS or value in range(31):
            return _FRACTIONS.get(value) or str(int(value))
    raise ReadingError("the challenge must be 1/8, 1/4, 1/2 or from 0 to 30", node.place)


def kind_of(size: str, type: str) -> figures.Kind:
    """A size that is not one of the six is Medium, and such a type is kept as it is."""
    known = next((each for each in SIZES if squashed(size).startswith(each)), "medium")
    usual = figures.read_kind(f"{known} {type}")
    return usual or figures.Kind(known, type.lower()[:80].strip(), "", "")  # type: ignore[arg-type]


def hit_dice_in(text: str) -> str:
    return next(iter(all_of("DICE", squashed(text))), "")


def defences_in(*nodes: Node) -> tuple[str, ...]:
    """From text or lists. Some lists have cut a phrase with a proviso at its commas."""
    found: list[str] = []
    for node in nodes:
        text = re.sub(r"; (?=and |piercing,? and)", ", ", "; ".join(node.labels()), flags=re.I)
        text = re.sub(r"(bludgeoning); (?=piercing, and)", r"\1, ", text, flags=re.I)
        found += figures.read_defences(text)
    return tuple(found)


def bonuses_text(bonuses: Mapping[str, int]) -> str:
    """As a stat block's line of saves or skills has them."""
    return ", ".join(f"{name.replace('_', ' ')} {bonus:+}" for name, bonus in bonuses.items())


def legendary_uses_in(text: str) -> int:
    found = pattern("uses: (<COUNT>) | can take (<COUNT>)").search(squashed(text))
    return number(found[1] or found[2]) if found else 3


def entries_of(section: Section, name: str, text: str, limit: str = "") -> Iterator[Entry]:
    """One entry, followed by any options that it lists. `limit` is such as "Recharge 5"."""
    text = re.sub(r"(?<=[\w)])\s*\n\s*(?=Failure|Success)", ".\n", text)
    text = text.lstrip("*").removeprefix(f"{name}.").lstrip("* ")
    text = re.sub(r"^(?=Weapon Attack:[^.]*reach)", "Melee ", text)
    rows = (re.sub(r"^[\s•-]+|[*_]", "", row).strip() for row in text.splitlines())
    lines = list(filter(None, rows))
    title = " ".join(name.split()).rstrip(".")[:200]
    if limit and not re.search(r"\(.*(recharge|/ ?day|costs)", title, re.IGNORECASE):
        title = f"{title[:-1]}; {limit})" if title.endswith(")") else f"{title} ({limit})"
    is_menu = bool(lines) and "one of the following" in lines[0]
    options = [title_of(line) for line in lines[1:]] if is_menu else []
    if not (options and all(options)):
        yield Entry(section, title, " ".join(lines))
        return
    yield Entry(section, title, lines[0])
    for found in filter(None, options):
        yield Entry(section, found[1], found.string[found.end() :])
