"""HIDE-3."""

from rules.combat.stealth import find_hiders
from rules.engine.looks import Look
from rules.events import Checked
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.quick import Quick


class Search(Quick, frozen=True, kw_only=True, tag="search"):
    label = "Search"
    look = Look("search", "s", "back")
    about = (
        "Make a Perception check to find enemies hiding in your line of sight, and traps nearby."
    )
    rule = "HIDE-3"
    verb = "searches"

    def perform(self, play: Play) -> None:
        roll = play.system.roll_ability(play, self.actor, "check", "perception")
        play.tell(Checked(actor=self.actor, purpose="search", roll=roll, rule=self.rule))
        find_hiders(play, self.actor, roll.total)
