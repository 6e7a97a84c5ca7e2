"""What a user picks for a feature, and whether it may."""

from dataclasses import replace as changed
from itertools import product

from msgspec.structs import replace

from rules.combat.places import may_rest
from rules.engine.conditions import can
from rules.engine.previews import Aim
from rules.grid import blocks_sight, on_board
from rules.grid.board import Square
from rules.grid.grid import Corner
from rules.refusal import RefusedError
from rules.state.footprint import distance, distance_to, squares
from rules.state.height import board_at, height_at
from rules.systems.fifth import senses
from rules.systems.fifth.barriers import crosses, has_total_cover
from rules.systems.fifth.familiars import familiars, is_by_touch, toucher_for
from rules.systems.fifth.granted import holds
from rules.systems.fifth.model.creature import Attempt, Creature, Game
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.outcomes import Heal, Teleport
from rules.systems.fifth.resolving.aiming import area_of, is_pointed, most_targets
from rules.systems.fifth.resolving.attacks import farthest
from rules.systems.fifth.resolving.harm import case_of

_PLAIN_TO_SEE = (
    "source",
    "size_at_most",
    "type",
    "condition",
    "from_me",
    "bloodied",
    "within",
    "hostile",
    "near_zone",
    "near_hand",
    "in_hand",
    "doubling_range",
    "weapon_reaches",
    "free_limb",
    "familiar_reaches",
    "beside_the_struck",
)
"""The requirements for which a target is refused. Any other would give away a secret."""


def aim_kind(feature: Feature) -> Aim:
    aim = feature.aim
    if aim.at == "creatures":
        is_idle = not (feature.attack or feature.save or feature.outcomes)
        return "none" if is_idle and aim == type(aim)() else "creature"
    if aim.at in ("self", "emanation"):
        return "none"
    if is_pointed(aim):
        return "direction"
    return "square" if aim.at == "point" else "corner"


def aimed(
    attempt: Attempt,
    doing: Doing,
    target: str | None,
    targets: tuple[str, ...],
    square: Square | None,
    corner: Corner,
) -> Doing:
    """An area that is given no square is aimed at the nearest of its first target's."""
    aim, kind, name = doing.feature.aim, aim_kind(doing.feature), doing.feature.name
    picked = targets or ((target,) if target is not None else ())
    if aim.at == "creatures":
        if kind == "creature" and not picked:
            raise RefusedError("bad_command", f'{name} needs a "target".')
        if aim.repeats and not targets:
            picked *= most_targets(doing) or 1
        return replace(doing, targets=picked)
    if kind == "none":
        return replace(doing, targets=targets if aim.count else ())
    if square is None and not picked:
        raise RefusedError("bad_command", f'{name} needs a "square".')
    square = attempt.aim(square, picked[0] if picked else None)
    return replace(doing, square=square, corner=corner, targets=targets if aim.count else ())


def worth_trying(attempt: Attempt, doing: Doing) -> list[str]:
    """The creatures that a feature aimed at creatures might take."""
    feature, game = doing.feature, attempt.game
    if (feature.attack and not feature.spell) or (
        is_by_touch(feature) and familiars(game, attempt.actor)
    ):
        return sorted(game.creatures)
    feet, actor = farthest(feature), attempt.actor
    return sorted(
        id for id, one in game.creatures.items() if distance(game.grid, actor, one) <= feet
    )


def check_aim(attempt: Attempt, doing: Doing) -> None:
    feature, most = doing.feature, most_targets(doing)
    aim, rule = feature.aim, "ATTACK-2" if feature.attack else "SPELL-2"
    if most is not None and len(doing.targets) > most:
        message = f"{feature.name} takes at most {most} target{'s' * (most > 1)} here."
        attempt.refuse("bad_command", message, rule)
    if not aim.repeats and len(set(doing.targets)) < len(doing.targets):
        raise RefusedError("bad_command", "A creature is listed twice.", rule)
    if aim.at == "creatures":
        for id in dict.fromkeys(doing.targets):
            _check_target(attempt, doing, id, rule)
            if aim.spread:
                _check_spread(attempt, doing.targets[0], id, aim.spread, rule)
    elif doing.square is None:
        return
    elif not is_pointed(aim):
        _check_point(attempt, doing.square, feature, rule)
        teleports = any(isinstance(one, Teleport) for one in feature.outcomes)
        if teleports and not may_rest(attempt.game, replace(attempt.actor, at=doing.square)):
            raise RefusedError("occupied", f"{attempt.name} does not fit there.", rule)
        own = squares(attempt.grid, attempt.actor)
        if not (teleports or aim.anywhere) and crosses(
            attempt.game, "everything", own, (doing.square,)
        ):
            attempt.refuse("blocked", "A barrier is in the way.", rule)
        if aim.tether and not _is_near_its_zone(attempt.game, doing, doing.square):
            message = f"{feature.name} must stay within {aim.tether} ft of its spell's marker."
            attempt.refuse("out_of_range", message, rule)
    elif doing.square in squares(attempt.grid, attempt.actor):
        raise RefusedError("invalid_target", f"Point the {aim.at} away from {attempt.name}.", rule)


def _check_spread(attempt: Attempt, first: str, id: str, feet: int, rule: str) -> None:
    if distance(attempt.grid, attempt.creature(first), attempt.creature(id)) > feet:
        attempt.refuse("out_of_range", f"Each target must be within {feet} ft of the first.", rule)


def _is_near_its_zone(game: Game, doing: Doing, square: Square) -> bool:
    feet, given = doing.feature.aim.tether, doing.holder[0] if doing.holder else ""
    key = doing.user, given.partition(": ")[0]  # An effect may be named as "Spell: part".
    zones = (zone for zone in game.zones.values() if (zone.source, zone.name) == key)
    if doing.feature.aim.at == "cube":
        pairs = product((at for zone in zones for at in zone.cells), area_of(game, doing))
        return any(game.grid.feet(*pair) <= feet for pair in pairs)
    return any(game.grid.feet(zone.at, square) <= feet for zone in zones)


def _check_point(attempt: Attempt, square: Square, feature: Feature, rule: str) -> None:
    """One that need not be seen may lie in darkness or fog, but not behind a wall."""
    game, grid, actor = attempt.game, attempt.grid, attempt.actor
    board, centre = board_at(game, actor.elevation), grid.centre
    is_clear = on_board(board, square) and any(
        feature.aim.anywhere or not blocks_sight(board, centre(own), centre(square))
        for own in squares(grid, actor)
    )
    is_near = distance_to(grid, actor, square, height_at(game, square)) <= feature.aim.range
    if feature.aim.sight or not (is_clear and is_near):
        attempt.check_square(square, feature.aim.range, rule)


def _check_target(attempt: Attempt, doing: Doing, id: str, rule: str) -> None:
    feature, feet, other = doing.feature, farthest(doing.feature), attempt.creature(id)
    if feature.spell and (familiar := toucher_for(attempt.game, doing, other)):
        attempt = changed(attempt, actor=familiar)
    is_dead = not can(other, "take up space")
    if is_dead and any(isinstance(one, Heal) and one.revives for one in feature.outcomes):
        attempt.check_square(attempt.aim(None, id), feet, rule)
    elif feature.aim.sight or (id == doing.user and not feature.attack):
        attempt.target(id, feet, rule, or_self=not feature.attack)
    else:
        senses.located_target(attempt, id, feet, rule)
    if has_total_cover(attempt.game, attempt.actor, other):
        message = f"{attempt.call(other)} has Total Cover from {attempt.name}."
        attempt.refuse("invalid_target", message, rule)
    if feature.attack or feature.save:
        attempt.system.check_may_attack(attempt, other)
    if feature.attack and feature.attack.kind == "melee":
        attempt.check_touch(squares(attempt.grid, other), feet)
    if feature.needs and not _plainly_suits(attempt.game, doing, other):
        message = f"{feature.name} cannot be used on {attempt.call(other)}."
        attempt.refuse("invalid_target", message, rule)


def _plainly_suits(game: Game, doing: Doing, target: Creature) -> bool:
    needs = (one for one in doing.feature.needs if one.of == "target" and one.test in _PLAIN_TO_SEE)
    return holds(needs, case_of(game, doing, target))
