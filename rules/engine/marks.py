"""Putting a condition on a creature and taking it off, with the data that goes with it."""

from typing import Any

from rules.conditions import CONDITIONS, conditions_of
from rules.conditions.condition import Ending
from rules.engine.play import Play
from rules.events import Affected


def mark(play: Play, id: str, name: str, **data: Any) -> None:
    had = play[id].conditions
    play.change(id, conditions=had | {name}, **data)
    if name in had:
        return
    condition = CONDITIONS[name]
    if (combat := play.game.combat) and combat.turn == id:
        play.change_combat(actions=condition.actions(play.game.options, combat.actions))
    play.tell(Affected(target=id, condition=name, on=True, rule=condition.rule))


def unmark(play: Play, id: str, name: str) -> None:
    creature = play[id]
    if name not in creature.conditions:
        return
    play.change(
        id,
        conditions=creature.conditions - {name},
        timers=tuple(timer for timer in creature.timers if timer.condition != name),
        watch=None if name == "overwatch" else creature.watch,
    )
    play.tell(Affected(target=id, condition=name, on=False, rule=CONDITIONS[name].rule))


def lapse(play: Play, id: str, ending: Ending) -> None:
    """Ends each of the creature's conditions that lasts only until now."""
    for condition in conditions_of(play[id]):
        if ending in condition.ends:
            unmark(play, id, condition.name)
