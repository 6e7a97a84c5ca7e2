"""A start for a fight whose real start may not be told."""

from random import Random

import rules
from rules.host import Began, Play
from vtt.table.happenings import Played
from vtt.table.state import Table


def fight_so_far(table: Table) -> tuple[Played, ...]:
    """Events that begin the combat, round and turn of the scene shown; none outside combat."""
    scene = table.scene()
    if scene is None or (combat := scene.game.combat) is None:
        return ()
    play = Play(scene.game, rules.RandomDice(Random(0)))
    play.tell(Began(what="combat", round=combat.round))
    play.tell(Began(what="round", round=combat.round))
    if combat.turn is not None:
        play.tell(Began(actor=combat.turn, what="turn", round=combat.round))
    return (Played(scene=scene.id, shown=True, open_statistics=False, events=tuple(play.events)),)
