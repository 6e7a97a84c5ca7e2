"""DODGE-1: being harder to hit until the next turn."""

from rules.engine.action import Action
from rules.engine.looks import Look
from rules.engine.marks import mark
from rules.engine.speed import can_move
from rules.systems.sightline.state import Attempt, Play


class Dodge(Action, frozen=True, kw_only=True, tag="dodge"):
    label = "Dodge"
    look = Look("shield", "d")
    about = (
        "Until your next turn, attacks on you have Disadvantage and your "
        "Dexterity saves have Advantage."
    )
    rule = "DODGE-1"
    verb = "dodges"
    needs_combat = True

    def check_state(self, attempt: Attempt) -> None:
        attempt.need("act", "dodge", rule="DODGE-2")
        if not can_move(attempt.options, attempt.actor):
            attempt.refuse("condition", f"{attempt.name} has no speed to dodge with.", "DODGE-2")

    def check(self, attempt: Attempt) -> None:
        attempt.check_lacks("dodging", self.rule)

    def perform(self, play: Play) -> None:
        mark(play, self.actor, "dodging")
