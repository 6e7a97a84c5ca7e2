"""Choosing a background and a species, and what they give."""

from rules.engine.builder import BuildOption
from rules.systems.fifth.characters.feats import (
    choose_casting_ability,
    choose_feat,
    choose_increases,
    take_feat,
)
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.ready import READY
from rules.systems.fifth.characters.skills import choose_skills
from rules.systems.fifth.model.terms import ABILITY_LABELS
from rules.systems.fifth.srd.source import records

DRAGONS = {
    "Red": "fire",
    "Black": "acid",
    "Blue": "lightning",
    "Brass": "fire",
    "Bronze": "lightning",
    "Copper": "acid",
    "Gold": "fire",
    "Green": "poison",
    "Silver": "cold",
    "White": "cold",
}
LEGACIES = {"Infernal": "fire", "Abyssal": "poison", "Chthonic": "necrotic"}
GIANTS = (
    *("Stone’s Endurance", "Cloud’s Jaunt", "Fire’s Burn"),
    *("Frost’s Chill", "Hill’s Tumble", "Storm’s Thunder"),
)
_LINEAGES = {
    "Elf": {
        "Wood Elf": {"Druidcraft": 1, "Longstrider": 3, "Pass without Trace": 5},
        "High Elf": {"Prestidigitation": 1, "Detect Magic": 3, "Misty Step": 5},
        "Drow": {"Dancing Lights": 1, "Faerie Fire": 3, "Darkness": 5},
    },
    "Gnome": {
        "Forest Gnome": {"Minor Illusion": 1, "Speak with Animals": 1},
        "Rock Gnome": {"Mending": 1, "Prestidigitation": 1},
    },
    "Tiefling": {
        "Infernal": {"Thaumaturgy": 1, "Fire Bolt": 1, "Hellish Rebuke": 3, "Darkness": 5},
        "Abyssal": {"Thaumaturgy": 1, "Poison Spray": 1, "Ray of Sickness": 3, "Hold Person": 5},
        "Chthonic": {"Thaumaturgy": 1, "Chill Touch": 1, "False Life": 3, "Ray of Enfeeblement": 5},
    },
}
"""Each lineage's spells, with the level that gives each."""


def choose_background(making: Making) -> None:
    making.step = "background"
    backgrounds = records("backgrounds")
    options = [
        BuildOption(
            name,
            f"{', '.join(each['ability_scores'])} · {each['feat']}",
            " and ".join(each["skill_proficiencies"]),
        )
        for name, each in backgrounds.items()
    ]
    needed = [ABILITY_LABELS[each] for each in making.best[:2]]
    prefer = sorted(
        backgrounds,
        key=lambda name: (
            [one not in backgrounds[name]["ability_scores"] for one in needed],
            name != READY[making.class_name].background,
        ),
    )
    for name in making.ask("background", "Background", options, prefer=prefer):
        background = backgrounds[name]
        making.skills |= dict.fromkeys(background["skill_proficiencies"], name)
        making.step = "scores"
        among = [each[:3].lower() for each in background["ability_scores"]]
        choose_increases(making, "background_scores", name, among, 3)
        making.step = "background"
        take_feat(making, "background_feat", background["feat"], name)


def choose_species(making: Making) -> None:
    making.step = "species"
    options = [
        BuildOption(name, ", ".join(one["name"] for one in each["traits"]), each["description"])
        for name, each in records("species").items()
    ]
    for name in making.ask("species", "Species", options, prefer=["Human"]):
        for trait in records("species")[name]["traits"]:
            if trait["name"] != "Large Form" or making.level >= 5:
                making.gain(trait["name"], name, trait["description"])
        _choose_traits(making, name)


def _choose_traits(making: Making, species: str) -> None:
    if species in ("Human", "Tiefling"):
        making.ask("size", "Size", ["Medium", "Small"])
    if species == "Human":
        choose_skills(making, "species_skill", "Skillful", 1)
        choose_feat(making, "species_feat", "Versatile")
    elif species == "Elf":
        choose_skills(
            making, "species_skill", "Keen Senses", 1, ["Insight", "Perception", "Survival"]
        )
    elif species == "Dragonborn":
        dragons = [BuildOption(name, kind.capitalize()) for name, kind in DRAGONS.items()]
        making.ask("lineage", "Draconic Ancestry", dragons)
        if making.level >= 5:
            making.gain("Draconic Flight", species)
    elif species == "Goliath":
        for gift in making.ask("lineage", "Giant Ancestry", GIANTS):
            making.gain(gift, species)
    if lineages := _LINEAGES.get(species):
        options = [BuildOption(name, ", ".join(spells)) for name, spells in lineages.items()]
        for lineage in making.ask("lineage", "Lineage", options):
            ability = choose_casting_ability(making, "lineage_ability", lineage)
            for spell, level in lineages[lineage].items():
                uses = making.proficiency if spell == "Speak with Animals" else int(level > 1)
                if level <= making.level:
                    making.learn(spell, lineage, ability, uses)
