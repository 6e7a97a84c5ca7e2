"""TURN-3: ending a turn."""

from rules.engine.action import Action
from rules.engine.attempt import Attempt
from rules.engine.play import Play
from rules.engine.turns import next_turn
from rules.refusal import RefusedError


class EndTurn(Action, frozen=True, kw_only=True, tag="end_turn"):
    label = "End turn"
    about = "Pass the turn on. Whatever is left of it is lost."
    rule = "TURN-3"
    actions_taken = 0
    order = 99
    may_respond = False

    def check_moment(self, attempt: Attempt) -> None:
        super().check_moment(attempt)
        if not attempt.game.combat:
            raise RefusedError("not_in_combat", "There are no turns outside combat.", "TURN-4")

    def check_state(self, attempt: Attempt) -> None:
        """Even the dead can end their turn."""

    def begin(self, play: Play, attempt: Attempt) -> None:
        next_turn(play)
