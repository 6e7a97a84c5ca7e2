"""The order of turns (TURN-1)."""

from msgspec.structs import replace

from rules.engine.checks import skill
from rules.engine.gm_command import running_combat
from rules.engine.play import Play
from rules.engine.turns import next_turn
from rules.events import Checked


def roll_initiative(play: Play, id: str) -> int:
    roll = play.system.roll_initiative(play, id)
    play.tell(Checked(actor=id, purpose="initiative", roll=roll, rule="TURN-1"))
    return roll.total


def _rank(play: Play, id: str, initiative: dict[str, int]) -> tuple[int, int, int]:
    sign = 1 if play.game.options.lowest_goes_first else -1
    return sign * initiative[id], -skill(play[id], "initiative").value, play[id].serial


def ranked(play: Play, initiative: dict[str, int]) -> tuple[str, ...]:
    return tuple(sorted(initiative, key=lambda id: _rank(play, id, initiative)))


def slotted(play: Play, id: str) -> tuple[str, ...]:
    """The order with this creature before the first that it beats, or else last."""
    combat = running_combat(play)
    others, values = [other for other in combat.order if other != id], combat.initiative
    beaten = (
        place
        for place, other in enumerate(others)
        if id in values and other in values and _rank(play, id, values) < _rank(play, other, values)
    )
    others.insert(next(beaten, len(others)), id)
    return tuple(others)


def join(play: Play, id: str) -> None:
    """Puts the creature in the running combat where it rolls, or last if nobody else rolled."""
    combat = running_combat(play)
    if combat.initiative:
        play.change_combat(initiative=combat.initiative | {id: roll_initiative(play, id)})
    reorder(play, slotted(play, id))


def reorder(play: Play, order: tuple[str, ...]) -> None:
    """A newcomer whose place has already gone by in this round waits for the next."""
    combat = running_combat(play)
    gone_by = order[: order.index(combat.turn)] if combat.turn in order else ()
    late = [id for id in gone_by if id not in combat.order and id not in combat.done]
    fighters = (*order, *combat.away.squares)
    initiative = {id: combat.initiative[id] for id in fighters if id in combat.initiative}
    play.change_combat(order=order, done=(*combat.done, *late), initiative=initiative)
    if combat.turn is not None and combat.turn not in fighters:
        next_turn(play)


def take_off_board(play: Play, id: str) -> None:
    """Ends what ties it to others, and its unfinished steps. The order is left to the caller."""
    play.system.leaving(play, id)
    others = {name: one for name, one in play.game.creatures.items() if name != id}
    play.game = replace(play.game, creatures=others)
    play.stack = [step for step in play.stack if step.actor != id]


def remove(play: Play, id: str) -> None:
    """Takes the creature off the board and out of the order. If it had the turn, that passes."""
    take_off_board(play, id)
    if combat := play.game.combat:
        reorder(play, tuple(other for other in combat.order if other != id))
