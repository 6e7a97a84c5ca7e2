"""How each kind of creature weighs harm done against harm risked."""

from typing import NamedTuple

from rules.engine.speed import listed_speed
from rules.state.creature import Creature
from rules.state.sheet import MODES, Temperament
from rules.tactics.repertoire import Kit


class Manner(NamedTuple):
    caution: float
    """The weight of harm that an enemy could do only because of where it stands."""
    shyness: float
    """The weight of harm that would otherwise fall on a friend. It grows with wounds."""
    eagerness: float
    """What being a whole move farther from the fight costs, in turns. At 0 it holds its ground."""
    flees: float = 0
    """It runs once it has no more than this part of its Health."""


MANNERS: dict[Temperament, Manner] = {
    "brute": Manner(caution=0.6, shyness=0.03, eagerness=0.4),
    "skirmisher": Manner(caution=0.8, shyness=0.25, eagerness=0.4),
    "guard": Manner(caution=0.3, shyness=0.03, eagerness=0),
    "coward": Manner(caution=1, shyness=0.4, eagerness=0.3, flees=0.5),
    "plain": Manner(caution=0, shyness=0, eagerness=1),
}


def temperament_of(creature: Creature, kit: Kit) -> Temperament:
    """The one on its sheet, or else the one that suits its figures."""
    chosen: Temperament | None = getattr(creature.sheet, "tactics", None)
    if chosen:
        return chosen
    if not any(listed_speed(creature, mode) for mode in MODES):
        return "guard"
    if not (kit.melee or kit.shot):
        return "coward"
    return "skirmisher" if kit.shoots else "brute"
