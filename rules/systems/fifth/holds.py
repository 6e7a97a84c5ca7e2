"""Grappling: taking hold, and dragging."""

from rules.combat.holds import take_hold
from rules.engine.conditions import can
from rules.engine.effects import shrugs_off
from rules.state.footprint import RANK, TOUCH, distance
from rules.systems.fifth.granted import flag
from rules.systems.fifth.model.creature import Creature, Play


def grapple(play: Play, grappler: str, target: str, dc: int, restrains: bool = False) -> None:
    """`dc` is that of an escape. The hold reaches as far as the two now stand apart."""
    holder, held = play[grappler], play[target]
    if not (can(holder, "hold") and can(held, "take up space")):
        return
    if shrugs_off(play, target, "grappled"):
        return
    feet = max(distance(play.game.grid, holder, held), TOUCH)
    restrains = restrains and not shrugs_off(play, target, "restrained")
    take_hold(play, grappler, target, dc, feet, restrains=restrains)


def is_heavy_for(grappler: Creature, held: Creature) -> bool:
    """Whether dragging it costs extra movement."""
    size, own = RANK[held.sheet.size], RANK[grappler.sheet.size]
    return size > RANK["tiny"] and own - size < 2 and not flag(grappler, "drags_freely")
