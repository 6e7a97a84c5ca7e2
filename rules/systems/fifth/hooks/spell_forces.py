"""Grips, fissures and upward falls, and the beads and globes that are thrown by hand."""

import re

from msgspec.structs import replace

from rules.combat.areas import caught_in
from rules.engine.effects import expire
from rules.engine.falling import FEET_A_DIE, fall_dice, follow_the_ground
from rules.grid import blocks_step, on_board, terrain_at
from rules.grid.heights import with_heights
from rules.state.footprint import TOUCH, distance_to
from rules.state.height import height_at
from rules.state.zones import Zone
from rules.systems.fifth import registry
from rules.systems.fifth.falling import land
from rules.systems.fifth.hooks.spell_effects import count_on, holder_of, say
from rules.systems.fifth.hooks.spell_zones import mark_spot, put_zone
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Repeat
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Special
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.landing import befall
from rules.systems.fifth.resolving.lasting import end_effects, keep, lay, stop_concentrating
from rules.systems.fifth.resolving.using import carry_out
from rules.systems.fifth.resolving.zones import work_of
from rules.systems.fifth.spells.writing import hook, lasting, save

_BEAD, _QUAKE, _FALLING = "Delayed Blast Fireball", "Earthquake", "Falling in"
_DEEPEST = -500
_IN_ICE = lasting(
    "restrained",
    Repeat(at=("action",), check="athletics", save=save("str")),
    name="Trapped in ice",
    rounds=10,
)


@registry.special("let_others_go")
def _let_others_go(play: Play, landed: Landed, outcome: Special) -> None:
    """Ends the user's effect that `text` names on all but the target."""
    key = outcome.text, landed.doing.user
    for id in sorted(play.game.creatures.keys() - {landed.target}):
        end_effects(play, id, lambda one: (one.origin, one.source) == key)


@registry.special("fall_upward")
def _fall_upward(play: Play, landed: Landed, outcome: Special) -> None:
    """To the ceiling that was chosen, which it strikes, or else to a height of `amount`."""
    id, ceiling = landed.target, re.search(r"\d+", landed.doing.figures.choice)
    feet = (int(ceiling[0]) if ceiling else outcome.amount) - play[id].altitude
    if feet > 0:
        befall(play, landed, hook("rise", amount=feet))
    if ceiling and (dice := fall_dice(feet)):
        say(play, id, "strikes the ceiling")
        land(play, id, dice)


@registry.special("count_fissures")
def _count_fissures(play: Play, landed: Landed, outcome: Special) -> None:
    """Of the `amount` uses of the effect that `text` names, only as many as `dice` are left."""
    id, number = landed.target, formulas.roll(play, landed.doing, outcome.dice).total
    for effect in [one for one in play[id].effects if one.name == outcome.text]:
        count_on(play, id, effect, outcome.amount - number)
        say(play, id, f"may open {number} fissure{'s' * (number > 1)}")


@registry.special("falls_in")
def _falls_in(play: Play, landed: Landed, outcome: Special) -> None:
    """Marks it for `open_fissure`, which knows the depth."""
    lay(play, landed, lasting(name=_FALLING, until="this_turn"))


@registry.special("open_fissure")
def _open_fissure(play: Play, landed: Landed, outcome: Special) -> None:
    """The area's ground sinks, as far as the quake reaches."""
    game, user = play.game, landed.doing.user
    feet = FEET_A_DIE * formulas.roll(play, landed.doing, outcome.dice).total
    shaken = {
        at for x in game.zones.values() if (x.source, x.name) == (user, _QUAKE) for at in x.cells
    }
    say(play, user, f"opens a fissure that is {feet} ft deep")
    if game.options.height:
        sunk = {at: max(height_at(game, at) - feet, _DEEPEST) for at in landed.area if at in shaken}
        play.game = replace(play.game, board=with_heights(game.board, sunk))
        follow_the_ground(play, sorted(game.creatures))
    for one in caught_in(game, landed.area):
        if any(effect.name == _FALLING for effect in one.effects):
            end_effects(play, one.id, lambda effect: effect.name == _FALLING)
            land(play, one.id, str(fall_dice(feet)))


def _bead_of(game: Game, caster: str | None) -> tuple[str, Zone] | None:
    zones = sorted(game.zones.items())
    return next((x for x in zones if (x[1].source, x[1].name) == (caster, _BEAD)), None)


@registry.need("beside_the_bead")
def _beside_the_bead(case: Case, need: Need, subject: Creature) -> bool:
    """Anybody's, since the subject's side may not know whose it is."""
    game = case.game
    return game is not None and any(
        zone.name == _BEAD and distance_to(game.grid, subject, zone.at) <= TOUCH
        for zone in game.zones.values()
    )


@registry.special("burst_bead")
def _burst_bead(play: Play, landed: Landed, outcome: Special) -> None:
    if (holder := landed.doing.holder) and holder[1] in play.game.creatures:
        stop_concentrating(play, str(holder[1]))


@registry.special("throw_bead")
def _throw_bead(play: Play, landed: Landed, outcome: Special) -> None:
    """Toward the point. It bursts on the first creature or wall in its way."""
    doing, game = landed.doing, play.game
    bead = _bead_of(game, doing.holder and doing.holder[1])
    if not (bead and doing.square and (work := work_of(bead[1]))):
        return
    at, is_stopped = play[doing.user].at, False
    for step in game.grid.line(at, doing.square):
        if is_stopped := not on_board(game.board, step) or blocks_step(game.board, at, step):
            break
        at = step
        if is_stopped := any(one.id != doing.user for one in caught_in(game, (at,))):
            break
    put_zone(play, bead[0], work, at)
    if is_stopped:
        _burst_bead(play, landed, outcome)


@registry.special("freeze_water")
def _freeze_water(play: Play, landed: Landed, outcome: Special) -> None:
    """If the point is in water, it traps those in water within `amount` feet of it."""
    game, one, at = play.game, play[landed.target], landed.doing.square
    is_wet = at and not one.altitude and {terrain_at(game.board, x) for x in (at, one.at)} == {"w"}
    if at and is_wet and distance_to(game.grid, one, at) <= outcome.amount:
        lay(play, landed, _IN_ICE)


@registry.special("pass_globe")
def _pass_globe(play: Play, landed: Landed, outcome: Special) -> None:
    """To the target. One that is set down is marked, and can no longer be thrown or passed."""
    id, user = landed.target, landed.doing.user
    if (effect := holder_of(play, landed.doing)) is None:
        return
    expire(play, user, effect)
    if id == user:
        timer = tuple(one for one in effect.features if one.trigger)
        keep(
            play,
            id,
            replace(effect, features=(replace(effect.features[0], cost="passive"), *timer)),
        )
        mark_spot(play, id, effect.name, play[id].at, effect.name)
    else:
        keep(play, id, effect)


@registry.special("strain_globe")
def _strain_globe(play: Play, landed: Landed, outcome: Special) -> None:
    """After `amount` turns the effect's first feature goes off where the globe is."""
    id = landed.target
    if (effect := holder_of(play, landed.doing)) is None:
        return
    effect, turns = count_on(play, id, effect, 1)
    if turns >= outcome.amount:
        marks = (x.at for x in play.game.zones.values() if (x.source, x.name) == (id, effect.name))
        burst = Doing(user=id, feature=effect.features[0], figures=effect.figures)
        carry_out(play, replace(burst, square=next(marks, play[id].at), holder=landed.doing.holder))
