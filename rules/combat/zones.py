"""Zones that move with a creature."""

from rules.combat.areas import emanation
from rules.engine.play import Play
from rules.engine.zones import move_zone
from rules.state.footprint import squares


def carry_zones(play: Play, id: str) -> None:
    """The creature's place or size has changed, and those that follow it go along."""
    for key, zone in sorted(play.game.zones.items()):
        if zone.follows == id:
            own = squares(play.game.grid, play[id])
            move_zone(play, key, own[0], emanation(play.game, own, zone.feet))
