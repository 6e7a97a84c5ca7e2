"""What a feature would do to one creature, on average."""

from typing import NamedTuple

from rules.engine.modifiers import total_of
from rules.systems.fifth.model.creature import Creature, Game
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.resolving.attacks import chance_to_hit, defence_against, swing
from rules.systems.fifth.resolving.chances import mean
from rules.systems.fifth.resolving.harm import case_of, granted_parts, parts_of
from rules.systems.fifth.resolving.saves import chance_to_save
from rules.systems.fifth.resolving.wounds import resistance_of

_SHARES = {None: 1, "resistant": 0.5, "vulnerable": 2, "immune": 0}


class Forecast(NamedTuple):
    chance: float
    """That the attack hits, or the save fails."""
    damage: float
    """Before rounding, and without riders or reactions."""


def forecast(game: Game, doing: Doing, target: Creature) -> Forecast:
    """It reads the target's sheet, so is not for a side to which that is secret."""
    feature, case = doing.feature, case_of(game, doing, target)
    chance, critical, half = 1.0, 0.0, False
    parts = parts_of(case, hit=True)
    if feature.attack:
        swung = swing(game, doing, target)
        against = total_of(defence_against(game, doing, target, ranged=swung.case.ranged))
        chance, critical = chance_to_hit(swung, against)
        parts, half = parts + granted_parts(swung.case), feature.attack.half
    elif feature.save:
        chance, half = 1 - chance_to_save(game, doing, target), feature.save.half
    damage = 0.0
    for dice, kind in parts:
        share = _SHARES[resistance_of(game, target, kind or parts[0][1], doing)]
        usual = mean(dice) * (chance - critical + half * (1 - chance) / 2)
        damage += share * (usual + mean(dice, critical=True) * critical)
    return Forecast(chance, damage)
