"""Putting a creature on the board, and taking it off."""

from msgspec.structs import replace

from rules.combat.holds import free, let_go
from rules.engine.play import Play
from rules.grid import on_board
from rules.movement.places import may_rest, nearest_free
from rules.refusal import RefusedError
from rules.state.creature import Creature
from rules.state.game import MOST_CREATURES


def put_on_board(play: Play, creature: Creature) -> None:
    """At the nearest free place, if its own is taken."""
    game = play.game
    if creature.id in game.creatures:
        raise RefusedError("bad_command", "A creature with that id is already on this scene.")
    if len(game.creatures) >= MOST_CREATURES:
        raise RefusedError("bad_command", f"A scene holds at most {MOST_CREATURES} creatures.")
    if not on_board(game.board, creature.at):
        raise RefusedError("blocked", "That square is off the map.")
    place = creature.at if may_rest(game, creature) else nearest_free(game, creature)
    if place is None:
        raise RefusedError("occupied", f"There is no room for {creature.sheet.name} near there.")
    serial = 1 + max((one.serial for one in game.creatures.values()), default=-1)
    play.put(replace(creature, at=place, serial=serial))


def take_off_board(play: Play, id: str) -> None:
    """Ends its holds and its unfinished steps. The order of turns is left to the caller."""
    let_go(play, id)
    free(play, id)
    others = {name: one for name, one in play.game.creatures.items() if name != id}
    play.game = replace(play.game, creatures=others)
    play.stack = [step for step in play.stack if step.actor != id]
