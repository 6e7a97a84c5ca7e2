"""A creature's speed, as its effects and conditions leave it (MOVE-7)."""

from rules.engine.conditions import conditions_of
from rules.state.creature import Creature
from rules.state.options import BaseOptions
from rules.state.sheet import MODES, Mode


def listed_speed(creature: Creature, mode: Mode) -> int:
    sheet = creature.sheet
    feet = {"walk": sheet.speed, "fly": sheet.fly_speed, "swim": sheet.swim_speed}[mode]
    return int(sheet.system.granted_speed(creature, mode, feet))


def speed(options: BaseOptions, creature: Creature, mode: Mode) -> int:
    feet = listed_speed(creature, mode)
    feet = feet and int(creature.sheet.system.changed_speed(creature, mode, feet))
    if feet and creature.effects:
        changes = (one for effect in creature.effects for one in effect.adjustments)
        feet = max(feet + sum(one.value for one in changes if one.on == "speed"), 0)
    for condition in conditions_of(creature):
        feet = condition.speed(options, feet)
    return feet


def can_move(options: BaseOptions, creature: Creature) -> bool:
    return any(speed(options, creature, mode) for mode in MODES)
