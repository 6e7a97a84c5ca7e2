"""MOVE-7: dropping Prone, and standing up."""

from rules.combat.feet import check_feet
from rules.engine.action import Action
from rules.engine.effects import afflict, relieve
from rules.engine.looks import Look
from rules.engine.speed import speed
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.speeds import check_has_speed


class DropProne(Action, frozen=True, kw_only=True, tag="drop_prone"):
    label = "Drop prone"
    look = Look("down", "shift+z", "back")
    about = (
        "Attacks from afar have Disadvantage, but so do yours, and those beside you have Advantage."
    )
    rule = "MOVE-7"
    verb = "drops to the ground"
    actions_taken = 0
    may_respond = False

    def check_state(self, attempt: Attempt) -> None:
        attempt.need("move")
        check_has_speed(attempt, "drop", self.rule)

    def check(self, attempt: Attempt) -> None:
        attempt.check_lacks("prone", self.rule)

    def perform(self, play: Play) -> None:
        afflict(play, self.actor, "prone")


class Stand(Action, frozen=True, kw_only=True, tag="stand"):
    label = "Stand up"
    look = Look("up", "z", "timely")
    about = "Get back on your feet, for half your Speed."
    rule = "MOVE-7"
    verb = "stands up"
    actions_taken = 0
    may_respond = False

    def check_state(self, attempt: Attempt) -> None:
        if "prone" not in attempt.actor.conditions:
            attempt.refuse("condition", f"{attempt.name} is already standing.", self.rule)
        attempt.need("move", "stand up")
        check_has_speed(attempt, "rise", self.rule)

    def feet(self, attempt: Attempt) -> int:
        return speed(attempt.options, attempt.actor, "walk") // 2

    def check(self, attempt: Attempt) -> None:
        if not attempt.responding:
            check_feet(attempt, "Standing up", self.feet(attempt), "walk")

    def begin(self, play: Play, attempt: Attempt) -> None:
        if turn := attempt.turn:
            play.change_spent(feet=turn.spent.feet + self.feet(attempt))
        play.tell(self.declaration())
        relieve(play, self.actor, "prone")
