"""ACTION-3."""

from rules.engine.looks import Look
from rules.engine.marks import mark
from rules.engine.speed import can_move
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.quick import Quick


class Dodge(Quick, frozen=True, kw_only=True, tag="dodge"):
    label = "Dodge"
    look = Look("shield", "d", "back")
    about = (
        "Until your next turn, attackers that you see have Disadvantage, and your Dexterity "
        "saves have Advantage."
    )
    rule = "ACTION-3"
    verb = "dodges"
    order = 12
    needs_combat = True

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        if not can_move(attempt.options, attempt.actor):
            attempt.refuse("condition", f"{attempt.name} has no Speed to Dodge with.", self.rule)

    def check(self, attempt: Attempt) -> None:
        attempt.check_lacks("dodging", self.rule)

    def perform(self, play: Play) -> None:
        mark(play, self.actor, "dodging")
