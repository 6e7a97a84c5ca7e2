"""The outcomes that give effects, end them, and lead to further rolls."""

from msgspec.structs import replace

from rules.combat.areas import caught_in, emanation, show_area
from rules.engine.conditions import can
from rules.engine.effects import relieve
from rules.engine.pools import left_in, pools_of, set_pool
from rules.state.footprint import squares
from rules.systems.fifth import registry
from rules.systems.fifth.granted import feature_named
from rules.systems.fifth.model.creature import Effect, Play
from rules.systems.fifth.model.doing import Landed
from rules.systems.fifth.model.feature import FollowUp, Lasting
from rules.systems.fifth.model.flags import effect_with
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.outcomes import Alter, End, Refill, Special
from rules.systems.fifth.model.outcomes import Use as UseAnother
from rules.systems.fifth.model.terms import CHOSEN
from rules.systems.fifth.registry import befalls
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.aiming import at_creatures
from rules.systems.fifth.resolving.lasting import end_effects, lay
from rules.systems.fifth.resolving.phased import pending
from rules.systems.fifth.resolving.preparing import damage_type_of, declare, prepare
from rules.systems.fifth.resolving.saves import roll_save
from rules.systems.fifth.resolving.using import Use

befalls(Lasting)(lay)


@befalls(FollowUp)
def _follow_up(play: Play, landed: Landed, outcome: FollowUp) -> None:
    doing, game = landed.doing, play.game
    caught = [play[landed.target]]
    if outcome.burst:
        area = emanation(game, squares(game.grid, caught[0]), outcome.burst)
        look = "sphere", damage_type_of(outcome, doing.figures.choice)
        show_area(play, doing.user, doing.feature.name, area, "SPELL-2", *look)
        # One that spreads from its user spares it.
        caught = [x for x in caught_in(game, area) if not x.id == doing.user == landed.target]
    feature = replace(
        doing.feature,
        aim=replace(doing.feature.aim, repeats=False),
        needs=(),
        attack=None,
        save=outcome.save,
        outcomes=outcome.outcomes,
    )
    if living := tuple(one.id for one in caught if can(one, "take up space")):
        rider = at_creatures(replace(doing, feature=feature), living)
        play.push(Use(actor=doing.user, doing=rider, phase="begin"))


@befalls(UseAnother)
def _use(play: Play, landed: Landed, outcome: UseAnother) -> None:
    """Features that use each other are stopped at the first that comes round again."""
    user = play[landed.doing.user]
    held = feature_named(user, outcome.feature)
    under_way = (one.doing.feature for one in play.stack if isinstance(one, Use))
    if held is None or any(one.name == held.feature.name for one in under_way):
        return
    square = landed.doing.square or play[landed.target].at
    targets = (landed.target,) if held.feature.aim.at == "creatures" else ()
    doing = replace(prepare(user, held), targets=targets, square=square, corner=landed.doing.corner)
    declare(play, doing)
    play.push(Use(actor=user.id, doing=doing))


@befalls(End)
def _end(play: Play, landed: Landed, outcome: End) -> None:
    doing, id = landed.doing, landed.target
    if not (outcome.names or outcome.spells_up_to):
        end_effects(play, doing.user, lambda one: (one.origin, one.source) == doing.holder)
        return
    names = {(doing.figures.choice if one == CHOSEN else one).casefold() for one in outcome.names}
    stubborn = effect_with(play[id], Flag(name="stubborn_poison")) if "poisoned" in names else None
    if stubborn and not roll_save(play, id, "con", stubborn.figures.dc, stubborn.source):
        names.remove("poisoned")
    top = outcome.spells_up_to + doing.figures.steps if outcome.spells_up_to else -1

    def is_due(one: Effect) -> bool:
        is_weak = one.figures.spell and one.figures.slot <= top and not one.concentration
        return is_weak or not names.isdisjoint((one.name.casefold(), one.origin.casefold()))

    end_effects(play, id, is_due)
    for name in sorted(names & play[id].conditions):
        relieve(play, id, name)


@befalls(Refill)
def _refill(play: Play, landed: Landed, outcome: Refill) -> None:
    id = landed.target
    if pool := pools_of(play[id]).get(outcome.pool):
        more = formulas.roll(play, landed.doing, outcome.amount).total if outcome.amount else None
        set_pool(
            play, id, pool.name, pool.most if more is None else left_in(play[id], pool.name) + more
        )


@befalls(Alter)
def _alter(play: Play, landed: Landed, outcome: Alter) -> None:
    trigger = landed.doing.feature.trigger
    if trigger and (waiting := pending(play, trigger.on)):
        waiting.alter(play, landed.doing, outcome)


@befalls(Special)
def _special(play: Play, landed: Landed, outcome: Special) -> None:
    if code := registry.special.get(outcome.hook):
        code(play, landed, outcome)
