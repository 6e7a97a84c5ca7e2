"""What a creature could do, and what that would do on average, in words that suit any system."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct

from rules.engine.action import Action
from rules.state.sheet import Refill

Aim = Literal["self", "enemy", "friend", "burst", "spray", "around", "square", "run"]
"""A `spray` starts at its user and points at a square; `around` is on every side of its user. A
`run` is straight, and ends in a blow."""

SCARCITY: dict[Refill | None, float] = {
    "turn": 0,
    "round": 0,
    "combat": 0.05,
    "short_rest": 0.2,
    "long_rest": 0.35,
    "never": 0.35,
    None: 0.35,
}
"""By what brings a use back."""


class Deed(Struct, frozen=True, kw_only=True):
    """A share, here, is of the harm that one creature does in one turn."""

    name: str
    command: Action
    """It lacks only its aim."""
    aim: Aim
    actions: int = 1
    repeats: bool = False
    """It can be done again with the turn's next Action."""
    scarcity: float = 0
    """From 0 to 1: how much of its usual worth is better kept for later."""

    feet: int = 0
    """Its reach, or its longest range."""
    near: int | None = None
    """Beyond this range it has Disadvantage."""
    ranged: bool = False
    size: int = 0
    """An area's radius or length, or the longest run, in feet."""
    shape: str = ""
    affects: Literal["everyone", "allies", "enemies"] = "everyone"
    count: int = 1
    """How many creatures it may be aimed at."""
    is_choosy: bool = False
    """It works only on a creature that the repertoire says it `suits`."""

    bonus: int | None = None
    """To hit, if it is an attack roll."""
    advantage: bool = False
    dc: int | None = None
    half: bool = False
    """A save only halves the damage."""
    chance: float = 1
    """That it works at all, the attack roll and the save aside."""

    damage: float = 0
    follows: float = 0
    """The damage of the further attacks that its Action pays for."""
    healing: float = 0
    only_fallen: bool = False
    hinders: float = 0
    """The shares that it takes from an enemy, over all the turns that it lasts."""
    helps: float = 0
    """The shares that it adds to a friend."""
    gives: frozenset[str] = frozenset()
    """Conditions and effects. They are worth nothing to a creature that has them all."""
    recovers: bool = False
    """It ends something that keeps its user from closing with an enemy."""
    summons: float = 0
    """The damage that those it summons will deal."""
    pushes: int = 0
    """How far it moves an enemy straight away, in feet."""
    teleports: bool = False
    guards: float = 0
    """The part of the harm coming to its user that it prevents, until the next turn."""
    exposes: float = 0
    """The part that it adds."""
    waits: tuple[int, int] | None = None
    """It readies its blow for an enemy who is now between so many feet away."""
    why: str = ""
    """What a plan says of it after the creature's name, if not "uses". It may hold `{whom}`."""
    detail: Any = None
    """For the system's own use."""


class Pace(NamedTuple):
    """How far a creature can go this turn, and still have so many Actions."""

    feet: int
    actions: int
    first: Action | None = None
    """What it must do before it moves."""
    safe: bool = False
    """It provokes nobody."""
