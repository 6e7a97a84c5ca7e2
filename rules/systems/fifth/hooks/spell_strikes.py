"""Spells that strike in a way of their own."""

import re

from msgspec.structs import replace

from rules.engine.step import Step
from rules.events import Damaged
from rules.state.footprint import distance
from rules.systems.fifth import registry
from rules.systems.fifth.granted import features_of
from rules.systems.fifth.hooks.spell_effects import say
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Feature, Outcome
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, Kill, Special
from rules.systems.fifth.model.using import Save
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.aiming import at_creatures
from rules.systems.fifth.resolving.attacks import farthest
from rules.systems.fifth.resolving.chances import mean
from rules.systems.fifth.resolving.choosing import NextTarget, enemies_near
from rules.systems.fifth.resolving.using import Use, carry_out
from rules.systems.fifth.spells.shared import SENT_AWAY, three_of_a_kind
from rules.systems.fifth.spells.writing import (
    SELF,
    half,
    harm,
    lasting,
    save,
    whenever,
)

_LEAP_FEET = 30
RAYS: dict[int, tuple[str, Outcome]] = {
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
            whenever("Fading", "source_turn_start", SELF, save("wis"), SENT_AWAY),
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
    if faces[0] not in RAYS:
        faces = [formulas.roll(play, landed.doing, "1d8rr8").total for _ in range(2)]
    colours, fates = zip(*(RAYS[face] for face in faces), strict=True)
    say(play, landed.target, f"is struck by {' and '.join(colours)} light")
    play.push(follow_with(landed.doing, landed.target, *fates, roll=half("dex")))


@registry.special("leap")
def _leap(play: Play, landed: Landed, outcome: Special) -> None:
    """On matching dice, to an enemy that the caster sees and has not yet struck."""
    doing, game = landed.doing, play.game
    told = (seen.event for seen in reversed(play.events))
    roll = next(
        (e.roll for e in told if isinstance(e, Damaged) and e.target == landed.target), None
    )
    faces = [die.value for die in (roll.dice if roll else ()) if die.sides == 8]
    struck = (*doing.spared, landed.target)
    if len(set(faces)) == len(faces) or len(struck) > doing.figures.slot:
        return
    near = enemies_near(game, play[doing.user], play[landed.target], _LEAP_FEET, struck)
    play.push(NextTarget(actor=doing.user, doing=replace(doing, spared=struck), options=near))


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
