"""ACTION-2: moving without provoking Opportunity Attacks."""

from rules.engine.looks import Look
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.opportunity import DISENGAGED
from rules.systems.fifth.quick import Quick


class Disengage(Quick, frozen=True, kw_only=True, tag="disengage"):
    label = "Disengage"
    look = Look("unlink", "shift+d", "back")
    about = "For the rest of this turn, your moves provoke no Opportunity Attacks."
    rule = "ACTION-2"
    verb = "disengages"
    order = 11
    needs_combat = True
    may_respond = False

    def check(self, attempt: Attempt) -> None:
        if attempt.turn and DISENGAGED in attempt.turn.spent.notes:
            attempt.refuse("already_active", f"{attempt.name} has already disengaged.", self.rule)

    def perform(self, play: Play) -> None:
        if (combat := play.game.combat) and combat.turn == self.actor:
            play.change_spent(notes=(*combat.spent.notes, DISENGAGED))
