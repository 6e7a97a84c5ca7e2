"""The figures that Foundry works out from an actor, and does not save."""

import math
import re
from fractions import Fraction
from functools import cached_property

from rules.systems.fifth.importing import blocks
from rules.systems.fifth.importing.node import Node
from rules.systems.fifth.model.terms import ABILITIES, SKILLS, modifier_of, proficiency_at

_SKILL_KEYS = {"animal_handling": "ani", "intimidation": "itm", "perception": "prc"}
_SKILL_KEYS |= {"performance": "prf", "sleight_of_hand": "slt"}
SKILL_NAMES = {_SKILL_KEYS.get(name, name[:3]): name for name in SKILLS}
_MOST_DEXTERITY = {"light": 99, "medium": 2, "heavy": 0}
_UNARMOURED = {
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}


class Actor:
    def __init__(self, data: Node) -> None:
        self.data, self.system, self.items = data, data["system"], data["items"].each()
        self.name = blocks.name_in(data["name"])
        self.scores = blocks.scores_in(self.system[f"abilities.{key}.value"] for key in ABILITIES)
        self.challenge = blocks.challenge_in(self.system["details.cr"])
        self.level = sum(each["system.levels"].number or 0 for each in self.of_type("class"))
        self.proficiency = proficiency_at(max(self.level, int(Fraction(self.challenge))))
        self.casting = self.system["attributes.spellcasting"].text

    def of_type(self, *types: str) -> list[Node]:
        return [each for each in self.items if each["type"].text in types]

    def modifier(self, ability: str) -> int:
        return modifier_of(self.scores.get(ability, 10))

    def save_dc(self, ability: str) -> int:
        return 8 + self.proficiency + self.modifier(ability)

    @cached_property
    def values(self) -> dict[str, int]:
        """What a formula's `@name` reads."""
        dc = self.save_dc(self.casting) + self.bonus(self.system["bonuses.spell.dc"], {})
        found = dict.fromkeys(("prof", "attributes.prof"), self.proficiency)
        found |= dict.fromkeys(("attributes.spell.dc", "attributes.spelldc"), dc)
        found["attributes.spell.mod"] = self.modifier(self.casting)
        found["attributes.spell.attack"] = self.save_dc(self.casting) - 8
        for key in self.scores:
            found[f"abilities.{key}.mod"] = self.modifier(key)
            found[f"abilities.{key}.dc"] = self.save_dc(key)
        for key, name in SKILL_NAMES.items():
            trained = self.training(name) * self.proficiency
            found[f"skills.{key}.passive"] = 10 + self.modifier(SKILLS[name]) + int(trained)
        return found

    def terms(self, formula: str, values: dict[str, int]) -> tuple[list[str], int]:
        """The dice of a sum, and the total of its numbers. An unknown name counts as 0."""
        said = re.sub(r"@([\w.]+)", lambda name: str(values.get(name[1], 0)), formula[:200])
        said = re.sub(r"\[.*?\]|[\s()]", "", said).replace("+-", "-").replace("--", "+")
        dice, total = [], 0
        for sign, term in re.findall(r"([-+]?)([^-+]+)", said):
            if re.fullmatch(r"\d{0,3}d\d{1,3}", term):
                dice.append(f"1{term}" if term[0] == "d" else term)
            elif re.fullmatch(r"\d{1,5}(\*\d{1,3})?", term):
                total += math.prod(map(int, term.split("*"))) * int(f"{sign}1")
        return dice, total

    def bonus(self, formula: Node, values: dict[str, int] | None = None) -> int:
        return self.terms(formula.text, self.values if values is None else values)[1]

    def training(self, skill: str) -> float:
        """How many times its Proficiency Bonus is added."""
        key = _SKILL_KEYS.get(skill, skill[:3])
        given = self.system[f"skills.{key}.value"]
        return 0.5 if given.text == "0.5" else given.number or 0

    def skills(self) -> dict[str, int]:
        """Those that are more than their ability's modifier."""
        added = {
            name: int(self.training(name) * self.proficiency)
            + self.bonus(self.system[f"skills.{key}.bonuses.check"])
            for key, name in SKILL_NAMES.items()
        }
        return {name: self.modifier(SKILLS[name]) + more for name, more in added.items() if more}

    def saves(self) -> dict[str, int]:
        added = {
            key: self.proficiency * bool(self.system[f"abilities.{key}.proficient"].number)
            + self.bonus(self.system[f"abilities.{key}.bonuses.save"])
            for key in ABILITIES
        }
        return {key: self.modifier(key) + more for key, more in added.items() if more}

    def armour_class(self) -> int:
        ac = self.system["attributes.ac"]
        how, dex = ac["calc"].text, self.modifier("dex")
        if how == "flat":
            return blocks.ac_in(ac["flat"])
        worn, shield = 10 + dex, 0
        for item in self.of_type("equipment"):
            kind, armour = item["system.type.value"].text, item["system.armor"]
            value = (armour["value"].number or 0) + (armour["magicalBonus"].number or 0)
            if item["system.equipped"] and kind == "shield":
                shield = value
            elif item["system.equipped"] and kind in _MOST_DEXTERITY and value:
                most = armour["dex"].number or _MOST_DEXTERITY[kind]
                worn = value + (0 if kind == "heavy" else min(dex, most))
        if how == "natural" and ac["flat"]:
            worn = blocks.ac_in(ac["flat"])
        elif how in _UNARMOURED or (how == "custom" and ac["formula"]):
            values = self.values | {"attributes.ac.armor": worn - dex, "attributes.ac.dex": dex}
            worn = self.terms(_UNARMOURED.get(how) or ac["formula"].text, values)[1]
        return worn + shield + self._from_effects("system.attributes.ac.bonus")

    def _from_effects(self, key: str) -> int:
        """What its own effects add, and those that its features and equipped items give it."""
        active = (one for one in self.items if one["system.equipped"].value is not False)
        given = [each for one in active for each in one["effects"].each() if each["transfer"]]
        return sum(
            self.bonus(change["value"])
            for effect in (*self.data["effects"].each(), *given)
            for change in effect["changes"].each()
            if not effect["disabled"] and change["key"].text == key
        )
