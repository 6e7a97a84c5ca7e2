"""The GM runs the fog."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.gm_command import GmCommand
from rules.engine.play import Play
from rules.events import Overruled
from rules.grid.board import Board, Point
from rules.grid.building import MOST_SQUARES
from rules.refusal import RefusedError
from rules.sight.fog import painting
from rules.sight.fog.masks import Cells, everything, grown
from rules.sight.fog.rooms import room_at
from rules.sight.fog.shapes import brush, polygon
from rules.state.fog import FogMode

MOST_POINTS = 2000


class FogArea(Struct, frozen=True, forbid_unknown_fields=True, tag_field="shape"):
    def cells(self, board: Board) -> Cells:
        raise NotImplementedError


class BrushArea(FogArea, frozen=True, tag="brush"):
    """All within `radius` squares of the line through the points."""

    points: Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MOST_POINTS)]
    radius: Annotated[float, Meta(gt=0, le=MOST_SQUARES)]

    def cells(self, board: Board) -> Cells:
        return brush(board, self.points, self.radius)


class PolygonArea(FogArea, frozen=True, tag="polygon"):
    points: Annotated[tuple[Point, ...], Meta(min_length=3, max_length=MOST_POINTS)]

    def cells(self, board: Board) -> Cells:
        return polygon(board, self.points)


class RoomArea(FogArea, frozen=True, tag="room"):
    """All round the point, as far as the walls and doors."""

    at: Point

    def cells(self, board: Board) -> Cells:
        if not (0 <= self.at[0] <= board.width and 0 <= self.at[1] <= board.height):
            raise RefusedError("invalid_target", "Pick a room on the map.")
        return room_at(board, self.at)


class WholeArea(FogArea, frozen=True, tag="all"):
    def cells(self, board: Board) -> Cells:
        return everything(board.size)


class PaintFog(GmCommand, frozen=True, kw_only=True, tag="paint_fog"):
    """Reveals part of the map to every side, or covers it so that not even sight shows it."""

    reveal: bool
    area: BrushArea | PolygonArea | RoomArea | WholeArea

    def perform(self, play: Play) -> None:
        board = play.game.board
        area = self.area.cells(board)
        if not self.reveal:
            play.game = painting.cover(play.game, area)
        elif isinstance(self.area, RoomArea):
            # The art of a room's walls lies partly outside it.
            play.game = painting.reveal(play.game, area, grown(area, board.size))
        else:
            play.game = painting.reveal(play.game, area, area)
        what = "reveals" if self.reveal else "covers"
        part = "the whole map" if isinstance(self.area, WholeArea) else "part of the map"
        play.tell(Overruled(what=f"{what} {part}", secret=True))


class SetFog(GmCommand, frozen=True, kw_only=True, tag="set_fog"):
    mode: FogMode

    def perform(self, play: Play) -> None:
        play.game = painting.with_mode(play.game, self.mode)
        what = {"sight": "sets fog by sight", "hand": "sets fog by hand", "none": "lifts the fog"}
        play.tell(Overruled(what=what[self.mode], secret=True))


class ResetFog(GmCommand, frozen=True, kw_only=True, tag="reset_fog"):
    """Forgets all that was revealed, covered or explored."""

    def perform(self, play: Play) -> None:
        play.game = painting.afresh(play.game)
        play.tell(Overruled(what="resets the fog", secret=True))
