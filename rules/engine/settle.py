"""What follows by itself from any change: states that end at once, and what is now seen."""

from rules.engine.conditions import conditions_of
from rules.engine.effects import relieve
from rules.engine.falling import follow_the_ground
from rules.engine.play import Play
from rules.engine.zones import end_loose_zones
from rules.sight import observe
from rules.sight.changes import zones_look_otherwise

_MOST_PASSED = 64


def settle(play: Play, *, in_stride: bool = False) -> None:
    """`in_stride`: a step of a move, whose view can wait for `Play.look_back`."""
    if play.game.zones:
        end_loose_zones(play)
    game, before = play.game, play.settled
    if game is before:
        return
    surroundings = (
        game.board is not before.board
        or game.fog is not before.fog
        or game.options is not before.options
        or (game.zones is not before.zones and zones_look_otherwise(game, before))
    )
    is_still = game.creatures is before.creatures and game.zones is before.zones
    if is_still and game.memories is before.memories and not surroundings:
        return
    earlier = before.creatures
    changed = sorted([id for id, one in game.creatures.items() if earlier.get(id) is not one])
    follow_the_ground(play, game.creatures if surroundings else changed)
    for id in sorted(game.creatures) if game.options is not before.options else changed:
        _end_what_cannot_last(play, id)
    # In the dark a step may move a light, and so change what everybody sees.
    if in_stride and not surroundings and game.memories and not game.board.dark:
        play.passed += (play[id] for id in changed)
    else:
        if surroundings:
            play.look_back()
        play.game = observe(play.game, play.settled)
    play.system.settled(play, None if surroundings else changed, before)
    play.settled = play.game
    if len(play.passed) >= _MOST_PASSED:
        play.look_back()


def _end_what_cannot_last(play: Play, id: str) -> None:
    for condition in conditions_of(play[id]):
        if not condition.lasts(play.game.options, play[id]):
            relieve(play, id, condition.name)
