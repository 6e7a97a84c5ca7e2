"""Damage, healing, and Grasping for Life."""

from rules.combat.holds import free, let_go
from rules.engine.marks import lapse, mark, unmark
from rules.engine.play import Play
from rules.events import Damaged, Healed, Roll


def damage(play: Play, source: str, id: str, amount: int, roll: Roll, rule: str) -> None:
    amount = max(amount, 0)
    play.tell(Damaged(actor=source, target=id, amount=amount, roll=roll, rule=rule))
    if amount and "grasping" in play[id].conditions:
        lose_turn(play, id)
    elif amount:
        set_health(play, id, play[id].health - amount)


def heal(play: Play, source: str, id: str, amount: int, roll: Roll | None, rule: str) -> None:
    amount = max(amount, 0)
    play.tell(Healed(actor=source, target=id, amount=amount, roll=roll, rule=rule))
    if amount and "dead" not in play[id].conditions:
        set_health(play, id, play[id].health + amount)


def set_health(play: Play, id: str, health: int) -> None:
    """Above 0, this ends Grasping, and even death."""
    creature = play[id]
    if health > 0:
        health = min(health, creature.sheet.max_health)
        play.change(id, health=health, death_turns=None, spared=False)
        unmark(play, id, "grasping")
        if "dead" in creature.conditions:
            unmark(play, id, "dead")
            mark(play, id, "prone")
    elif not creature.conditions & {"grasping", "dead"}:
        fall(play, id)


def fall(play: Play, id: str) -> None:
    turns = play.game.options.death_turns
    if play[id].sheet.minion or not turns:
        die(play, id)
        return
    let_go(play, id)
    mark(play, id, "grasping", health=0, death_turns=turns, spared=play.game.combat is not None)
    # A knockdown that runs out must not stand it up again.
    timers = tuple(timer for timer in play[id].timers if timer.condition != "prone")
    mark(play, id, "prone", timers=timers)
    lapse(play, id, "fall")


def lose_turn(play: Play, id: str) -> None:
    turns = (play[id].death_turns or 0) - 1
    if turns > 0:
        play.change(id, death_turns=turns)
    else:
        die(play, id)


def die(play: Play, id: str) -> None:
    if "dead" in play[id].conditions:
        return
    let_go(play, id)
    free(play, id)
    play.change(id, conditions=frozenset(), timers=(), watch=None)
    mark(play, id, "dead", health=0, death_turns=None, spared=False)
