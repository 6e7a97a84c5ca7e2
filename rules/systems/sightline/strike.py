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
from rules.systems.sightline.knacks.circumstances import Case
from rules.systems.sightline.knacks.numbers import attack_factors, in_force
from rules.systems.sightline.knacks.triggers import announce, due, set_off
from rules.systems.sightline.overwatch import watchers
from rules.systems.sightline.sheet import Weapon
from rules.systems.sightline.state import Attempt, Blow, Creature, Game, Play
from rules.systems.sightline.surprise import Aftermath
from rules.systems.sightline.weapons import pick_weapon, ranges

Cause = Literal["action", "charge", "opportunity", "brace", "overwatch"]


def check_strike(attempt: Attempt, weapon: Weapon, target: str | None) -> None:
    other = attempt.target(target, ranges(attempt.options, weapon)[1], "ATTACK-1")
    check_free_to_attack(attempt, other)
    if weapon.kind == "melee":
        attempt.check_touch(squares(attempt.grid, other), weapon.reach)


def swing(
    game: Game, attacker: Creature, target: Creature, weapon: Weapon, cause: Cause
) -> tuple[Blow, list[Factor]]:
    options, ranged = game.options, weapon.kind == "ranged"
    effects: list[Factor] = [Modifier(weapon.name, weapon.bonus)]
    if cause == "charge":
        effects.append(Edge("advantage", "charging", "CHARGE-1"))
    if ranged and distance(options.grid, attacker, target) > ranges(options, weapon)[0]:
        effects.append(LONG_RANGE)
    effects += attack_factors(Case(game, attacker, target, (weapon.kind, cause)))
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
        case = Case(play.game, attacker, play[self.target], (weapon.kind, self.cause))
        checked = roll_attack(
            play, *swing(play.game, attacker, play[self.target], weapon, self.cause)
        )
        if checked.success:
            self._land(play, case, weapon, critical=checked.critical)
        met = Case(play.game, play[self.target], play[self.actor], case.blow)
        set_off(play, self.target, due(met, "struck" if checked.success else "missed"), self.actor)
        play.push(Aftermath(actor=self.actor, targets=(self.target,)))

    def _land(self, play: Play, case: Case, weapon: Weapon, *, critical: bool) -> None:
        parts, was_up = [(weapon.damage, weapon.damage_type)], play[self.target].health > 0
        for knack in in_force(case):
            if knack.damage:
                parts.append((knack.damage, knack.damage_type or weapon.damage_type))
                # One that also has a trigger is announced once, as that is played.
                if knack.on != "hit":
                    announce(play, self.actor, knack)
        harm = roll_damage(play, self.actor, parts, critical=critical)
        damage(play, self.actor, self.target, harm, "ATTACK-2")
        set_off(play, self.actor, due(case, "hit"), self.target)
        if was_up and not play[self.target].health:
            set_off(play, self.actor, due(case, "fells"), self.target)
        if self.cause == "opportunity":
            for step in play.stack:
                if isinstance(step, NoticesHits):
                    step.provoked_hit(self.actor, self.target)
