"""A creature comes onto the board, perhaps already hurt or with conditions."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.combat.places import may_rest, nearest_free
from rules.engine.effects import afflict
from rules.engine.health import set_health
from rules.engine.play import Play
from rules.grid import on_board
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


def take_on_state(
    play: Play, id: str, health: int | None, conditions: Iterable[str], death_turns: int | None
) -> None:
    """None of this happens here and now, so none of it is told."""
    with play.untold():
        for name in sorted(conditions):
            afflict(play, id, name)
        if health is not None and play[id].health:
            set_health(play, id, health)
        if death_turns and play[id].death_turns is not None:
            play.change(id, death_turns=death_turns)
        play.system.arrived(play, id)
