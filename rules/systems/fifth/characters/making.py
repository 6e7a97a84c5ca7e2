"""A character while it is being worked out: what its choices have given it so far."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from rules.engine.builder import BuildOption, BuildQuestion
from rules.reading.fields import no_such
from rules.systems.fifth.characters.build import Build
from rules.systems.fifth.characters.tables import PROFICIENCY, TABLES, at, column
from rules.systems.fifth.characters.texts import OWN_WORDS
from rules.systems.fifth.model.terms import ABILITIES, modifier_of

EVERYTHING = "all"
"""In `fill`, it stands for every choice."""

Terms = list[tuple[str, int]]
"""The parts of a figure, each with where it comes from."""


class Gained(NamedTuple):
    source: str
    text: str


class Known(NamedTuple):
    """A spell that it can cast."""

    source: str
    ability: str
    free: int | None = 0
    """How often a day it is cast without a slot. None is at will."""


def folded(name: str) -> str:
    """A name as it is compared, whatever its case and its apostrophes."""
    return " ".join(name.replace("’", "'").casefold().split())


def named(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that is meant."""
    wanted = folded(name)
    return next((each for each in names if folded(each) == wanted), None)


def total(terms: Terms) -> int:
    return sum(value for _, value in terms)


class Making:
    def __init__(self, build: Build, fill: Collection[str] = ()) -> None:
        """The choices that `fill` names are made up with their defaults."""
        self.build, self.fill = build, fill
        self.level, self.class_name = build.level, build.class_name
        self.proficiency = at(PROFICIENCY, build.level)
        self.best = TABLES[build.class_name].best.split()
        if (
            build.abilities.get("dex", 10) > build.abilities.get("str", 10)
            and self.best[0] == "str"
        ):
            self.best = ["dex", *(each for each in self.best if each != "dex")]
        self.step = "class"
        self.questions: list[BuildQuestion] = []
        self.faults: list[tuple[str, str]] = []
        """The place and the problem of each choice that could not stand."""
        self.chosen: dict[str, tuple[str, ...]] = {}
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
        self.workings: dict[str, str] = {}
        """Where each figure comes from, by its place on the sheet."""

    def explain(self, place: str, terms: Terms) -> int:
        """Notes the parts of a figure, as "Chain Mail 16 + Shield 2", and gives their sum."""
        shown = [terms[0], *(term for term in terms[1:] if term[1])]
        words = (f"{'−' if value < 0 else '+'} {source} {abs(value)}" for source, value in shown)
        self.workings[place] = " ".join(words).removeprefix("+ ")
        return total(terms)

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

    def picked(self, id: str) -> str:
        """The first answer to a question, or nothing."""
        return next(iter(self.chosen.get(id, ())), "")

    def gain(self, name: str, source: str, text: str | None = None) -> None:
        self.gained[name] = Gained(source, OWN_WORDS.get(name, "") if text is None else text)

    def raise_score(self, ability: str, source: str, by: int, most: int = 20) -> None:
        if (by := min(by, most - self.score(ability))) > 0:
            self.scores[ability].append((source, by))

    def learn(self, spell: str, source: str, ability: str, free: int | None = 0) -> None:
        if spell not in self.spells or free != 0:
            self.spells[spell] = Known(source, ability, free)

    def ask(
        self,
        id: str,
        title: str,
        options: Iterable[str | BuildOption],
        *,
        count: int = 1,
        level: int = 1,
        prefer: Sequence[str] = (),
        most: Mapping[str, int] | None = None,
        changeable: bool = False,
    ) -> tuple[str, ...]:
        """Puts a question, once the character has its `level`, and gives the answers that stand.

        Defaults come from `prefer` and then from the options in order. `most` says how often
        an option may be picked, if not once.
        """
        if self.level < level or count < 1:
            return ()
        listed = [
            BuildOption(each, OWN_WORDS.get(each, "")) if isinstance(each, str) else each
            for each in options
        ]
        limits = {each.name: (most or {}).get(each.name, 1) for each in listed}
        count = min(count, sum(limits.values()))
        chosen = self._standing(id, title, limits, count)
        suggested = list(chosen)
        for name in (*prefer, *limits, *limits):
            if len(suggested) < count and suggested.count(name) < limits.get(name, 0):
                suggested.append(name)
        answers = tuple(suggested if id in self.fill or EVERYTHING in self.fill else chosen)
        self.chosen[id] = answers
        self.questions.append(
            BuildQuestion(
                id=id,
                title=title,
                step=self.step,
                level=level,
                count=count,
                options=tuple(listed),
                chosen=answers,
                suggested=tuple(suggested),
                repeats=any(limit > 1 for limit in limits.values()),
                changeable=changeable,
            )
        )
        return answers

    def _standing(self, id: str, title: str, limits: Mapping[str, int], count: int) -> list[str]:
        place = id if id in ("species", "background") else f"choices.{id}"
        by_folded = {folded(name): name for name in limits}
        chosen: list[str] = []
        for given in self.build.answers(id):
            name = by_folded.get(folded(given))
            if name is None:
                problem = f"{no_such('option', given, limits)} for {title} at level {self.level}"
            elif chosen.count(name) >= limits[name]:
                problem = f"{name} cannot be chosen again for {title}"
            elif len(chosen) >= count:
                problem = f"{name} is one too many: {title} allows {count} at level {self.level}"
            else:
                chosen.append(name)
                continue
            self.faults.append((place, problem))
        return chosen
