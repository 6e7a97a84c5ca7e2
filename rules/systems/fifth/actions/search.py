"""HIDE-3: a Perception check for what is hidden."""

from rules.combat.areas import emanation
from rules.combat.stealth import search
from rules.engine.looks import Look
from rules.engine.zones import change_zone
from rules.state.footprint import squares
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.quick import Quick
from rules.systems.fifth.resolving.zones import work_of

_NEARBY = 30
"""In feet: how far off a hidden zone, such as a glyph, can be found."""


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
        search(play, self.actor, roll)
        for id, zone in sorted(play.game.zones.items()):
            work = work_of(zone) if zone.secret and zone.side != play[self.actor].side else None
            is_near = work and not set(zone.cells).isdisjoint(
                emanation(play.game, squares(play.game.grid, play[self.actor]), _NEARBY)
            )
            if work and is_near and roll.total >= work.doing.figures.dc:
                change_zone(play, id, secret=False)
