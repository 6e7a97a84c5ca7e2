"""Choosing skills and Expertise."""

from collections.abc import Iterable

from rules.engine.builder import BuildOption
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.model import terms
from rules.systems.fifth.model.terms import ABILITY_LABELS

SKILLS = {
    key.replace("_", " ").title().replace(" Of ", " of "): ability
    for key, ability in terms.SKILLS.items()
}
"""Each by the name that people read, with its ability."""
_MOST_USED = ("Perception", "Stealth", "Athletics", "Persuasion", "Arcana", "Insight")


def _ask(making: Making, id: str, title: str, among: list[str], count: int, level: int) -> set[str]:
    options = [BuildOption(name, ABILITY_LABELS[SKILLS[name]]) for name in sorted(among)]
    prefer = sorted((*_MOST_USED, *SKILLS), key=lambda name: SKILLS[name] != making.best[0])
    prefer = list(dict.fromkeys((prefer[0], "Perception", *prefer)))
    step, making.step = making.step, "skills"
    chosen = making.ask(id, title, options, count=count, level=level, prefer=prefer)
    making.step = step
    return set(chosen)


def choose_skills(
    making: Making, id: str, source: str, count: int, among: Iterable[str] = SKILLS, level: int = 1
) -> None:
    lacking = [name for name in among if name not in making.skills]
    chosen = _ask(making, id, f"Skills from {source}", lacking, count, level)
    making.skills |= dict.fromkeys(sorted(chosen), source)


def choose_expertise(making: Making, count: int, level: int, among: Iterable[str] = SKILLS) -> None:
    had = [name for name in among if name in making.skills]
    making.expertise |= _ask(making, "expertise", "Expertise", had, count, level)
