"""HIDE-3: a Perception check for what is hidden."""

from rules.combat.stealth import search
from rules.engine.action import Action
from rules.engine.checks import roll_check, skill
from rules.engine.looks import Look
from rules.systems.sightline.state import Play


class Search(Action, frozen=True, kw_only=True, tag="search"):
    label = "Search"
    look = Look("search", "s", "back")
    about = (
        "Make a Perception check to spot enemies hiding in your line of sight, and traps nearby."
    )
    rule = "HIDE-3"
    verb = "searches"

    def perform(self, play: Play) -> None:
        searcher = play[self.actor]
        roll = roll_check(play, self.actor, "search", [skill(searcher, "perception")])
        search(play, self.actor, roll)
