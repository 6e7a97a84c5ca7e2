"""What it is worth to push an enemy over a drop, or into a known trap."""

from collections.abc import Iterator

from rules.combat.places import pushed_path
from rules.engine.falling import foresee_fall
from rules.grid.squares import Squares
from rules.state.creature import Creature
from rules.state.footprint import TOUCH, squares
from rules.state.height import is_flat, placed_at
from rules.tactics.outcomes import mean_of
from rules.tactics.outlook import Outlook

_TRAP = 0.8
"""In turns of an enemy's harm: what a trap is taken to do, since nobody is told."""
_CLIMB = 0.08
"""The same, for each foot that a fallen enemy must climb."""
_LONGEST_CLIMB = 20


def has_perils(outlook: Outlook) -> bool:
    return bool(outlook.seen.traps) or not is_flat(outlook.game)


def shoves(
    outlook: Outlook, foe: Creature, feet: int, places: Squares, threat: float
) -> Iterator[tuple[Squares, float]]:
    """Each of the places from which a push would harm the foe, with that harm.

    Only where the actor stands and the places next to the foe are tried. `threat` is the damage
    that the foe deals in a turn.
    """
    game, atlas, traps = outlook.game, outlook.atlas, outlook.seen.traps
    for at in atlas.listed(places & (outlook.here | outlook.near(foe, TOUCH))):
        path = pushed_path(game, foe, placed_at(game, outlook.actor, at), feet)
        crossed = {cell for step in path for cell in squares(game.grid, foe, step)}
        is_caught = traps.isdisjoint(squares(game.grid, foe)) and not traps.isdisjoint(crossed)
        harm = _TRAP * threat * is_caught
        if path and (fall := foresee_fall(game, foe, path[-1], is_known=False)):
            harm += mean_of(fall.dice) + _CLIMB * threat * min(fall.feet, _LONGEST_CLIMB)
        if harm:
            yield atlas.cell(at), harm
