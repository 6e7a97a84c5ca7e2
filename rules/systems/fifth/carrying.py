"""One creature inside another, or clinging to it: it goes wherever that one goes."""

from rules.combat.places import make_room
from rules.engine.effects import afflict, expire
from rules.state.footprint import distance
from rules.state.height import placed_at
from rules.systems.fifth.model.creature import Creature, Effect, Play
from rules.systems.fifth.model.flags import AWAY, SEALED, effect_with
from rules.systems.fifth.model.grants import Flag

SWALLOWED = "Swallowed"
ATTACHED = "Attached"
"""The effect on a creature that clings to its `source`."""
LATCHED = "Latched on to"
"""The effect on a creature that its `source` clings to."""
ETHEREAL = "Ethereal"
CARRIED = (Flag(name="carried"), Flag(name="shares_space"))
"""What an effect grants to a creature that its `source` carries."""
_OTHER_HALF = {ATTACHED: LATCHED, LATCHED: ATTACHED}


def swallowing_of(creature: Creature) -> Effect | None:
    return next((one for one in creature.effects if one.name == SWALLOWED), None)


def swallower_of(creature: Creature) -> str | None:
    return effect.source if (effect := swallowing_of(creature)) else None


def is_shut_off(user: Creature, target: Creature) -> bool:
    """Whether a plane, a sphere of force or a swallower's body is between them.

    From inside, the swallower is within reach.
    """
    if not (user.effects or target.effects):
        return False
    if user.id != target.id and _whereabouts(user) != _whereabouts(target):
        return True
    inside = swallower_of(user)
    return inside != swallower_of(target) and target.id != inside


def _whereabouts(creature: Creature) -> str | None:
    """Equal for those who are in one place apart; None for the board itself."""
    effect = effect_with(creature, AWAY) or effect_with(creature, SEALED)
    return None if effect is None else (ETHEREAL if effect.name == ETHEREAL else creature.id)


def join(play: Play, id: str, host: str) -> None:
    """Puts the creature in the host's space."""
    play.put(placed_at(play.game, play[id], play[host].at, play[host].elevation))


def carry(play: Play, id: str) -> None:
    """The creature has moved. Those that it carries follow; if it was carried, it may be clear."""
    for other in play.game.creatures.values():
        for effect in other.effects:
            if CARRIED[0] not in effect.grants or effect.source not in play.game.creatures:
                continue
            if effect.source == id:
                join(play, other.id, id)
            elif other.id == id and distance(play.game.grid, other, play[str(effect.source)]):
                expire(play, id, effect)


def set_down(play: Play, id: str, effect: Effect) -> None:
    """The effect has ended. If it was carried by it, the creature takes a place of its own."""
    if effect.name in _OTHER_HALF:
        _end(play, id, _OTHER_HALF[effect.name], effect.source)
    if CARRIED[0] in effect.grants or AWAY in effect.grants:
        make_room(play, id)
    if effect.name == SWALLOWED:
        afflict(play, id, "prone")


def release_all(play: Play, host: str) -> None:
    """It has died or is leaving the board, so nothing stays in it or on it."""
    for name in (SWALLOWED, ATTACHED, LATCHED):
        _end(play, host, name)


def _end(play: Play, source: str, name: str, bearer: str | None = None) -> None:
    for id in [bearer] if bearer else list(play.game.creatures):
        for effect in play[id].effects if id in play.game.creatures else ():
            if (effect.name, effect.source) == (name, source):
                expire(play, id, effect)
