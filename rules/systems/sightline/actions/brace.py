"""CHARGE-9: setting a weapon against a charge."""

from rules.engine.action import Action
from rules.engine.looks import Look
from rules.engine.marks import mark
from rules.systems.sightline.state import Attempt, Play


class Brace(Action, frozen=True, kw_only=True, tag="brace"):
    label = "Brace"
    look = Look("anchor", "r", "back")
    about = "Until your next turn, strike first at whoever charges you."
    rule = "CHARGE-9"
    verb = "braces"
    needs_combat = True

    def check(self, attempt: Attempt) -> None:
        attempt.check_lacks("braced", self.rule)

    def perform(self, play: Play) -> None:
        mark(play, self.actor, "braced")
