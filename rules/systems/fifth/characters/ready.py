"""Twelve characters that can be played at once, at any level. Their other choices are defaults."""

from typing import NamedTuple


class Ready(NamedTuple):
    name: str
    species: str
    background: str
    about: str
    portrait: str
    choices: dict[str, tuple[str, ...]] = {}
    """Only those that hold from the first level."""


READY = {
    "Barbarian": Ready(
        "Hulda Stonewake",
        "Goliath",
        "Soldier",
        "Rages, shrugs off blows and swings a very large axe. A good first character.",
        "icon:barbarian",
    ),
    "Bard": Ready(
        "Pim Larkspur",
        "Halfling",
        "Acolyte",
        "Lends dice to friends, heals with a word and mocks enemies into missing.",
        "icon:fairy-wand",
    ),
    "Cleric": Ready(
        "Odra Emberlode",
        "Dwarf",
        "Acolyte",
        "Holds the line in armour, and keeps everybody else standing.",
        "icon:dwarf-face",
        {"order": ("Protector",)},
    ),
    "Druid": Ready(
        "Sorrel Fenwhistle",
        "Gnome",
        "Sage",
        "Tangles the field with spells, and from level 2 fights as a beast.",
        "icon:stag-head",
    ),
    "Fighter": Ready(
        "Corvin Ashgate",
        "Human",
        "Soldier",
        "Heavy armour, a greatsword and a second wind. The simplest to play.",
        "icon:visored-helm",
    ),
    "Monk": Ready(
        "Ilune Reedwater",
        "Elf",
        "Criminal",
        "Fast, unarmoured and never short of another blow.",
        "icon:monk-face",
    ),
    "Paladin": Ready(
        "Vashka Dawnscale",
        "Dragonborn",
        "Soldier",
        "A shield, a healing touch, and from level 2 a smite for whatever deserves it.",
        "icon:dragon-shield",
        {"lineage": ("Gold",)},
    ),
    "Ranger": Ready(
        "Garrow Thornstep",
        "Orc",
        "Soldier",
        "Marks one quarry and brings it down from far away.",
        "icon:bowman",
    ),
    "Rogue": Ready(
        "Nessa Quickpurse",
        "Halfling",
        "Criminal",
        "Hides, finds the gap beside a friend, and strikes once where it hurts.",
        "icon:rogue",
    ),
    "Sorcerer": Ready(
        "Tavish Cinderborn",
        "Human",
        "Acolyte",
        "Knows few spells, and bends each of them to the moment.",
        "icon:ifrit",
    ),
    "Warlock": Ready(
        "Maeve Hollowpact",
        "Tiefling",
        "Acolyte",
        "Curses and blasts all day, with slots that return on a short rest.",
        "icon:warlock-hood",
    ),
    "Wizard": Ready(
        "Aurel Inkwright",
        "Elf",
        "Sage",
        "Frail, and has a spell for everything.",
        "icon:wizard-face",
        {"lineage": ("High Elf",)},
    ),
}
