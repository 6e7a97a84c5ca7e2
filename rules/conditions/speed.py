"""MOVE-7: a creature's speed, as its conditions leave it."""

from rules.conditions import conditions_of
from rules.state.creature import Creature
from rules.state.options import Options
from rules.state.sheet import MODES, Mode


def listed_speed(creature: Creature, mode: Mode) -> int:
    sheet = creature.sheet
    return {"walk": sheet.speed, "fly": sheet.fly_speed, "swim": sheet.swim_speed}[mode]


def speed(options: Options, creature: Creature, mode: Mode) -> int:
    feet = listed_speed(creature, mode)
    for condition in conditions_of(creature):
        feet = condition.speed(options, feet)
    return feet


def can_move(options: Options, creature: Creature) -> bool:
    return any(speed(options, creature, mode) for mode in MODES)
