"""Goes through every choice of a build, in the order in which they depend on each other."""

from collections.abc import Collection

from rules.engine.builder import BuildOption
from rules.systems.fifth.characters.build import Build
from rules.systems.fifth.characters.feats import INCREASE, choose_feat, style_options, take_feat
from rules.systems.fifth.characters.invocations import choose_for_invocations, choose_invocations
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.origins import choose_background, choose_species
from rules.systems.fifth.characters.skills import SKILLS, choose_expertise, choose_skills
from rules.systems.fifth.characters.spell_choices import (
    casting_ability,
    choose_class_spells,
    choose_spells,
    learn_granted_spells,
)
from rules.systems.fifth.characters.tables import TABLES, at
from rules.systems.fifth.characters.texts import METAMAGIC, mended
from rules.systems.fifth.characters.weapons import choose_masteries
from rules.systems.fifth.characters.wild_forms import choose_forms
from rules.systems.fifth.srd.source import records

LANDS = {"Arid": "fire", "Polar": "cold", "Temperate": "lightning", "Tropical": "poison"}
"""Each with the Resistance that it gives at level 10."""
_ELEMENTS = ("Fire", "Acid", "Cold", "Lightning", "Poison")
_ONE_OF = {
    "Divine Order": ("order", ("Protector", "Thaumaturge")),
    "Primal Order": ("order", ("Magician", "Warden")),
    "Blessed Strikes": ("strikes", ("Divine Strike", "Potent Spellcasting")),
    "Elemental Fury": ("strikes", ("Potent Spellcasting", "Primal Strike")),
    "Hunter’s Prey": ("prey", ("Colossus Slayer", "Horde Breaker")),
    "Defensive Tactics": ("tactics", ("Escape the Horde", "Multiattack Defense")),
}
"""Features that are a choice of another, with the id of the question."""
_EXPERTISE = {"Bard": {2: 2, 9: 4}, "Ranger": {2: 1, 9: 3}, "Rogue": {1: 2, 6: 4}, "Wizard": {2: 1}}
_SCHOLARLY = ("Arcana", "History", "Investigation", "Medicine", "Nature", "Religion")
_WARRIORS = {"Paladin": ("Blessed Warrior", "Cleric"), "Ranger": ("Druidic Warrior", "Druid")}
_CAPSTONES = {"Primal Champion": ("str", "con"), "Body and Mind": ("dex", "wis")}


def choose(build: Build, fill: Collection[str] = ()) -> Making:
    """What the build's choices give. Those that cannot stand are left out, and are its `faults`."""
    making = Making(build, fill)
    levels = _gain_class_features(making)
    choose_background(making)
    _choose_class_skills(making)
    choose_species(making)
    making.step = "class"
    _choose_class_options(making, levels)
    ability = casting_ability(making.class_name)
    if ability:
        learn_granted_spells(making, ability)
    making.step = "feats"
    for level in TABLES[making.class_name].feats:
        prefer = ["Boon of Truesight"] if level == 19 else [INCREASE]
        choose_feat(making, f"feat_{level}", f"level {level}", level, prefer)
    for feature, abilities in _CAPSTONES.items():
        for each in abilities if making.has(feature) else ():
            making.raise_score(each, feature, 4, most=25)
    if steps := _EXPERTISE.get(making.class_name):
        among = _SCHOLARLY if making.class_name == "Wizard" else SKILLS
        choose_expertise(making, at(steps, making.level), min(steps), among)
    if ability:
        choose_class_spells(making, ability)
    if making.class_name == "Warlock":
        choose_for_invocations(making)
    making.note_strays()
    return making


def _gain_class_features(making: Making) -> dict[str, int]:
    """Gives the level at which each came."""
    record, levels = records("classes")[making.class_name], {}
    parts = (record["features"], record["name"]), (record["subclass_features"], record["subclass"])
    listed = [(feature, source) for features, source in parts for feature in features]
    for feature, source in sorted(listed, key=lambda each: each[0]["level"]):
        name, level, text = feature["name"], feature["level"], mended(feature["description"])
        if level <= making.level and not name.endswith((INCREASE, "Subclass", "Epic Boon")):
            earlier = f"{making.gained[name].text}\n\n" if making.has(name) else ""
            making.gain(name, f"{source} {level}", earlier + text)
            levels[name] = level
    return levels


def _choose_class_skills(making: Making) -> None:
    name = making.class_name
    text = mended(records("classes")[name]["skill_proficiencies"])
    among = [skill for skill in SKILLS if skill in text] or list(SKILLS)
    choose_skills(making, "skills", name, int(next(filter(str.isdigit, text))), among)
    if name == "Barbarian":
        choose_skills(making, "more_skills", "Primal Knowledge", 1, among, level=3)
    if name == "Bard":
        choose_skills(making, "more_skills", "College of Lore", 3, level=3)


def _choose_class_options(making: Making, levels: dict[str, int]) -> None:
    for feature, (id, options) in _ONE_OF.items():
        if making.has(feature):
            swaps = making.class_name == "Ranger"
            for name in making.ask(id, feature, options, level=levels[feature], changeable=swaps):
                making.gain(name, feature)
    if making.has("Fighting Style"):
        _choose_style(making, levels["Fighting Style"])
    if making.has("Weapon Mastery"):
        choose_masteries(making)
    if making.class_name == "Druid":
        making.ask("land", "Land", LANDS, level=3, changeable=True)
        choose_forms(making)
    if making.class_name == "Sorcerer":
        count = at({2: 2, 10: 4, 17: 6}, making.level)
        prefer = ["Quickened Spell", "Careful Spell", "Heightened Spell", "Empowered Spell"]
        for name in making.ask(
            "metamagic", "Metamagic", METAMAGIC, count=count, level=2, prefer=prefer
        ):
            making.gain(name, "Metamagic")
        making.ask("resistance", "Elemental Affinity", _ELEMENTS, level=6)
    if making.class_name == "Warlock":
        choose_invocations(making)
        kinds = [*_ELEMENTS, "Bludgeoning", "Piercing", "Slashing"]
        kinds += ("Necrotic", "Psychic", "Radiant", "Thunder")
        making.ask("resistance", "Fiendish Resilience", kinds, level=10, changeable=True)


def _choose_style(making: Making, level: int) -> None:
    warrior, spell_list = _WARRIORS.get(making.class_name, ("", ""))
    options: list[str | BuildOption] = [*style_options(making), *filter(None, [warrior])]
    count = 1 + making.has("Additional Fighting Style")
    prefer = ["Archery"] if making.best[0] == "dex" else []
    for name in making.ask(
        "fighting_style", "Fighting Style", options, count=count, level=level, prefer=prefer
    ):
        if name == warrior:
            making.gain(name, "Fighting Style")
            ability, title = casting_ability(making.class_name) or "", f"Cantrips from {name}"
            choose_spells(
                making, "style_cantrips", title, ability, [spell_list], [0], count=2, level=2
            )
        else:
            take_feat(making, "fighting_style", name, "Fighting Style", level)
