"""What a side is told of regions: the name and the explored cells of each that it knows."""

from collections import defaultdict

from rules import Game
from rules.host import PARTY, Grid, Region, Square, cell_bit, decode, explored, on_board
from vtt.table.projection.memo import LastResult
from vtt.table.projection.shapes import RegionView

_ByChunk = dict[str, list[tuple[int, str, Square]]]


class RegionViews:
    """One audience's. It remembers the last only to be quick."""

    def __init__(self, side: str | None) -> None:
        self._side = side
        self._by_chunk = LastResult(self._known_cells)

    def __call__(self, game: Game) -> tuple[RegionView, ...]:
        by_chunk = self._by_chunk(game.regions, game.grid) if game.regions else None
        if not by_chunk:
            return ()
        mask = explored(game, self._side) if self._side else None
        cells: defaultdict[str, list[Square]] = defaultdict(list)
        for chunk in by_chunk.keys() if mask is None else by_chunk.keys() & mask.keys():
            seen = -1 if mask is None else decode(mask[chunk])
            for bit, id, cell in by_chunk[chunk]:
                if seen >> bit & 1 and on_board(game.board, cell):
                    cells[id].append(cell)
        # With no ids, and sorted, so that nothing tells of the regions that are left out.
        told = sorted((game.regions[id].name, tuple(sorted(own))) for id, own in cells.items())
        return tuple(RegionView(name=name, cells=own) for name, own in told)

    def _known_cells(self, regions: dict[str, Region], grid: Grid) -> _ByChunk:
        by_chunk: _ByChunk = {}
        for id, region in regions.items():
            for cell in region.cells if region.is_known_to(self._side or PARTY) else ():
                chunk, bit = cell_bit(grid, cell)
                by_chunk.setdefault(chunk, []).append((bit, id, cell))
        return by_chunk
