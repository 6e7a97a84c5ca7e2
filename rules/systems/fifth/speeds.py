"""A creature's speeds, and what its steps cost."""

from collections.abc import Sequence

from rules.engine.speed import can_move
from rules.state.footprint import EIGHTHS, RANK
from rules.systems.fifth.granted import flag, grants_of
from rules.systems.fifth.holds import is_heavy_for
from rules.systems.fifth.model.creature import Attempt, Creature, Game
from rules.systems.fifth.model.flags import UNHINDERED, effect_with
from rules.systems.fifth.model.grants import SpeedGrant

TINY_TO_A_SQUARE = 4


def _grants(creature: Creature, mode: str) -> list[SpeedGrant]:
    if not creature.effects and SpeedGrant not in creature.sheet.kit.grants:
        return []
    found = [one for one in grants_of(creature, SpeedGrant) if one.mode in ("all", mode)]
    if found and is_unhindered(creature):
        of_spells = {one for e in creature.effects if e.figures.spell for one in e.grants}
        return [x for x in found if x not in of_spells or (x.feet >= 0 and x.percent >= 100)]
    return found


def is_unhindered(creature: Creature) -> bool:
    """Neither difficult ground nor a spell slows it."""
    return effect_with(creature, UNHINDERED) is not None


def granted_speed(creature: Creature, mode: str, feet: int) -> int:
    """`feet`, or the speed of that kind that something gives it, if that is greater."""
    for grant in _grants(creature, mode):
        if grant.mode != "all" or feet:
            feet = max(feet, grant.at_least, creature.sheet.speed * grant.as_walking)
        if grant.at_most is not None:
            feet = min(feet, grant.at_most)
    return feet


def changed_speed(creature: Creature, mode: str, feet: int) -> int:
    """After its bonuses and penalties, and then whatever doubles or halves it."""
    grants = _grants(creature, mode)
    feet = max(feet + sum(one.feet for one in grants) - 5 * creature.exhaustion, 0)
    for grant in grants:
        feet = feet * grant.percent // 100
    return feet


def burden_of(game: Game, mover: Creature) -> int:
    """MOVE-3: one for crawling, and one for dragging."""
    held = (game.creatures[id] for id in mover.holding if id in game.creatures)
    drags = bool(mover.holding) and any(is_heavy_for(mover, one) for one in held)
    return ("prone" in mover.conditions) + drags


def passes(mover: Creature, enemy: Creature) -> bool:
    """MOVE-5, for an enemy that is not Incapacitated."""
    return (
        enemy.sheet.size in EIGHTHS
        or abs(RANK[enemy.sheet.size] - RANK[mover.sheet.size]) >= 2
        or bool(flag(mover, "incorporeal"))
        or (RANK[enemy.sheet.size] > RANK[mover.sheet.size] and bool(flag(mover, "nimble")))
        or _mingle(mover, enemy)
    )


def may_share(mover: Creature, others: Sequence[Creature]) -> bool:
    """MOVE-4."""
    solid = [one for one in others if not _mingle(mover, one)]
    are_tiny = all(one.sheet.size in EIGHTHS for one in (mover, *solid))
    return not solid or (are_tiny and len(solid) < TINY_TO_A_SQUARE)


def _mingle(one: Creature, other: Creature) -> bool:
    return bool(flag(one, "shares_space") or flag(other, "shares_space"))


def check_has_speed(attempt: Attempt, verb: str, rule: str | None) -> None:
    """Refuses an actor whose speeds are all 0. `verb` is what it needs Speed for."""
    if not can_move(attempt.options, attempt.actor):
        attempt.refuse("condition", f"{attempt.name} has no Speed to {verb} with.", rule)
