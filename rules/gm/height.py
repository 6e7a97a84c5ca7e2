"""The GM raises and lowers the ground, and sets a creature's altitude."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.engine.gm_command import GmCommand, find
from rules.engine.play import Play
from rules.events import Overruled
from rules.grid.board import Height, Square
from rules.grid.building import MOST_SQUARES
from rules.grid.heights import with_heights
from rules.state.height import Altitude, check_height_counts


class PaintHeight(GmCommand, frozen=True, kw_only=True, tag="paint_height"):
    """Whoever is there rises or sinks with the ground."""

    squares: Annotated[tuple[Square, ...], Meta(max_length=MOST_SQUARES**2)]
    feet: Height

    def perform(self, play: Play) -> None:
        board = with_heights(play.game.board, dict.fromkeys(self.squares, self.feet))
        play.game = replace(play.game, board=board)
        play.tell(Overruled(what="changes the height of the ground", secret=True))


class GmAltitude(GmCommand, frozen=True, kw_only=True, tag="gm_altitude"):
    """One that cannot fly falls from there."""

    target: str
    to: Altitude

    def perform(self, play: Play) -> None:
        find(play, self.target)
        check_height_counts(play.game.options)
        play.change(self.target, altitude=self.to)
        play.tell(Overruled(target=self.target, what="changes the altitude of"))
        play.system.moved(play, self.target)
