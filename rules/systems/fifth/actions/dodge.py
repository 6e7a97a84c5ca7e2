"""ACTION-3: being harder to hit until the next turn."""

from rules.engine.looks import Look
from rules.engine.marks import mark
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.quick import Quick
from rules.systems.fifth.speeds import check_has_speed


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
        check_has_speed(attempt, "Dodge", self.rule)

    def check(self, attempt: Attempt) -> None:
        attempt.check_lacks("dodging", self.rule)

    def perform(self, play: Play) -> None:
        mark(play, self.actor, "dodging")
