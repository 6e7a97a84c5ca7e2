"""The requirements that only the features of classes ask."""

from rules.engine.pools import left_in, pools_of
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.terms import slot_pool
from rules.systems.fifth.registry import need
from rules.systems.fifth.resolving.paying import attacks_made


@need("lacks_some")
def _(case: Case, asked: Need, one: Creature) -> bool:
    """From any of these pools."""
    pools = pools_of(one)
    return any(left_in(one, name) < pools[name].most for name in asked.names if name in pools)


@need("has_left")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return any(left_in(one, name) for name in asked.names)


@need("has_chosen_slot")
def _(case: Case, asked: Need, one: Creature) -> bool:
    """The choice is such as "Level 2"."""
    return bool(left_in(one, slot_pool(int(case.figures.choice[-1]))))


@need("yet_to_attack")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return not (case.game and attacks_made(case.game))


@need("moved_less_than")
def _(case: Case, asked: Need, one: Creature) -> bool:
    """In feet, in this turn. Movement that a feature adds is taken off what has been spent."""
    combat = case.game and case.game.combat
    return not combat or combat.spent.feet < asked.amount


@need("falling")
def _(case: Case, asked: Need, one: Creature) -> bool:
    """Only a fall deals Bludgeoning damage with no feature and nobody behind it."""
    return case.feature is None and case.other is None and case.damage_types == ("bludgeoning",)
