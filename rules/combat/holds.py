"""Who holds whom."""

from rules.engine.attempt import Attempt
from rules.engine.marks import mark, unmark
from rules.engine.play import Play
from rules.state.creature import Creature, Hold
from rules.state.footprint import TOUCH, distance


def take_hold(play: Play, grappler: str, target: str, result: int) -> None:
    free(play, target)
    hold = Hold(grappler, result, restrains="restrained" not in play[target].conditions)
    mark(play, target, "grappled", hold=hold)
    mark(play, target, "restrained")
    mark(play, grappler, "grappling", holding=(*play[grappler].holding, target))


def free(play: Play, id: str) -> None:
    """Ends the hold that the creature is in, if any."""
    hold = play[id].hold
    if hold is None:
        return
    play.change(id, hold=None)
    unmark(play, id, "grappled")
    if hold.restrains:
        unmark(play, id, "restrained")
    holding = tuple(held for held in play[hold.grappler].holding if held != id)
    play.change(hold.grappler, holding=holding)
    if not holding:
        unmark(play, hold.grappler, "grappling")


def let_go(play: Play, id: str) -> None:
    for held in play[id].holding:
        free(play, held)


def break_stretched_holds(play: Play, id: str) -> None:
    """GRAPPLE-5: ends each hold of the creature's, either way, that is now longer than 5 ft."""
    for held in (id, *play[id].holding):
        hold = play[held].hold
        if hold and distance(play.game.options, play[held], play[hold.grappler]) > TOUCH:
            free(play, held)


def check_free_to_attack(attempt: Attempt, target: Creature) -> None:
    hold = attempt.actor.hold
    if hold and hold.grappler != target.id:
        message = f"{attempt.name} is held, and can attack nobody but the grappler."
        attempt.refuse("invalid_target", message, "GRAPPLE-2")
