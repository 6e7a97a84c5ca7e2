"""The GM removes a zone. Zones are also read from scenarios, and moved onto another grid."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.engine.gm_command import GmCommand
from rules.engine.play import Play
from rules.engine.system import System
from rules.engine.zones import end_zone
from rules.gm.regions import cells_on
from rules.grid import on_board
from rules.grid.board import Board
from rules.reading import ReadingError
from rules.refusal import RefusedError
from rules.state.game import Game
from rules.state.sheet import Name
from rules.state.zones import MOST_ZONE_CELLS, Zone


class RemoveZone(GmCommand, frozen=True, kw_only=True, tag="remove_zone"):
    zone: Name

    def perform(self, play: Play) -> None:
        if self.zone not in play.game.zones:
            raise RefusedError("stale", "That area is no longer on this scene.")
        end_zone(play, self.zone)


def read_zones(
    system: System, board: Board, zones: Mapping[str, Zone], place: str
) -> dict[str, Zone]:
    """Each with its cells in order and on the board, or a `ReadingError` at the first fault."""
    read = {}
    for id, zone in zones.items():
        cells = tuple(sorted({cell for cell in zone.cells if on_board(board, cell)}))
        if not cells or not on_board(board, zone.at):
            raise ReadingError("a zone needs to be on the map", f"{place}.{id}")
        system.check_zone(zone, f"{place}.{id}.does")
        read[id] = replace(zone, cells=cells)
    return read


def regridded_zones(game: Game, board: Board) -> dict[str, Zone]:
    """The game's zones on a board with another grid, each over the ground where it truly was."""
    return {
        id: replace(
            zone,
            cells=cells_on(game, board, zone.cells)[:MOST_ZONE_CELLS],
            at=cells_on(game, board, (zone.at,))[0],
        )
        for id, zone in game.zones.items()
    }
