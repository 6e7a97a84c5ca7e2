"""What a creature means to do next, once the table has said that it may."""

from typing import NamedTuple

from rules.engine.action import Action
from rules.grid.board import Square
from rules.state.creature import Creature
from rules.tactics.deeds import Deed, Pace
from rules.tactics.outlook import Outlook


class Intent(NamedTuple):
    actions: tuple[Action, ...]
    """The first is accepted now."""
    why: str = ""
    """For one with no deed: what follows the creature's name."""
    path: tuple[Square, ...] = ()
    deed: Deed | None = None
    target: Creature | None = None
    square: Square | None = None


def command_for(creature: Creature, tag: str, **fields: object) -> Action:
    """One of the commands that every judged system has, as this creature's system has it."""
    action: Action = creature.sheet.system.commands[tag](actor=creature.id, **fields)
    return action


def ending(creature: Creature) -> Intent:
    return Intent((command_for(creature, "end_turn"),), "has nothing better left to do")


def checked(
    outlook: Outlook,
    path: tuple[Square, ...],
    pace: Pace | None,
    why: str = "",
    deed: Deed | None = None,
    target: Creature | None = None,
    square: Square | None = None,
    others: tuple[str, ...] = (),
) -> Intent | None:
    """A move along `path`, if any, and then the deed, if any. None if either would be refused."""
    seen, actions = outlook.seen, []
    if path:
        actions += [pace.first] if pace and pace.first else []
        actions.append(command_for(outlook.actor, "move", path=path, mode=outlook.mode))
    if deed:
        targets = (target.id, *others) if target else ()
        actions.append(outlook.repertoire.aimed(deed, targets, square, outlook.mode))
        if path and seen.refusal(actions[-1], path[-1]):
            return None
    if seen.refusal(actions[0]):
        return None
    return Intent(tuple(actions), why, path, deed, target, square)
