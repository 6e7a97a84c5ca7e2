"""Taking hold without a contest, what a hold forbids, and whom a grappler can drag."""

from rules.combat.holds import take_hold
from rules.engine.conditions import can
from rules.engine.effects import shrugs_off
from rules.state.footprint import RANK, TOUCH, distance
from rules.state.powers import Save
from rules.systems.sightline.options import Options
from rules.systems.sightline.state import Attempt, Creature, Play


def seize(play: Play, id: str, target: str, save: Save | None) -> None:
    """POWER-4: a hold by a power or a knack, if a Grapple could have been tried but for range."""
    grappler, held = play[id], play[target]
    has_room = len(grappler.holding) < grappler.sheet.max_grapples
    is_free = not (held.slipped_free or "grappled" in held.conditions)
    may_hold = has_room and is_free and id != target and can(grappler, "hold")
    if may_hold and can(held, "take up space") and not shrugs_off(play, target, "grappled"):
        dc = save.dc if save else play.game.options.escape_dc
        feet = max(distance(play.game.grid, grappler, held), TOUCH)
        hold(play, id, target, dc, feet)


def hold(play: Play, id: str, target: str, result: int, feet: int = TOUCH) -> None:
    is_loose = play.system.is_immune(play.game, play[target], "restrained")
    take_hold(play, id, target, result, feet, restrains=not is_loose)


def check_free_to_attack(attempt: Attempt, target: Creature) -> None:
    held = attempt.actor.hold
    if held and held.grappler != target.id:
        message = f"{attempt.name} is held, and can attack nobody but the grappler."
        attempt.refuse("invalid_target", message, "GRAPPLE-2")


def can_drag(options: Options, grappler: Creature, held: Creature) -> bool:
    """GRAPPLE-5."""
    return RANK[held.sheet.size] - RANK[grappler.sheet.size] < options.drag_size_gap
