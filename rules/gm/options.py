"""The GM changes the campaign's options, in mid-fight if need be."""

from typing import Any

from msgspec.structs import replace

from rules.combat.places import make_room
from rules.engine.gm_command import GmCommand, refusing_faults
from rules.engine.options import read_options
from rules.engine.play import Play
from rules.state.footprint import span
from rules.state.order import in_initiative_order


class SetOptions(GmCommand, frozen=True, kw_only=True, tag="set_options"):
    options: dict[str, Any]

    def perform(self, play: Play) -> None:
        with refusing_faults():
            options = read_options(play.system, self.options)
        before, grid = play.game.options, play.game.grid
        if options == before:
            return
        drawn = play.game.drawn if options.deck == before.deck else ()
        play.game = replace(play.game, options=options, drawn=drawn)
        for creature in in_initiative_order(play.game, play.game.creatures.values()):
            if span(play.game.grid, creature) != span(grid, creature):
                make_room(play, creature.id)
