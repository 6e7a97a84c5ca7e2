"""Choosing feats, and what each asks in its turn."""

from collections.abc import Iterable, Sequence

from rules.engine.builder import BuildOption
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.skills import choose_skills
from rules.systems.fifth.characters.spell_choices import casting_ability, choose_spells
from rules.systems.fifth.characters.texts import feat_text
from rules.systems.fifth.model.terms import ABILITY_LABELS
from rules.systems.fifth.srd.source import records

INCREASE = "Ability Score Improvement"
FIGHTING_STYLES = ("Defense", "Archery", "Great Weapon Fighting", "Two-Weapon Fighting")
MENTAL = ("int", "wis", "cha")
_RAISES = {
    "Grappler": ("str", "dex"),
    "Boon of Irresistible Offense": ("str", "dex"),
    "Boon of Spell Recall": MENTAL,
}
"""The scores that a feat may raise, where that is not all six."""
_SPELL_LISTS = ("Wizard", "Cleric", "Druid")


def choose_increases(
    making: Making,
    id: str,
    source: str,
    among: Iterable[str],
    points: int,
    *,
    level: int = 1,
    most: int = 20,
) -> None:
    """Each pick raises a score by 1, and no score takes more than two picks."""
    room = {ABILITY_LABELS[each]: min(most - making.score(each), 2, points) for each in among}
    room = {name: left for name, left in room.items() if left > 0}
    prefer = [ABILITY_LABELS[each] for each in making.best for _ in range(2)]
    title = f"Score increases from {source}"
    chosen = making.ask(id, title, room, count=points, level=level, prefer=prefer, most=room)
    for ability, name in ABILITY_LABELS.items():
        making.raise_score(ability, source, chosen.count(name), most)


def choose_casting_ability(making: Making, id: str, source: str, level: int = 1) -> str:
    """Until it is chosen, the best of the three."""
    best = max(
        MENTAL, key=lambda each: (each == casting_ability(making.class_name), making.score(each))
    )
    names, title = [ABILITY_LABELS[each] for each in MENTAL], f"Spellcasting ability for {source}"
    chosen = making.ask(id, title, names, level=level, prefer=[ABILITY_LABELS[best]])
    return chosen[0][:3].lower() if chosen else best


def _qualifies(making: Making, name: str, level: int) -> bool:
    feat = records("feats")[name]
    if making.has(name) and not feat["repeatable"]:
        return False
    if name == "Grappler" and max(making.score("str"), making.score("dex")) < 13:
        return False
    if name == "Boon of Spell Recall" and not making.has("Spellcasting"):
        return False
    return level >= {"Origin": 1, "General": 4, "Epic Boon": 19}.get(feat["category"], 99)


def choose_feat(
    making: Making, id: str, source: str, level: int = 1, prefer: Sequence[str] = ("Skilled",)
) -> None:
    """At level 1 it is an Origin feat."""
    options = [
        BuildOption(name, text=feat_text(name), group=feat["category"])
        for name, feat in records("feats").items()
        if _qualifies(making, name, level)
    ]
    if level > 1 and making.has("Fighting Style"):
        options += style_options(making)
    for name in making.ask(id, f"Feat from {source}", options, level=level, prefer=prefer):
        take_feat(making, id, name, source, level)


def style_options(making: Making) -> list[BuildOption]:
    lacking = (name for name in FIGHTING_STYLES if not making.has(name))
    return [BuildOption(name, text=feat_text(name), group="Fighting Style") for name in lacking]


def take_feat(making: Making, id: str, name: str, source: str, level: int = 1) -> None:
    """`name` may end with a spell list, as in "Magic Initiate (Cleric)"."""
    name, _, spell_list = name.removesuffix(")").partition(" (")
    if name == INCREASE:
        choose_increases(making, f"{id}_scores", source, ABILITY_LABELS, 2, level=level)
        return
    making.gain(name, source, feat_text(name))
    if name == "Grappler" or name.startswith("Boon"):
        among, most = _RAISES.get(name, ABILITY_LABELS), 20 if name == "Grappler" else 30
        choose_increases(making, f"{id}_scores", name, among, 1, level=level, most=most)
    elif name == "Skilled":
        choose_skills(making, f"{id}_skills", name, 3, level=level)
    elif name == "Magic Initiate":
        _initiate(making, id, spell_list, level)


def _initiate(making: Making, id: str, spell_list: str, level: int) -> None:
    taken = [each for each in _SPELL_LISTS if making.has(f"Magic Initiate ({each})")]
    if not spell_list:
        lists = [each for each in _SPELL_LISTS if each not in taken]
        making.ask(f"{id}_list", "Spell list for Magic Initiate", lists, level=level)
    if spell_list := spell_list or making.picked(f"{id}_list"):
        name = f"Magic Initiate ({spell_list})"
        making.gained[name] = making.gained.pop("Magic Initiate")
        ability, lists = choose_casting_ability(making, f"{id}_ability", name, level), [spell_list]
        title = f"Cantrips from {name}"
        choose_spells(making, f"{id}_cantrips", title, ability, lists, [0], count=2, level=level)
        title = f"Spell from {name}"
        choose_spells(making, f"{id}_spell", title, ability, lists, [1], level=level, free=1)
