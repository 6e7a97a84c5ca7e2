"""Losing Hit Points, falling at 0, death saves and death."""

from rules.combat.holds import free, let_go
from rules.engine.checks import natural
from rules.engine.conditions import can
from rules.engine.effects import afflict
from rules.engine.health import heal
from rules.engine.marks import mark, unmark
from rules.events import Checked, Declared
from rules.systems.fifth.granted import flag
from rules.systems.fifth.implied import imply
from rules.systems.fifth.model.creature import Play

DEATH_SAVE_DC = 10
_ENOUGH = 3
_DOWN = ("dying", "stable", "knocked_out")


def lose_health(
    play: Play, id: str, amount: int, *, critical: bool = False, knock_out: bool = False
) -> None:
    """`amount` is what is left of some damage after temporary Hit Points."""
    creature = play[id]
    left = creature.health - amount
    if amount <= 0 or not can(creature, "take up space"):
        return
    if left > 0:
        play.change(id, health=left)
    elif knock_out and creature.health:
        collapse(play, id, "knocked_out", health=1)
    elif flag(creature, "lingers"):
        collapse(play, id, "stable")
    elif creature.health and not creature.sheet.character:
        die(play, id)
    elif -left >= creature.max_health:
        verb = "takes more than any body can bear"
        play.tell(Declared(actor=id, action="massive_damage", verb=verb, rule="DYING-1"))
        die(play, id)
    else:
        collapse(play, id, "dying")
        if not creature.health:
            verb = "is hurt while down: " + (
                "two death saves fail" if critical else "a death save fails"
            )
            play.tell(Declared(actor=id, action="death_failure", verb=verb, rule="DYING-2"))
            _count(play, id, 0, 2 if critical else 1)


def drop(play: Play, id: str) -> None:
    """It is set to 0 Hit Points, and not by damage."""
    creature = play[id]
    if creature.conditions.isdisjoint(("dying", "stable", "dead")):
        if creature.sheet.character:
            collapse(play, id, "dying")
        else:
            die(play, id)


def collapse(play: Play, id: str, state: str, health: int = 0) -> None:
    """Leaves it Unconscious and Prone, as `dying`, `stable` or `knocked_out`."""
    let_go(play, id)
    with play.untold():
        for other in _DOWN:
            if other != state:
                unmark(play, id, other)
        afflict(play, id, "prone")
    imply(play, id, gaining=state)
    mark(play, id, state, health=health)


def death_save(play: Play, id: str) -> None:
    roll = play.system.roll_ability(play, id, "death_save", "")
    face = natural(roll)
    success = face == 20 or (face > 1 and roll.total >= DEATH_SAVE_DC)
    play.tell(
        Checked(
            actor=id,
            purpose="death_save",
            roll=roll,
            against=DEATH_SAVE_DC,
            success=success,
            rule="DYING-2",
        )
    )
    if face == 20:
        heal(play, id, id, 1, None, "DYING-2")
    else:
        _count(play, id, int(success), 2 if face == 1 else int(not success))


def _count(play: Play, id: str, passed: int, failed: int) -> None:
    passed, failed = passed + play[id].death_saves[0], failed + play[id].death_saves[1]
    if failed >= _ENOUGH:
        die(play, id)
    elif passed >= _ENOUGH:
        collapse(play, id, "stable")
    else:
        play.change(id, death_saves=(passed, failed))


def die(play: Play, id: str) -> None:
    if "dead" in play[id].conditions:
        return
    let_go(play, id)
    free(play, id)
    creature = play[id]
    effects = tuple(one for one in creature.effects if one.name not in creature.conditions)
    play.change(id, conditions=frozenset(), implied=frozenset(), effects=effects, watch=None)
    mark(play, id, "dead", health=0, temp_health=0, death_saves=(0, 0), exhaustion=0)


def recover(play: Play, id: str) -> None:
    """It has regained Hit Points. One that was dead lies Prone."""
    had = play[id].conditions
    for state in had.intersection((*_DOWN, "dead")):
        unmark(play, id, state)
        imply(play, id)
    if "dead" in had:
        afflict(play, id, "prone")
