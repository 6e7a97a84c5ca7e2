"""Grasping for Life, and death."""

from rules.combat.holds import free, let_go
from rules.engine.marks import lapse, mark, unmark
from rules.systems.sightline.state import Play


def fall(play: Play, id: str) -> None:
    turns = play.game.options.death_turns
    if play[id].sheet.minion or not turns:
        die(play, id)
        return
    let_go(play, id)
    mark(play, id, "grasping", health=0, death_turns=turns, spared=play.game.combat is not None)
    # A knockdown that runs out must not stand it up again.
    effects = tuple(effect for effect in play[id].effects if effect.name != "prone")
    mark(play, id, "prone", effects=effects)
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
    summons = tuple(effect for effect in play[id].effects if effect.summons)
    play.change(id, conditions=frozenset(), effects=summons, watch=None)
    mark(play, id, "dead", health=0, death_turns=None, spared=False)


def recover(play: Play, id: str) -> None:
    """It has Health again. One that was dead gets up from the ground."""
    play.change(id, death_turns=None, spared=False)
    unmark(play, id, "grasping")
    if "dead" in play[id].conditions:
        unmark(play, id, "dead")
        mark(play, id, "prone")
