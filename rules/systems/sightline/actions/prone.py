"""PRONE-2: dropping Prone, and standing up."""

from rules.engine.action import Action
from rules.engine.looks import Look
from rules.engine.marks import mark, unmark
from rules.systems.sightline.state import Attempt, Play


class DropProne(Action, frozen=True, kw_only=True, tag="drop_prone"):
    label = "Drop prone"
    look = Look("down", "shift+z", "back")
    about = (
        "Shots at you take −{o.prone_ranged_penalty}, but melee attacks have "
        "Advantage, and you crawl."
    )
    rule = "PRONE-2"
    verb = "drops to the ground"
    actions_taken = 0

    def check(self, attempt: Attempt) -> None:
        attempt.check_lacks("prone", self.rule)

    def perform(self, play: Play) -> None:
        mark(play, self.actor, "prone")


class Stand(Action, frozen=True, kw_only=True, tag="stand"):
    label = "Stand up"
    look = Look("up", "z", "timely")
    about = "Get back on your feet."
    rule = "PRONE-2"
    verb = "stands up"
    needs = ("stand up",)

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        if "prone" not in attempt.actor.conditions:
            attempt.refuse("condition", f"{attempt.name} is already standing.", self.rule)

    def perform(self, play: Play) -> None:
        unmark(play, self.actor, "prone")
