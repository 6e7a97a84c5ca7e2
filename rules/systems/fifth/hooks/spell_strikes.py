"""Spells that strike in a way of their own, or make a creature do so."""

import re

from msgspec.structs import replace

from rules.combat.way import Way
from rules.engine.conditions import can
from rules.engine.speed import speed
from rules.engine.step import Step
from rules.events import Damaged
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.sight import sees
from rules.state.footprint import distance, distance_to
from rules.state.order import in_initiative_order
from rules.state.sides import hostile
from rules.systems.fifth import registry
from rules.systems.fifth.granted import features_of
from rules.systems.fifth.hooks.spell_effects import say
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Feature, Outcome
from rules.systems.fifth.model.grants import Grant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, Kill, Special
from rules.systems.fifth.model.using import Save
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.aiming import at_creatures
from rules.systems.fifth.resolving.attacks import farthest, melee_attacks
from rules.systems.fifth.resolving.chances import mean
from rules.systems.fifth.resolving.lasting import lay
from rules.systems.fifth.resolving.preparing import declare, prepare
from rules.systems.fifth.resolving.using import Use, carry_out
from rules.systems.fifth.spells.shared import three_of_a_kind
from rules.systems.fifth.spells.writing import (
    ROOTED,
    SELF,
    cannot,
    half,
    harm,
    lasting,
    save,
    whenever,
)

_LEAP_FEET = 30
_COMPASS = ("north", "east", "south", "west")
_RAYS: dict[int, tuple[str, Outcome]] = {
    1: ("red", harm("12d6", "fire")),
    2: ("orange", harm("12d6", "acid")),
    3: ("yellow", harm("12d6", "lightning")),
    4: ("green", harm("12d6", "poison")),
    5: ("blue", harm("12d6", "cold")),
    6: (
        "indigo",
        lasting(
            "restrained",
            whenever("Hardening", "turn_end", SELF, save("con"), *three_of_a_kind("petrified")),
            name="Indigo ray",
        ),
    ),
    7: (
        "violet",
        lasting(
            "blinded",
            whenever("Fading", "source_turn_start", SELF, save("wis")),
            name="Violet ray",
            until="source_end",
        ),
    ),
}


def follow_with(doing: Doing, target: str, *outcomes: Outcome, roll: Save | None = None) -> Step:
    """The step in which more of the same use befalls one creature."""
    doing = at_creatures(doing, (target,))
    feature = replace(doing.feature, attack=None, needs=(), save=roll, outcomes=outcomes)
    return Use(actor=doing.user, doing=replace(doing, feature=feature), phase="begin")


@registry.special("slay_or_harm")
def _slay_or_harm(play: Play, landed: Landed, outcome: Special) -> None:
    """It dies if it has at most `amount` Hit Points, and otherwise takes the damage."""
    dies = play[landed.target].health <= outcome.amount
    fate = Kill() if dies else harm(outcome.dice, outcome.text)
    play.push(follow_with(landed.doing, landed.target, fate))


@registry.special("prismatic_ray")
def _prismatic_ray(play: Play, landed: Landed, outcome: Special) -> None:
    faces = [formulas.roll(play, landed.doing, outcome.dice).total]
    if faces[0] not in _RAYS:
        faces = [formulas.roll(play, landed.doing, "1d8rr8").total for _ in range(2)]
    colours, fates = zip(*(_RAYS[face] for face in faces), strict=True)
    say(play, landed.target, f"is struck by {' and '.join(colours)} light")
    play.push(follow_with(landed.doing, landed.target, *fates, roll=half("dex")))


@registry.special("leap")
def _leap(play: Play, landed: Landed, outcome: Special) -> None:
    """On matching dice, to the nearest enemy that the caster sees and has not yet struck."""
    doing, game = landed.doing, play.game
    told = (seen.event for seen in reversed(play.events))
    roll = next(
        (e.roll for e in told if isinstance(e, Damaged) and e.target == landed.target), None
    )
    faces = [die.value for die in (roll.dice if roll else ()) if die.sides == 8]
    struck = (*doing.spared, landed.target)
    if len(set(faces)) == len(faces) or len(struck) > doing.figures.slot:
        return
    user, last = play[doing.user], play[landed.target]
    near = [
        one
        for one in in_initiative_order(game, game.creatures.values())
        if one.id not in struck and one.health and hostile(user, one)
        if distance(game.grid, last, one) <= _LEAP_FEET and sees(game, user, one)
    ]
    if near:
        onward = min(near, key=lambda one: distance(game.grid, last, one))
        say(play, doing.user, f"sends {doing.feature.name} leaping on")
        doing = replace(doing, targets=(onward.id,), spared=struck)
        play.push(Use(actor=doing.user, doing=doing, phase="begin"))


def _best_weapon(game: Game, user: Creature, target: Creature) -> Feature | None:
    """Of those that reach, the one whose dice do most harm."""

    def worth(weapon: Feature) -> float:
        return sum(mean(_dice_alone(one.dice)) for one in weapon.outcomes if type(one) is Damage)

    away = distance(game.grid, user, target)
    weapons = (one for one, _ in features_of(user) if one.kind == "weapon" and one.attack)
    held = (one for one in weapons if one.attack and "unarmed" not in one.attack.properties)
    return max((one for one in held if away <= farthest(one)), key=worth, default=None)


def _dice_alone(formula: str) -> str:
    return re.split(r"[-+]", formula)[0].strip()


@registry.need("weapon_reaches")
def _weapon_reaches(case: Case, need: Need, subject: Creature) -> bool:
    return bool(case.game and _best_weapon(case.game, case.me, subject))


@registry.special("true_strike")
def _true_strike(play: Play, landed: Landed, outcome: Special) -> None:
    """A weapon's attack, by the casting ability."""
    doing = landed.doing
    weapon = _best_weapon(play.game, play[doing.user], play[landed.target])
    if weapon is None or weapon.attack is None:
        return
    outcomes = list(weapon.outcomes)
    for index, one in enumerate(outcomes):
        if type(one) is Damage:
            kind = "radiant" if doing.figures.choice == "radiant" else one.type
            outcomes[index] = replace(one, dice=f"{_dice_alone(one.dice)}+@mod", type=kind)
            break
    if doing.figures.steps:
        outcomes.append(harm(outcome.dice, "radiant"))
    attack = replace(weapon.attack, bonus=None, ability=None)
    carry_out(
        play, replace(doing, feature=replace(weapon, attack=attack, outcomes=tuple(outcomes)))
    )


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
        say(play, id, f"must wander {_COMPASS[play.dice.roll(4) - 1]} ({face})")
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


@registry.special("flee")
def _flee(play: Play, landed: Landed, outcome: Special) -> None:
    """It spends its Reaction to move as far from the user as its Speed takes it."""
    game, one = play.game, play[landed.target]
    if not (one.has_reaction and can(one, "react") and can(one, "move")):
        return
    path = _way_out(game, one, play[landed.doing.user])
    play.change(one.id, has_reaction=False)
    if path[1:]:
        say(play, one.id, "must run")
        travel = {"step": "travel", "actor": one.id, "path": path, "mode": "walk"}
        play.push(play.system.read_step(travel | {"on_turn": False, "diagonals": 0}))


def _way_out(game: Game, mover: Creature, dread: Creature) -> list[Square]:
    """From where it stands, over open ground that no zone covers, and with no drop."""
    steps = speed(game.options, mover, "walk") // CELL_FEET
    way = Way(game, mover, "walk", [mover.at], steps)
    shunned = {cell for zone in game.zones.values() if zone.does for cell in zone.cells}
    paths, edge = {mover.at: [mover.at]}, [mover.at]
    for _ in range(steps):
        reached = []
        for at in edge:
            for end in game.grid.neighbours(at):
                is_new = end not in paths and end not in shunned
                if is_new and way.step(at, end) == (None, False) and not way.climb(at, end):
                    paths[end] = [*paths[at], end]
                    reached.append(end)
        edge = reached

    def safety(at: Square) -> tuple[int, int, float]:
        return distance_to(game.grid, dread, at), -len(paths[at]), -game.grid.apart(at, mover.at)

    return paths[max(filter(way.has_room, paths), key=safety, default=mover.at)]
