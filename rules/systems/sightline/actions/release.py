"""GRAPPLE-5."""

from rules.engine.action import Targeted
from rules.engine.looks import Look
from rules.refusal import RefusedError
from rules.systems.sightline.holds import free
from rules.systems.sightline.state import Attempt, Play


class Release(Targeted, frozen=True, kw_only=True, tag="release"):
    label = "Let go"
    look = Look("let_go", "shift+j", "timely")
    about = "Release a creature that you are holding."
    rule = "GRAPPLE-5"
    verb = "lets go of"
    actions_taken = 0
    nobody = "You are not holding anybody."

    def check(self, attempt: Attempt) -> None:
        if self.target not in attempt.actor.holding:
            message = (
                f"{attempt.name} is not holding {attempt.call(attempt.creature(self.target))}."
            )
            raise RefusedError("invalid_target", message, self.rule)

    def perform(self, play: Play) -> None:
        free(play, str(self.target))
