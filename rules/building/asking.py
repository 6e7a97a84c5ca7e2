"""Putting a build's questions, and noting where each figure comes from."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from rules.engine.builder import BuildOption, BuildQuestion
from rules.reading.fields import no_such

EVERYTHING = "all"
"""In `fill`, it stands for every choice."""

Terms = list[tuple[str, int]]
"""The parts of a figure, each with where it comes from."""

Answers = Mapping[str, tuple[str, ...]]
"""By the id of each question, the names that were picked."""


def folded(name: str) -> str:
    """A name as it is compared, whatever its case and its apostrophes."""
    return " ".join(name.replace("’", "'").casefold().split())


def named(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that is meant."""
    wanted = folded(name)
    return next((each for each in names if folded(each) == wanted), None)


def total(terms: Terms) -> int:
    return sum(value for _, value in terms)


class Asking:
    """A character while it is being worked out. A system adds what its choices give."""

    origins: ClassVar[tuple[str, ...]] = ()
    """The questions whose answers are at the top of a build, and not among its `choices`."""
    hints: ClassVar[Mapping[str, str]] = {}
    """For options that are given by name alone."""
    level_word: ClassVar[str] = "level"

    def __init__(self, given: Answers, level: int, fill: Collection[str], *, step: str) -> None:
        """The choices that `fill` names are made up with their defaults."""
        self.given, self.level, self.fill, self.step = given, level, fill, step
        self.questions: list[BuildQuestion] = []
        self.faults: list[tuple[str, str]] = []
        """The place and the problem of each choice that could not stand."""
        self.chosen: dict[str, tuple[str, ...]] = {}
        self.workings: dict[str, str] = {}
        """Where each figure comes from, by its place on the sheet."""

    def explain(self, place: str, terms: Terms) -> int:
        """Notes the parts of a figure, as "Chain Mail 16 + Shield 2", and gives their sum."""
        shown = [terms[0], *(term for term in terms[1:] if term[1])]
        words = (f"{'−' if value < 0 else '+'} {source} {abs(value)}" for source, value in shown)
        self.workings[place] = " ".join(words).removeprefix("+ ")
        return total(terms)

    def picked(self, id: str) -> str:
        """The first answer to a question, or nothing."""
        return next(iter(self.chosen.get(id, ())), "")

    def settled(self) -> dict[str, Any]:
        """The build's `origins` and `choices`, as they stand."""
        choices = {id: answers for id, answers in self.chosen.items() if answers}
        return {id: choices.pop(id, ("",))[0] for id in self.origins} | {"choices": choices}

    def dropped(self) -> tuple[str, ...]:
        """Why each answer to a question that was put could not stand."""
        return tuple(problem for place, problem in self.faults if place != "choices")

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
            BuildOption(each, self.hints.get(each, "")) if isinstance(each, str) else each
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

    def note_strays(self) -> None:
        """Once every question has been put: each answer to none of them is a fault."""
        for id, answers in self.given.items():
            if answers and id not in self.chosen:
                problem = f"{no_such('choice', id, self.chosen)} for this character"
                self.faults.append(("choices", problem))

    def _standing(self, id: str, title: str, limits: Mapping[str, int], count: int) -> list[str]:
        place = id if id in self.origins else f"choices.{id}"
        by_folded = {folded(name): name for name in limits}
        at = f"at {self.level_word} {self.level}"
        chosen: list[str] = []
        for given in self.given.get(id, ()):
            name = by_folded.get(folded(given))
            if name is None:
                problem = f"{no_such('option', given, limits)} for {title} {at}"
            elif chosen.count(name) >= limits[name]:
                problem = f"{name} cannot be chosen again for {title}"
            elif len(chosen) >= count:
                problem = f"{name} is one too many: {title} allows {count} {at}"
            else:
                chosen.append(name)
                continue
            self.faults.append((place, problem))
        return chosen
