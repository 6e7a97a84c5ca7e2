"""Monsters that rush, change plane, split, swap places or fling a missile back."""

from typing import get_args

from msgspec.structs import replace

from rules.combat.places import shift
from rules.combat.powers import summon
from rules.engine.speed import speed
from rules.state.footprint import RANK, TOUCH, distance
from rules.state.order import in_initiative_order
from rules.state.powers import SummonOutcome
from rules.state.sheet import Mode, Size
from rules.state.storing import plain
from rules.systems.fifth import registry
from rules.systems.fifth.carrying import ETHEREAL
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.model.doing import Landed
from rules.systems.fifth.model.feature import Feature, FollowUp, Lasting
from rules.systems.fifth.model.flags import AWAY
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Special
from rules.systems.fifth.resolving.choosing import Choosing, NextTarget, enemies_near
from rules.systems.fifth.resolving.lasting import end_effects, lay
from rules.systems.fifth.resolving.phased import pending
from rules.systems.fifth.resolving.strike import Strike
from rules.systems.fifth.resolving.wounds import Wound
from rules.systems.fifth.travel import Moving

_STAND_INS = ("small", "medium")


@registry.need("was_bloodied")
def _was_bloodied(case: Case, need: Need, subject: Creature) -> bool:
    """Before the damage that it has just taken. One that it felled counts by the whole blow."""
    return (subject.health + case.dealt) * 2 <= subject.max_health


@registry.need("has_reacted")
def _has_reacted(case: Case, need: Need, subject: Creature) -> bool:
    return not subject.has_reaction


@registry.special("regain_reaction")
def _regain_reaction(play: Play, landed: Landed, outcome: Special) -> None:
    play.change(landed.doing.user, has_reaction=True)


@registry.special("rush")
def _rush(play: Play, landed: Landed, outcome: Special) -> None:
    """Straight at the target, for `amount` per cent of its Speed and none of its turn's feet."""
    game, mover, foe = play.game, play[landed.doing.user], play[landed.target]
    mode: Mode = "swim" if outcome.text == "swim" else "walk"
    feet, path = speed(game.options, mover, mode) * outcome.amount // 100, [mover.at]
    for at in game.grid.line(mover.at, foe.at):
        if (
            distance(game.grid, foe, mover, path[-1]) <= TOUCH
            or game.grid.feet(mover.at, at) > feet
        ):
            break
        path.append(at)
    play.push(Moving(actor=mover.id, path=path, mode=mode, on_turn=False, diagonals=0))


@registry.special("phase")
def _phase(play: Play, landed: Landed, outcome: Special) -> None:
    """To the Ethereal Plane, or back from it."""
    if any(one.name == ETHEREAL for one in play[landed.target].effects):
        end_effects(play, landed.target, lambda one: one.origin == ETHEREAL)
    else:
        grants = AWAY, Flag(name="shares_space")
        lay(play, landed, Lasting(name=ETHEREAL, conditions=("invisible",), grants=grants))


@registry.special("split")
def _split(play: Play, landed: Landed, outcome: Special) -> None:
    """Into two, each one size smaller and with half of its Hit Points."""
    one = play[landed.target]
    health, size = max(one.health // 2, 1), get_args(Size)[max(RANK[one.sheet.size] - 1, 0)]
    sheet = replace(one.sheet, size=size, max_health=health)
    play.change(one.id, sheet=sheet, health=health, drained=0)
    twin = SummonOutcome(sheet=plain(replace(sheet, xp=0)))
    if id := summon(play, play[one.id], twin, one.at, one.id):
        play.change(id, effects=(), has_reaction=False)


def _stand_ins(game: Game, boss: Creature) -> tuple[tuple[str, str], ...]:
    return tuple(
        (one.id, one.sheet.name)
        for one in in_initiative_order(game, game.creatures.values())
        if one.side == boss.side and one.id != boss.id and one.health
        if one.sheet.size in _STAND_INS and distance(game.grid, boss, one) <= TOUCH
    )


@registry.need("has_a_stand_in")
def _has_a_stand_in(case: Case, need: Need, subject: Creature) -> bool:
    return bool(case.game and _stand_ins(case.game, subject))


@registry.special("swap")
def _swap(play: Play, landed: Landed, outcome: Special) -> None:
    options = _stand_ins(play.game, play[landed.target])
    play.push(Swapping(actor=landed.target, doing=landed.doing, options=options))


class Swapping(Choosing, kw_only=True, tag="swapping"):
    """The ally takes the actor's place, and the attack."""

    asks = "Whom does {} pull into the way?"
    may_decline = False

    def take(self, play: Play, picked: str) -> None:
        strike = pending(play, "attacked")
        if isinstance(strike, Strike) and picked in play.game.creatures:
            here, there = play[self.actor].at, play[picked].at
            shift(play, self.actor, there, "placed")
            shift(play, picked, here, "placed")
            strike.actor = picked


@registry.special("fling_back")
def _fling_back(play: Play, landed: Landed, outcome: Special) -> None:
    """If no damage is left, the feature's follow-up goes to an enemy within `amount` feet."""
    doing, wound = landed.doing, pending(play, "taking_damage")
    blow = next((one for one in doing.feature.outcomes if type(one) is FollowUp), None)
    if blow and isinstance(wound, Wound) and all(roll.total <= 0 for roll, _ in wound.harm):
        user = play[doing.user]
        feature = Feature(name=doing.feature.name, save=blow.save, outcomes=blow.outcomes)
        near = enemies_near(play.game, user, user, outcome.amount)
        play.push(NextTarget(actor=user.id, doing=replace(doing, feature=feature), options=near))
