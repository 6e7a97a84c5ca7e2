"""Who goes before whom."""

from collections.abc import Iterable

from rules.state.creature import AnyCreature
from rules.state.game import Game


def in_initiative_order(game: Game, creatures: Iterable[AnyCreature]) -> list[AnyCreature]:
    """Those outside the fight come last, in the order that they were added."""
    listed = list(creatures)
    if len(listed) < 2:
        return listed
    order = game.combat.order if game.combat else ()
    places = {id: place for place, id in enumerate(order)}
    return sorted(listed, key=lambda one: (places.get(one.id, len(order)), one.serial, one.id))
