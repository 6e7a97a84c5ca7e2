"""ACTION-1: more movement for this turn."""

from rules.engine.looks import Look
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.quick import Quick
from rules.systems.fifth.speeds import check_has_speed


class Dash(Quick, frozen=True, kw_only=True, tag="dash"):
    label = "Dash"
    look = Look("chevrons", "r", "back")
    about = "Move as far again this turn."
    rule = "ACTION-1"
    verb = "dashes"
    order = 10
    needs_combat = True
    may_respond = False

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        check_has_speed(attempt, "Dash", self.rule)

    def perform(self, play: Play) -> None:
        if (combat := play.game.combat) and combat.turn == self.actor:
            play.change_spent(moves=(*combat.spent.moves, 0))
