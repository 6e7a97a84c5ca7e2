"""The GM draws regions, arms and reveals them, and gives the word that one waits for."""

from collections.abc import Iterator, Mapping
from math import ceil, floor

from msgspec.structs import replace

from rules.engine.gm_command import GmCommand, find, refusing_faults
from rules.engine.play import Play
from rules.engine.regions import change_region, make_known
from rules.engine.sheets import dice_faults
from rules.events import Overruled, Sprung
from rules.gm.region_steps import RULE, spring
from rules.grid import on_board
from rules.grid.board import Board, Square
from rules.grid.grids import grid_of
from rules.grid.regridding import cell_on, stretch_between, stretched
from rules.reading import ReadingError
from rules.refusal import RefusedError
from rules.state.game import Game
from rules.state.powers import EffectOutcome
from rules.state.regions import MOST_REGION_CELLS, MOST_REGIONS, Region
from rules.state.sheet import Name
from rules.state.sides import PARTY


def region_faults(place: str, region: Region) -> Iterator[tuple[str, str]]:
    """Where it has dice that cannot be rolled, and why."""
    for index, outcome in enumerate(region.outcomes):
        if not isinstance(outcome, EffectOutcome):
            yield from dice_faults(f"{place}.outcomes[{index}].dice", outcome.dice)


def read_regions(board: Board, regions: Mapping[str, Region], place: str) -> dict[str, Region]:
    """Each with its cells in order and on the board, or a `ReadingError` at the first fault."""
    read = {}
    for id, region in regions.items():
        for at, why in region_faults(f"{place}.{id}", region):
            raise ReadingError(why, at)
        cells = tuple(sorted({cell for cell in region.cells if on_board(board, cell)}))
        if not cells:
            raise ReadingError("a region needs a cell that is on the map", f"{place}.{id}.cells")
        read[id] = replace(region, cells=cells)
    return read


def cells_on(game: Game, board: Board, cells: tuple[Square, ...]) -> tuple[Square, ...]:
    """The cells of a board with another grid that lie over the same ground: at least one."""
    old, had = game.board, set(cells)
    by, back = stretch_between(old.grid, board.grid), stretch_between(board.grid, old.grid)
    centres = [stretched(game.grid.centre(cell), by) for cell in cells]
    near = {
        (column, row)
        for x, y in centres
        for column in range(floor(x) - 1, ceil(x) + 1)
        for row in range(floor(y) - 1, ceil(y) + 1)
        if on_board(board, (column, row))
    }
    centre = grid_of(board.grid).centre
    over = sorted(at for at in near if cell_on(old, stretched(centre(at), back)) in had)
    return tuple(over) or (cell_on(board, centres[0]),)


def regions_on(game: Game, board: Board) -> dict[str, Region]:
    """The game's regions on a board with another grid, each over the ground where it truly was."""
    return {
        id: replace(one, cells=cells_on(game, board, one.cells)[:MOST_REGION_CELLS])
        for id, one in game.regions.items()
    }


def _find_region(play: Play, id: str) -> Region:
    if id not in play.game.regions:
        raise RefusedError("invalid_target", "There is no such region on this scene.")
    return play.game.regions[id]


class EditRegions(GmCommand, frozen=True, kw_only=True, tag="edit_regions"):
    """Removes regions, then adds others or replaces them by id.

    One that is replaced keeps its `armed`, `found_by` and `waiting`, which play may have changed.
    """

    put: dict[Name, Region] = {}
    remove: tuple[Name, ...] = ()

    def perform(self, play: Play) -> None:
        regions = {id: one for id, one in play.game.regions.items() if id not in self.remove}
        with refusing_faults():
            put = read_regions(play.game.board, self.put, "put")
        for id, new in put.items():
            old = regions.get(id, new)
            regions[id] = replace(new, armed=old.armed, found_by=old.found_by, waiting=old.waiting)
        if len(regions) > MOST_REGIONS:
            raise RefusedError("bad_command", f"A scene holds at most {MOST_REGIONS} regions.")
        play.game = replace(play.game, regions=regions)
        play.tell(Overruled(what="edits the regions", secret=True))


class GmRegion(GmCommand, frozen=True, kw_only=True, tag="gm_region"):
    """Arms or disarms a region, and shows it to the players' sides or makes it secret again."""

    region: Name
    armed: bool | None = None
    found: bool | None = None

    def perform(self, play: Play) -> None:
        region, deeds = _find_region(play, self.region), []
        if self.armed is not None:
            change_region(play, self.region, armed=self.armed)
            deeds.append("arms" if self.armed else "disarms")
        if self.found is not None:
            if region.shown != "found":
                raise RefusedError("bad_command", f"“{region.name}” is {region.shown} shown.")
            played = {one.side for one in play.game.creatures.values() if one.owner is not None}
            if self.found:
                make_known(play, self.region, {PARTY, *played})
            else:
                change_region(play, self.region, found_by=())
            deeds.append("reveals" if self.found else "hides")
        if not deeds:
            raise RefusedError("bad_command", 'That needs "armed" or "found".')
        play.tell(Overruled(what=f"{' and '.join(deeds)} “{region.name}”", secret=True))


class GmRegionWord(GmCommand, frozen=True, kw_only=True, tag="gm_region_word"):
    """For a creature that waits in a region: the rest of it `happens`, or does not."""

    region: Name
    target: str
    happens: bool

    def perform(self, play: Play) -> None:
        region, creature = _find_region(play, self.region), find(play, self.target)
        if self.target not in region.waiting:
            raise RefusedError("stale", f"{creature.sheet.name} is no longer waiting there.")
        others = tuple(id for id in region.waiting if id != self.target)
        change_region(play, self.region, waiting=others)
        # One that is never shown may do nothing that its player could tell from being let go.
        if not self.happens or region.shown == "never":
            play.tell(Sprung(actor=self.target, what="goes on", name=region.name, rule=RULE))
        if self.happens:
            spring(play, self.target, self.region)
