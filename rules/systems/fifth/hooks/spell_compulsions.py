"""Spells that make a creature move, drop what it holds, or attack."""

from functools import partial

from msgspec.structs import replace

from rules.engine.action import parse_action, refusal_of
from rules.engine.conditions import can
from rules.engine.judging import judge, take
from rules.engine.step import Step
from rules.engine.zones import end_zone
from rules.state.footprint import TOUCH, distance
from rules.state.order import in_initiative_order
from rules.systems.fifth import registry
from rules.systems.fifth.granted import features_of
from rules.systems.fifth.hooks.spell_effects import say
from rules.systems.fifth.hooks.spell_strikes import follow_with
from rules.systems.fifth.hooks.spell_zones import mark_spot
from rules.systems.fifth.marching import COMPASS, Goal, along, away_from, march, toward
from rules.systems.fifth.model.creature import Attempt, Creature, Effect, Game, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Feature, Lasting
from rules.systems.fifth.model.flags import QUARRY
from rules.systems.fifth.model.grants import Grant
from rules.systems.fifth.model.outcomes import End, Special
from rules.systems.fifth.opportunity import longest_reach
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.attacks import farthest, melee_attacks
from rules.systems.fifth.resolving.lasting import end_everywhere, keep, lay
from rules.systems.fifth.resolving.preparing import declare, prepare
from rules.systems.fifth.resolving.using import carry_out
from rules.systems.fifth.spells.writing import (
    IDLE,
    ROOTED,
    SELF,
    again,
    cannot,
    lasting,
    need,
    whenever,
)
from rules.systems.fifth.srd.source import records
from rules.systems.fifth.weapons import mean_damage

DROPPED, DESTINATION = "Dropped weapon", "The thrall’s destination"
_STAY = lasting(cannot("move"), name="Has had to move", until="this_turn")
_AT_HAND = need("near_zone", of="self", amount=TOUCH)
_PICKING_UP = (
    again("Pick up the weapon", "free", SELF, _AT_HAND, End()),
    whenever(
        "Takes up its weapon",
        "turn_start",
        SELF,
        _AT_HAND,
        need("condition", "frightened", "incapacitated", "Heat Metal", of="self", unless=True),
        End(),
    ),
)


def _master(play: Play, doing: Doing) -> Creature | None:
    """Whoever gave the effect that holds the feature."""
    return play.game.creatures.get((doing.holder and doing.holder[1]) or "")


def _go(play: Play, landed: Landed, goal: Goal, *, dashes: bool = False) -> None:
    """It cannot then walk back."""
    play.push(follow_with(replace(landed.doing, holder=None), landed.target, _STAY))
    march(play, landed.target, goal, dashes=dashes)


@registry.special("flee")
def _flee(play: Play, landed: Landed, outcome: Special) -> None:
    """It spends its Reaction to move as far from the user as its Speed takes it."""
    one = play[landed.target]
    if one.has_reaction and can(one, "react") and can(one, "move"):
        play.change(one.id, has_reaction=False)
        say(play, one.id, "must run")
        march(play, one.id, away_from(play.game, play[landed.doing.user]))


@registry.special("run_away")
def _run_away(play: Play, landed: Landed, outcome: Special) -> None:
    """On its turn, and with a Dash if it can take one and there is no `text`."""
    if master := _master(play, landed.doing):
        _go(play, landed, away_from(play.game, master), dashes=not outcome.text)


def _up_to(game: Game, mover: Creature, other: Creature, feet: int) -> Goal:
    return toward(game, mover, lambda at: distance(game.grid, other, mover, at) - feet)


@registry.special("approach")
def _approach(play: Play, landed: Landed, outcome: Special) -> None:
    if master := _master(play, landed.doing):
        goal = _up_to(play.game, play[landed.target], master, TOUCH)
        _go(play, landed, goal, dashes=not outcome.text)


@registry.special("march")
def _march(play: Play, landed: Landed, outcome: Special) -> None:
    """Toward the point of the compass that was chosen."""
    if (point := landed.doing.figures.choice.lower()) in COMPASS:
        _go(play, landed, along(play.game, play[landed.target], point))


@registry.special("on_each_held")
def _on_each_held(play: Play, landed: Landed, outcome: Special) -> None:
    """The feature's later outcomes, which wait for a miss, befall all whom its spell holds."""
    doing = landed.doing
    key, held = (doing.holder and doing.holder[0], doing.user), doing.feature.outcomes[1:]
    for one in in_initiative_order(play.game, play.game.creatures.values()):
        if one.id != doing.user and any((x.origin, x.source) == key for x in one.effects):
            play.push(follow_with(doing, one.id, *(replace(x, when="hit") for x in held)))


@registry.special("drop_weapon")
def _drop_weapon(play: Play, landed: Landed, outcome: Special) -> None:
    """The first that it has. It lies there until its owner comes for it.

    With an `amount`, it first flies up to so many feet toward the user.
    """
    one, known = play[landed.target], records("weapons")
    attacks = (x for x in one.sheet.features if x.attack and "unarmed" not in x.attack.properties)
    weapon = next((x for x in attacks if x.kind == "weapon" or x.name in known), None)
    if weapon is None or any(effect.name == DROPPED for effect in one.effects):
        return
    say(play, one.id, f"drops its {weapon.name}")
    grips = (x.name for x in one.sheet.features if x.attack and x.name.startswith(weapon.name))
    ban = cannot(*(f"use {name}"[:80] for name in grips))
    own = Doing(user=one.id, feature=Feature(name=DROPPED))
    lay(play, Landed(own, one.id), lasting(ban, *_PICKING_UP, until="rest"))
    flight = (one.at, *play.game.grid.line(one.at, play[landed.doing.user].at))
    ends = [at for at in flight if play.game.grid.feet(one.at, at) <= outcome.amount]
    mark_spot(play, one.id, DROPPED, ends[-1], DROPPED)


@registry.special("confuse")
def _confuse(play: Play, landed: Landed, outcome: Special) -> None:
    id, game = landed.target, play.game
    face = formulas.roll(play, landed.doing, outcome.dice).total
    if face >= 9:
        say(play, id, f"has a clear head for this turn ({face})")
        return
    bans: tuple[Grant, ...] = (cannot("take an action"), *([ROOTED] if face > 1 else []))
    lay(play, landed, lasting(*bans, name="Bewildered", until="this_turn"))
    if face == 1:
        point = list(COMPASS)[
            2 * (formulas.roll(play, landed.doing, outcome.text).total - 1) % len(COMPASS)
        ]
        say(play, id, f"wanders {point} ({face})")
        _go(play, landed, along(game, play[id], point))
        return
    attack = next(iter(melee_attacks(play[id])), None) if face >= 7 else None
    reach = attack.feature.attack.reach if attack and attack.feature.attack else -1
    near = [
        one.id
        for one in in_initiative_order(game, game.creatures.values())
        if one.id != id and one.health and distance(game.grid, play[id], one) <= reach
    ]
    say(play, id, f"{'lashes out' if near else 'stands bewildered'} ({face})")
    if attack and near:
        victim = near[play.dice.roll(len(near)) - 1] if near[1:] else near[0]
        doing = replace(prepare(play[id], attack), targets=(victim,))
        declare(play, doing)
        carry_out(play, doing)


@registry.special("order")
def _order(play: Play, landed: Landed, outcome: Special) -> None:
    """In place of the last: to attack the target, to go to the point, or with neither, nothing."""
    doing = landed.doing
    end_everywhere(play, lambda x: x.source == doing.user and x.name in (QUARRY, DESTINATION))
    if doing.square:
        lay(play, landed, Lasting(name=DESTINATION))
        for id, zone in sorted(play.game.zones.items()):
            if (zone.source, zone.name) == (doing.user, DESTINATION):
                end_zone(play, id)
        mark_spot(play, doing.user, DESTINATION, doing.square, DESTINATION)
    elif doing.targets:
        lay(play, landed, Lasting(name=QUARRY))


@registry.special("obey")
def _obey(play: Play, landed: Landed, outcome: Special) -> None:
    game, thrall, master = play.game, play[landed.target], _master(play, landed.doing)
    if master is None or not can(thrall, "act"):
        return
    for zone in game.zones.values():
        if (zone.source, zone.name) == (master.id, DESTINATION):
            goal = toward(game, thrall, partial(game.grid.feet, zone.at))
            lay(play, landed, lasting(cannot("attack", "cast"), name="Obeying", until="this_turn"))
            _go(play, landed, goal, dashes=True)
    for one in game.creatures.values():
        is_marked = any((x.name, x.source) == (QUARRY, master.id) for x in one.effects)
        if is_marked and one.health and one.id != thrall.id:
            reach = longest_reach(thrall) or max(map(farthest, _attacks_of(thrall)), default=TOUCH)
            play.push(Assault(actor=thrall.id, victim=one.id))
            _go(play, landed, _up_to(game, thrall, one, reach))


def _attacks_of(creature: Creature) -> list[Feature]:
    """Those of its Attack action that spend nothing, the hardest first."""
    free = (x for x, _ in features_of(creature) if x.attack and not (x.pool or x.own_pool()))
    return sorted((x for x in free if x.cost == "attack"), key=mean_damage, reverse=True)


class Assault(Step, kw_only=True, tag="assault"):
    """The actor makes every attack on the victim that one action allows, and does no more."""

    victim: str

    def run(self, play: Play) -> None:
        attempt = Attempt(play.game, play[self.actor])
        is_standing = self.victim in play.game.creatures and play[self.victim].health
        for feature in _attacks_of(attempt.actor) if is_standing else ():
            blow = parse_action(
                {"type": "attack", "weapon": feature.name, "target": self.victim}, attempt.actor
            )
            if refusal_of(judge, attempt, blow) is None:
                play.push(self)
                take(play, attempt, blow)
                return
        keep(play, self.actor, Effect(name="Has obeyed", lasts="this_turn", grants=(IDLE,)))
