"""Keeping creatures on the ground beneath them, and the fall of those in the air (HEIGHT-5)."""

from collections.abc import Iterable

from rules.engine.conditions import can
from rules.engine.play import Play
from rules.engine.previews import Fall
from rules.events import Declared
from rules.grid.board import Square
from rules.state.creature import Creature
from rules.state.game import Game
from rules.state.height import ground_under
from rules.state.order import in_initiative_order

FEET_A_DIE = 10
MOST_DICE = 20


def fall_dice(feet: int) -> str | None:
    """The damage of a fall; None for one that does no harm."""
    return f"{min(feet // FEET_A_DIE, MOST_DICE)}d6" if feet >= FEET_A_DIE else None


def foresee_fall(game: Game, creature: Creature, at: Square, *, is_known: bool) -> Fall | None:
    """The harmful fall that it would take from its present height at `at`.

    Whether it can fly is on its sheet, so one that is not `is_known` is taken not to.
    """
    feet = creature.elevation - ground_under(game, creature, at)
    dice = fall_dice(feet)
    flies = creature.sheet.system.stays_aloft(game.options, creature)
    if dice is None or (flies and (is_known or creature.altitude)):
        return None
    prone = "prone" in creature.sheet.system.conditions
    return Fall(creature=creature.id, at=at, feet=feet, dice=dice, prone=prone)


def follow_the_ground(play: Play, ids: Iterable[str]) -> None:
    """Each keeps its altitude, over whatever is beneath it now."""
    game = play.game
    for id in ids:
        altitude = play[id].altitude if game.options.height else 0
        if (ground := ground_under(game, play[id]), altitude) != (
            play[id].ground,
            play[id].altitude,
        ):
            play.change(id, ground=ground, altitude=altitude)


def come_down(play: Play) -> None:
    """Whoever is in the air and cannot stay there falls."""
    aloft = (one for one in play.game.creatures.values() if one.altitude)
    for creature in in_initiative_order(play.game, aloft):
        if play.system.stays_aloft(play.game.options, creature):
            continue
        id, dice = creature.id, fall_dice(creature.altitude)
        if dice:
            verb = f"falls {creature.altitude} ft"
            play.tell(Declared(actor=id, action="fall", verb=verb, rule="HEIGHT-5"))
        play.change(id, altitude=0)
        if dice and can(creature, "take up space"):
            play.system.land(play, id, dice)
        play.system.moved(play, id)
