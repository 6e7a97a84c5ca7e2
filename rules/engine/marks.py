"""Putting a condition on a creature and taking it off, with the data that goes with it."""

from typing import Any

from rules.engine.conditions import Ending, conditions_of
from rules.engine.play import Play
from rules.events import Affected
from rules.state.creature import secret_names


def mark(play: Play, id: str, name: str, **data: Any) -> None:
    """Adds the condition, and sets the creature's fields that `data` names."""
    had = play[id].conditions
    play.change(id, conditions=had | {name}, **data)
    if name in had:
        return
    condition = play.system.condition(name)
    if (combat := play.game.combat) and combat.turn == id:
        play.change_combat(actions=condition.actions(play.game.options, combat.actions))
    secret = name in secret_names(play[id])
    play.tell(Affected(target=id, condition=name, on=True, secret=secret, rule=condition.rule))
    play.system.condition_changed(play, id, name, on=True)


def unmark(play: Play, id: str, name: str) -> None:
    """Takes off the condition, and every effect of that name."""
    creature = play[id]
    effects = tuple(effect for effect in creature.effects if effect.name != name)
    if name not in creature.conditions and effects == creature.effects:
        return
    condition, secret = play.system.condition(name), name in secret_names(creature)
    play.change(id, conditions=creature.conditions - {name}, effects=effects, **condition.clears)
    play.tell(Affected(target=id, condition=name, on=False, secret=secret, rule=condition.rule))
    for effect in creature.effects:
        if effect.name == name:
            play.system.effect_ended(play, id, effect)
    if name in creature.conditions:
        play.system.condition_changed(play, id, name, on=False)


def lapse(play: Play, id: str, ending: Ending) -> None:
    """Ends each of the creature's conditions that lasts only until now."""
    for condition in conditions_of(play[id]):
        if ending in condition.ends:
            unmark(play, id, condition.name)
