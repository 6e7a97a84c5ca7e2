"""GRAPPLE-1: taking hold of a creature by a contest."""

from rules.combat.aggression import Aggression
from rules.engine.effects import shrugs_off
from rules.engine.looks import Look
from rules.state.footprint import TOUCH, squares
from rules.systems.sightline.contest import contest
from rules.systems.sightline.holds import hold
from rules.systems.sightline.knacks.triggers import answer
from rules.systems.sightline.state import Attempt, Play


class Grapple(Aggression, frozen=True, kw_only=True, tag="grapple"):
    label = "Grapple"
    look = Look("grab", "j", "back")
    about = "Win on Strength to hold a creature next to you: it cannot move, or attack anyone else."
    harmful = True
    rule = "GRAPPLE-1"
    verb = "grabs at"

    def check(self, attempt: Attempt) -> None:
        actor, target = attempt.actor, attempt.target(self.target, TOUCH, self.rule)
        if "grappled" in target.conditions:
            attempt.refuse(
                "invalid_target", f"{attempt.call(target)} is already held.", "GRAPPLE-4"
            )
        attempt.check_touch(squares(attempt.grid, target), TOUCH)
        if len(actor.holding) >= actor.sheet.max_grapples:
            attempt.refuse("already_active", f"{attempt.name} can hold nobody else.", "GRAPPLE-4")
        if target.slipped_free:
            message = (
                f"{attempt.call(target)} has just broken free, and is safe until its next turn."
            )
            attempt.refuse("too_soon", message, "GRAPPLE-3")

    def resolve(self, play: Play, attempt: Attempt) -> tuple[str, ...]:
        target = attempt.creature(self.target).id
        checked = contest(play, self.actor, target, "grapple", self.rule)
        if checked.success and not shrugs_off(play, target, "grappled"):
            hold(play, self.actor, target, checked.roll.total)
            answer(play, self.actor, "overpowers", target)
        return (target,)
