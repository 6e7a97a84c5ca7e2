"""HIDE-3."""

from rules.engine.action import Action
from rules.engine.checks import roll_check, skill
from rules.engine.looks import Look
from rules.engine.marks import unmark
from rules.engine.regions import search_for_regions
from rules.events import Checked
from rules.sight import has_line_to
from rules.sight.facing import facing
from rules.state.order import in_initiative_order
from rules.state.sides import hostile
from rules.systems.sightline.state import Play

SEARCH_FEET = 30


class Search(Action, frozen=True, kw_only=True, tag="search"):
    label = "Search"
    look = Look("search", "s", "back")
    about = (
        "Make a Perception check to spot enemies hiding in your line of sight, and traps nearby."
    )
    rule = "HIDE-3"
    verb = "searches"

    def perform(self, play: Play) -> None:
        game, searcher = play.game, play[self.actor]
        roll = roll_check(play, self.actor, "search", [skill(searcher, "perception")])
        play.tell(Checked(actor=self.actor, purpose="search", roll=roll, rule=self.rule))
        found = (
            one
            for one in facing(game, searcher, game.creatures.values())
            if "stealth" in one.conditions
            and one.stealth <= roll.total
            and hostile(searcher, one)
            and has_line_to(game, searcher, one)
        )
        for one in in_initiative_order(game, found):
            unmark(play, one.id, "stealth")
        search_for_regions(play, self.actor, roll.total, SEARCH_FEET)
