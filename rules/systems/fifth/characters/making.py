"""A character while it is being worked out: what its choices have given it so far."""

from collections.abc import Collection
from typing import NamedTuple

from rules.building.asking import Asking, Terms, total
from rules.systems.fifth.characters.build import Build
from rules.systems.fifth.characters.tables import PROFICIENCY, TABLES, at, column
from rules.systems.fifth.characters.texts import OWN_WORDS
from rules.systems.fifth.model.terms import ABILITIES, modifier_of


class Gained(NamedTuple):
    source: str
    text: str


class Known(NamedTuple):
    """A spell that it can cast."""

    source: str
    ability: str
    free: int | None = 0
    """How often a day it is cast without a slot. None is at will."""


class Making(Asking):
    origins = ("species", "background")
    hints = OWN_WORDS

    def __init__(self, build: Build, fill: Collection[str] = ()) -> None:
        super().__init__(build.answers(), build.level, fill, step="class")
        self.build, self.class_name = build, build.class_name
        self.proficiency = at(PROFICIENCY, build.level)
        self.best = TABLES[build.class_name].best.split()
        if (
            build.abilities.get("dex", 10) > build.abilities.get("str", 10)
            and self.best[0] == "str"
        ):
            self.best = ["dex", *(each for each in self.best if each != "dex")]
        self.scores: dict[str, Terms] = {
            ability: [("Base", build.abilities.get(ability, 10))] for ability in ABILITIES
        }
        self.skills: dict[str, str] = {}
        """Each that it is proficient in, with what made it so."""
        self.expertise: set[str] = set()
        self.gained: dict[str, Gained] = {}
        """Its features, traits and feats, by name."""
        self.spells: dict[str, Known] = {}
        self.sources: dict[str, str] = {}
        """What gave each feature of the sheet."""

    def score(self, ability: str) -> int:
        return total(self.scores[ability])

    def modifier(self, ability: str) -> int:
        return modifier_of(self.score(ability))

    def save_dc(self, ability: str) -> int:
        return 8 + self.proficiency + self.modifier(ability)

    def column(self, name: str) -> int:
        return column(self.class_name, name, self.level)

    def has(self, feature: str) -> bool:
        return feature in self.gained

    def gain(self, name: str, source: str, text: str | None = None) -> None:
        self.gained[name] = Gained(source, OWN_WORDS.get(name, "") if text is None else text)

    def raise_score(self, ability: str, source: str, by: int, most: int = 20) -> None:
        if (by := min(by, most - self.score(ability))) > 0:
            self.scores[ability].append((source, by))

    def learn(self, spell: str, source: str, ability: str, free: int | None = 0) -> None:
        if spell not in self.spells or free != 0:
            self.spells[spell] = Known(source, ability, free)
