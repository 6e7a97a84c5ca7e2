"""An attack with a weapon, whether it is an Action, ends a charge, or is a reaction."""

from typing import Literal, Protocol, runtime_checkable

from rules.combat.attack_roll import LONG_RANGE, roll_attack
from rules.engine.action import goes_on
from rules.engine.conditions import Factor
from rules.engine.health import damage, roll_damage
from rules.engine.step import Step
from rules.engine.system import Occasion
from rules.events import Declared, Edge, Modifier
from rules.state.footprint import distance, squares
from rules.systems.sightline.holds import check_free_to_attack
from rules.systems.sightline.options import Options
from rules.systems.sightline.overwatch import watchers
from rules.systems.sightline.sheet import Weapon
from rules.systems.sightline.state import Attempt, Blow, Creature, Play
from rules.systems.sightline.surprise import Aftermath
from rules.systems.sightline.weapons import pick_weapon, ranges

Cause = Literal["action", "charge", "opportunity", "brace"]


def check_strike(attempt: Attempt, weapon: Weapon, target: str | None) -> None:
    other = attempt.target(target, ranges(attempt.options, weapon)[1], "ATTACK-1")
    check_free_to_attack(attempt, other)
    if weapon.kind == "melee":
        attempt.check_touch(squares(attempt.grid, other), weapon.reach)


def swing(
    options: Options, attacker: Creature, target: Creature, weapon: Weapon, cause: Cause
) -> tuple[Blow, list[Factor]]:
    ranged = weapon.kind == "ranged"
    effects: list[Factor] = [Modifier(weapon.name, weapon.bonus)]
    if cause == "charge":
        effects.append(Edge("advantage", "charging", "CHARGE-1"))
    if ranged and distance(options.grid, attacker, target) > ranges(options, weapon)[0]:
        effects.append(LONG_RANGE)
    return Blow(options, attacker, target, ranged), effects


def declare_strike(
    play: Play, actor: str, target: str, weapon: Weapon, cause: Cause, *, forced: bool = False
) -> None:
    strike = Strike(actor=actor, target=target, weapon=weapon.name, cause=cause, forced=forced)
    # A charge's target may be long gone, and an attack that is not made sets off no Overwatch.
    if cause == "charge" and not goes_on(play, actor, strike.check, forced=forced):
        return
    play.tell(
        Declared(
            actor=actor,
            target=target,
            action="attack",
            verb="attacks",
            using=weapon.name,
            ranged=weapon.kind == "ranged",
            damage_type=weapon.damage_type,
            rule="ATTACK-1",
        )
    )
    play.push(*watchers(play.game, Occasion(actor, ("attacks",), target)), strike)


@runtime_checkable
class NoticesHits(Protocol):
    def provoked_hit(self, attacker: str, target: str) -> None:
        """An opportunity attack has hit while this step waited."""


class Strike(Step, kw_only=True, tag="strike"):
    target: str
    weapon: str
    cause: Cause
    forced: bool = False

    def check(self, attempt: Attempt) -> None:
        attempt.need("act")
        if self.cause == "charge":
            attempt.need("charge", rule="CHARGE-1")
        check_strike(attempt, pick_weapon(attempt, self.weapon, None, "ATTACK-1"), self.target)

    def run(self, play: Play) -> None:
        if not goes_on(play, self.actor, self.check, forced=self.forced):
            return
        attacker = play[self.actor]
        weapon = next(one for one in attacker.sheet.weapons if one.name == self.weapon)
        blow, effects = swing(play.game.options, attacker, play[self.target], weapon, self.cause)
        checked = roll_attack(play, blow, effects)
        if checked.success:
            parts = [(weapon.damage, weapon.damage_type)]
            harm = roll_damage(play, self.actor, parts, critical=checked.critical)
            damage(play, self.actor, self.target, harm, "ATTACK-2")
            if self.cause == "opportunity":
                for step in play.stack:
                    if isinstance(step, NoticesHits):
                        step.provoked_hit(self.actor, self.target)
        play.push(Aftermath(actor=self.actor, targets=(self.target,)))
