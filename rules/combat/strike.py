"""An attack with a weapon, whether it is an Action, ends a charge, or is a reaction."""

from typing import Literal

from rules.combat.attack_roll import LONG_RANGE, roll_attack
from rules.combat.health import damage
from rules.combat.holds import check_free_to_attack
from rules.combat.surprise import Aftermath
from rules.combat.watch import Occasion, watchers
from rules.combat.weapons import pick_weapon, ranges
from rules.conditions import Blow, Effect
from rules.dice import roll_from_sheet
from rules.engine.action import goes_on
from rules.engine.attempt import Attempt
from rules.engine.play import Play
from rules.engine.step import Step
from rules.events import Declared, Edge, Modifier
from rules.state.creature import Creature
from rules.state.footprint import distance, squares
from rules.state.options import Options
from rules.state.sheet import Weapon

Cause = Literal["action", "charge", "opportunity", "brace"]


def check_strike(attempt: Attempt, weapon: Weapon, target: str | None) -> None:
    other = attempt.target(target, ranges(attempt.options, weapon)[1], "ATTACK-1")
    check_free_to_attack(attempt, other)
    if weapon.kind == "melee":
        attempt.check_touch(squares(attempt.options, other), weapon.reach)


def swing(
    options: Options, attacker: Creature, target: Creature, weapon: Weapon, cause: Cause
) -> tuple[Blow, list[Effect]]:
    ranged = weapon.kind == "ranged"
    effects: list[Effect] = [Modifier(weapon.name, weapon.bonus)]
    if cause == "charge":
        effects.append(Edge("advantage", "charging", "CHARGE-1"))
    if ranged and distance(options, attacker, target) > ranges(options, weapon)[0]:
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
            rule="ATTACK-1",
        )
    )
    play.push(*watchers(play.game, Occasion(actor, ("attacks",), target)), strike)


class Strike(Step, kw_only=True):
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
            roll = roll_from_sheet(weapon.damage, play.dice, critical=checked.critical)
            damage(play, self.actor, self.target, roll.total, roll, "ATTACK-2")
            if self.cause == "opportunity":
                for step in play.stack:
                    step.provoked_hit(self.actor, self.target)
        play.push(Aftermath(actor=self.actor, targets=(self.target,)))
