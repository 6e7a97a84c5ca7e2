"""The requirements that only spells ask about."""

from rules.engine.effects import rounds_left
from rules.sight import sees
from rules.state.footprint import distance
from rules.state.sides import hostile
from rules.systems.fifth import registry
from rules.systems.fifth.granted import grants_of
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature
from rules.systems.fifth.model.grants import ImmunityGrant, SenseGrant
from rules.systems.fifth.model.needs import Need


@registry.need("steps")
def _steps(case: Case, need: Need, subject: Creature) -> bool:
    return case.figures.steps == need.amount


@registry.need("doubling_range")
def _doubling_range(case: Case, need: Need, subject: Creature) -> bool:
    """Within `amount` feet, doubled for each step."""
    feet = need.amount << case.figures.steps
    return case.game is not None and distance(case.game.grid, case.me, subject) <= feet


@registry.need("chosen_damage")
def _chosen_damage(case: Case, need: Need, subject: Creature) -> bool:
    """The damage is of the type that was chosen for the bearer's effect from this source."""
    effects = (one for one in case.me.effects if one.source == case.source and one.features)
    return any(one.figures.choice.lower() in case.damage_types for one in effects)


@registry.need("fighting")
def _fighting(case: Case, need: Need, subject: Creature) -> bool:
    return bool(case.game and case.game.combat and case.other and hostile(case.me, case.other))


@registry.need("immune")
def _immune(case: Case, need: Need, subject: Creature) -> bool:
    granted = (
        name for one in grants_of(subject, ImmunityGrant, case.game) for name in one.conditions
    )
    return not {*subject.sheet.immunities, *granted}.isdisjoint(need.names)


@registry.need("fooled")
def _fooled(case: Case, need: Need, subject: Creature) -> bool:
    """It goes by its eyes: no Blindsight or Truesight reaches, and it has none of `names`."""
    senses = (
        one for one in grants_of(subject, SenseGrant) if one.sense in ("blindsight", "truesight")
    )
    keen = max(subject.sheet.blindsight, subject.sheet.truesight, *(one.feet for one in senses))
    is_keen = keen and case.game and distance(case.game.grid, case.me, subject) <= keen
    return not is_keen and subject.conditions.isdisjoint(need.names)


@registry.need("sees_source")
def _sees_source(case: Case, need: Need, subject: Creature) -> bool:
    source = case.giver
    return bool(case.game and source and sees(case.game, case.me, source))


@registry.need("sides_with_source")
def _sides_with_source(case: Case, need: Need, subject: Creature) -> bool:
    source = case.giver
    return bool(source and source.side == subject.side)


@registry.need("quarry_down")
def _quarry_down(case: Case, need: Need, subject: Creature) -> bool:
    """Nobody who has the user's mark of that name is still standing."""
    standing = (one for one in (case.game.creatures.values() if case.game else ()) if one.health)
    return not any(
        effect.source == case.me.id and effect.name in need.names
        for one in standing
        for effect in one.effects
    )


@registry.need("quarry_unseen")
def _quarry_unseen(case: Case, need: Need, subject: Creature) -> bool:
    """One who has the user's mark of that name is on the board, and the user does not see it."""
    game = case.game
    return game is not None and any(
        effect.source == case.me.id and effect.name in need.names and not sees(game, case.me, one)
        for one in game.creatures.values()
        for effect in one.effects
    )


@registry.need("last_round")
def _last_round(case: Case, need: Need, subject: Creature) -> bool:
    """The spell that gave the feature has been kept up into the last round of its duration."""
    given = (one for one in case.me.effects if one.source == case.source and one.sustained)
    return case.game is not None and any(rounds_left(case.game, one) == 1 for one in given)


@registry.need("airborne")
def _airborne(case: Case, need: Need, subject: Creature) -> bool:
    return subject.altitude > 0


@registry.need("chosen_type")
def _chosen_type(case: Case, need: Need, subject: Creature) -> bool:
    """Of the type that was chosen; or of any in `names`, if the choice is none of them."""
    chosen = set(case.figures.choice.lower().split(", ")).intersection(need.names)
    return subject.sheet.type in (chosen or need.names)


@registry.need("far_from_source")
def _far_from_source(case: Case, need: Need, subject: Creature) -> bool:
    source = case.giver
    return bool(case.game and source and distance(case.game.grid, source, case.me) >= need.amount)
