"""What a hold forbids, and whom a grappler can drag."""

from rules.state.footprint import RANK
from rules.systems.sightline.options import Options
from rules.systems.sightline.state import Attempt, Creature


def check_free_to_attack(attempt: Attempt, target: Creature) -> None:
    hold = attempt.actor.hold
    if hold and hold.grappler != target.id:
        message = f"{attempt.name} is held, and can attack nobody but the grappler."
        attempt.refuse("invalid_target", message, "GRAPPLE-2")


def can_drag(options: Options, grappler: Creature, held: Creature) -> bool:
    """GRAPPLE-5."""
    return RANK[held.sheet.size] - RANK[grappler.sheet.size] < options.drag_size_gap
