"""The requirements that monsters' actions and traits have."""

from rules.combat.way import SOLIDS, Way
from rules.engine.pools import left_in, pools_of
from rules.grid import terrain_at
from rules.state.footprint import squares
from rules.systems.fifth import registry
from rules.systems.fifth.carrying import swallower_of
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.senses import light_at


@registry.need("free_limb")
def _free_limb(case: Case, need: Need, subject: Creature) -> bool:
    return subject.id in case.me.holding or len(case.me.holding) < need.amount


@registry.need("has_swallowed_fewer")
def _has_swallowed_fewer(case: Case, need: Need, subject: Creature) -> bool:
    others = case.game.creatures.values() if case.game else ()
    return sum(swallower_of(one) == subject.id for one in others) < need.amount


@registry.need("has_spent")
def _has_spent(case: Case, need: Need, subject: Creature) -> bool:
    pools = (pool for name, pool in pools_of(subject).items() if name in need.names)
    return any(pool.most - left_in(subject, pool.name) == need.amount for pool in pools)


@registry.need("first_round")
def _first_round(case: Case, need: Need, subject: Creature) -> bool:
    return bool(case.game and case.game.combat and case.game.combat.round == 1)


@registry.need("in_water")
def _in_water(case: Case, need: Need, subject: Creature) -> bool:
    if case.game is None or subject.altitude:
        return False
    return all(terrain_at(case.game.board, at) == "w" for at in squares(case.game.grid, subject))


@registry.need("sunlit")
def _sunlit(case: Case, need: Need, subject: Creature) -> bool:
    """By the campaign's option, or by an effect of that name from the GM."""
    if any(effect.name.casefold() == "sunlit" for effect in subject.effects):
        return True
    return bool(case.game and case.game.options.sunlight and not case.game.board.dark)


@registry.need("brightly_lit")
def _brightly_lit(case: Case, need: Need, subject: Creature) -> bool:
    return case.game is None or light_at(case.game, subject.at) == "bright"


@registry.need("inside_an_object")
def _inside_an_object(case: Case, need: Need, subject: Creature) -> bool:
    way = case.game and Way(case.game, subject, "fly", [subject.at])
    return bool(way and way.unfit(subject.at) in SOLIDS)
