"""Reads the brackets after an entry's name: its uses, its recharge, its cost and its forms."""

from typing import Any, NamedTuple

from rules.systems.fifth.model.sheet import LEGENDARY
from rules.systems.fifth.statblocks.wording import pattern, squashed

_LIMITS = r"""recharges? (?P<recharge>[1-6]) (?:-6)? | (?P<day>\d{1,2})/day (?:each)? (?:or
    \d/day in lair)?
    | (?P<rest>recharges? after a short or long rest) | (?P<long>recharges? after a long rest)
    | costs (?P<cost>\d) actions | (?P<turn>1/turn) | (?P<forms>[a-z]+?) form only | requires [a-z]+
    | [a-z]+ in beast form"""


class Title(NamedTuple):
    name: str
    limits: dict[str, Any]
    """Fields of its feature."""
    forms: tuple[str, ...]
    """The only ones in which it can be used; empty for all."""
    left: str
    """The brackets, if they were not understood."""


def read_title(title: str) -> Title:
    name, bracket, note = title.partition("(")
    said, at = squashed(note).removesuffix(")"), 0
    limits: dict[str, Any] = {}
    forms: tuple[str, ...] = ()
    while found := pattern(_LIMITS).match(said, at):
        at = found.end()
        if found["recharge"]:
            limits["recharge"] = int(found["recharge"])
        elif found["day"] or found["long"]:
            limits["uses"] = int(found["day"] or 1)
        elif found["rest"]:
            limits.update(uses=1, refill="short_rest")
        elif found["cost"]:
            limits.update(pool=LEGENDARY, spends=int(found["cost"]))
        elif found["turn"]:
            limits["once_a_turn"] = True
        elif found["forms"]:
            words = note.lower().partition(" form")[0].replace(",", " ").split()
            forms = tuple(word.title() for word in words if word != "or")
    left = bracket + note if at < len(said) else ""
    return Title(name.strip()[:80] or "Unnamed", limits, forms, left)
