"""A familiar may deliver its master's touch spell, for its Reaction."""

from rules.combat.reacting import can_react
from rules.state.footprint import TOUCH, distance
from rules.systems.fifth.model.creature import Creature, Game
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.flags import FAMILIAR, giver_of

_BOND_FEET = 100


def is_by_touch(feature: Feature) -> bool:
    return bool(feature.spell) and (feature.aim.at, feature.aim.range) == ("creatures", TOUCH)


def familiars(game: Game, user: Creature) -> list[Creature]:
    """The user's, if they are near enough and can react."""
    return [
        one
        for one in game.creatures.values()
        if one.effects and (master := giver_of(game, one, FAMILIAR)) and master.id == user.id
        if can_react(one) and distance(game.grid, user, one) <= _BOND_FEET
    ]


def toucher_for(game: Game, doing: Doing, target: Creature) -> Creature | None:
    """The familiar that reaches the target, where the user does not."""
    user = game.creatures[doing.user]
    if not is_by_touch(doing.feature) or distance(game.grid, user, target) <= TOUCH:
        return None
    near = (one for one in familiars(game, user) if distance(game.grid, one, target) <= TOUCH)
    return next(near, None)
