"""Who holds whom."""

from rules.combat.way import Way
from rules.engine.marks import mark, unmark
from rules.events import Stepped
from rules.grid.board import Square
from rules.grid.geometry import apart
from rules.state.footprint import RANK, TOUCH, distance
from rules.systems.sightline.state import Attempt, Creature, Game, Hold, Play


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
        if hold and distance(play.game.grid, play[held], play[hold.grappler]) > TOUCH:
            free(play, held)


def check_free_to_attack(attempt: Attempt, target: Creature) -> None:
    hold = attempt.actor.hold
    if hold and hold.grappler != target.id:
        message = f"{attempt.name} is held, and can attack nobody but the grappler."
        attempt.refuse("invalid_target", message, "GRAPPLE-2")


def drag_along(play: Play, mover: Creature) -> list[Stepped]:
    """GRAPPLE-5: those that the mover holds follow its step from where it was."""
    steps = []
    for held in mover.holding:
        if place := _drag_place(play.game, play[mover.id], play[held], mover.at):
            steps.append(Stepped(actor=held, start=play[held].at, end=place, how="dragged"))
            play.change(held, at=place)
    return steps


def _drag_place(game: Game, grappler: Creature, held: Creature, left: Square) -> Square | None:
    options = game.options
    too_large = RANK[held.sheet.size] - RANK[grappler.sheet.size] >= options.drag_size_gap
    if too_large or distance(options.grid, grappler, held) <= TOUCH:
        return None
    way = Way(game, held, "walk", [held.at], 1)
    places = (
        at
        for at in game.grid.neighbours(held.at)
        if distance(options.grid, grappler, held, at) <= TOUCH
        and way.step(held.at, at)[0] is None
        and way.has_room(at)
    )
    return min(places, key=lambda at: (apart(at, left), at[1], at[0]), default=None)
