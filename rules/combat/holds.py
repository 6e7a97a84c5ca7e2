"""Who holds whom."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.combat.tactical import Game, Hold, Play, TacticalCreature
from rules.combat.way import Way
from rules.engine.action import Action, Targeted
from rules.engine.attempt import AnyAttempt
from rules.engine.conditions import Condition
from rules.engine.looks import Look
from rules.engine.marks import mark, unmark
from rules.engine.play import AnyPlay
from rules.events import Stepped
from rules.grid.board import Square
from rules.refusal import RefusedError
from rules.state.footprint import TOUCH, distance


def take_hold(
    play: Play, grappler: str, target: str, result: int, feet: int = TOUCH, *, restrains: bool
) -> None:
    """It takes the place of any hold that the target is in. `result` is what an escape needs."""
    free(play, target)
    hold = Hold(grappler, result, restrains and "restrained" not in play[target].conditions, feet)
    mark(play, target, "grappled", hold=hold)
    if restrains:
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
    """GRAPPLE-5: ends each hold of the creature's, either way, that is now stretched too far."""
    for held in (id, *play[id].holding):
        hold = play[held].hold
        if hold and distance(play.game.grid, play[held], play[hold.grappler]) > hold.feet:
            free(play, held)


def drag_along(play: Play, mover: TacticalCreature, dragged: Iterable[str]) -> list[Stepped]:
    """GRAPPLE-5: these, whom the mover holds, follow its step from where it was."""
    steps = []
    for held in dragged:
        if place := _drag_place(play.game, play[mover.id], play[held], mover.at):
            steps.append(Stepped(actor=held, start=play[held].at, end=place, how="dragged"))
            play.change(held, at=place)
    return steps


def _drag_place(
    game: Game, grappler: TacticalCreature, held: TacticalCreature, left: Square
) -> Square | None:
    grid, feet = game.grid, held.hold.feet if held.hold else TOUCH
    if distance(grid, grappler, held) <= feet:
        return None
    way = Way(game, held, "walk", [held.at], 1)
    places = (
        at
        for at in grid.neighbours(held.at)
        if distance(grid, grappler, held, at) <= feet
        and way.step(held.at, at)[0] is None
        and way.has_room(at)
    )
    return min(places, key=lambda at: (grid.apart(at, left), at[1], at[0]), default=None)


def slip_free(play: Play, id: str) -> None:
    """It has escaped from a hold, or from being Grappled by something else."""
    held = play[id]
    if held.hold:
        free(play, id)
        return
    unmark(play, id, "grappled")
    if all(effect.name != "restrained" for effect in held.effects):
        unmark(play, id, "restrained")


class Held(Condition):
    """A base for `grappled`."""

    def begin(self, play: AnyPlay, id: str, dc: int | None) -> None:
        play.change(id, escape_dc=dc)

    def end(self, play: AnyPlay, id: str) -> None:
        free(play, id)


class Holding(Condition):
    """A base for `grappling`."""

    stands_alone = False
    needs = "hold"

    def end(self, play: AnyPlay, id: str) -> None:
        let_go(play, id)


class HeldFast(Condition):
    """A base for `restrained`, which a hold and another cause may both give."""

    def renew(self, play: AnyPlay, id: str) -> bool:
        if (hold := play[id].hold) and hold.restrains:
            play.change(id, hold=replace(hold, restrains=False))
            return False
        return super().renew(play, id)


class BreakFree(Action, frozen=True, kw_only=True):
    """A base for `escape`."""

    label = "Break free"
    look = Look("unlink", "y", "timely")
    rule = "GRAPPLE-3"
    verb = "struggles to break free"

    def check_state(self, attempt: AnyAttempt) -> None:
        super().check_state(attempt)
        if "grappled" not in attempt.actor.conditions:
            raise RefusedError("condition", f"Nobody is holding {attempt.name}.", self.rule)


class LetGo(Targeted, frozen=True, kw_only=True):
    """A base for `release`."""

    label = "Let go"
    look = Look("let_go", "shift+j", "timely")
    about = "Release a creature that you are holding."
    rule = "GRAPPLE-5"
    verb = "lets go of"
    actions_taken = 0
    nobody = "You are not holding anybody."

    def check(self, attempt: AnyAttempt) -> None:
        if self.target not in attempt.actor.holding:
            other = attempt.call(attempt.creature(self.target))
            raise RefusedError(
                "invalid_target", f"{attempt.name} is not holding {other}.", self.rule
            )

    def perform(self, play: AnyPlay) -> None:
        free(play, str(self.target))
