"""Noticing that a creature has entered a region. `rules.gm.region_steps` plays out what follows."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rules.caching import cached
from rules.engine.conditions import can
from rules.engine.play import Play
from rules.events import Sprung
from rules.grid.board import Square
from rules.sight import sees_square
from rules.state.creature import Creature
from rules.state.footprint import distance_to, squares
from rules.state.game import Game
from rules.state.height import height_at


def _by_cell(game: Game) -> dict[Square, list[str]]:
    def index() -> dict[Square, list[str]]:
        found: defaultdict[Square, list[str]] = defaultdict(list)
        for id, region in game.regions.items():
            for cell in region.cells:
                found[cell].append(id)
        return found

    return cached(game.board, "regions", index, game.regions)


def _touched(game: Game, creature: Creature, in_the_air: bool) -> set[str]:
    by_cell, is_aloft = _by_cell(game), in_the_air or creature.altitude > 0
    under = {id for cell in squares(game.grid, creature) for id in by_cell.get(cell, ())}
    return {id for id in under if game.regions[id].aloft or not is_aloft}


def note_entry(play: Play, was: Creature, in_the_air: tuple[bool, bool] = (False, False)) -> None:
    """Sets off each region that the creature touches now, and did not as it `was`.

    `in_the_air` is for then and now, where a flight or a leap has no altitude to show for it.
    """
    game = play.game
    if not game.regions or not can(now := play[was.id], "take up space"):
        return
    for id in sorted(_touched(game, now, in_the_air[1]) - _touched(game, was, in_the_air[0])):
        if game.regions[id].armed and game.regions[id].is_for(now):
            play.entered.append((now.id, id))


def is_halted(play: Play, id: str) -> bool:
    """Whether the creature has just entered a region that stops it."""
    return any(who == id and play.game.regions[region].halts for who, region in play.entered)


def is_waiting(game: Game, id: str) -> bool:
    return any(id in region.waiting for region in game.regions.values())


def change_region(play: Play, id: str, **changes: Any) -> None:
    regions = play.game.regions
    if (changed := replace(regions[id], **changes)) != regions[id]:
        play.game = replace(play.game, regions=regions | {id: changed})


def make_known(play: Play, id: str, sides: Iterable[str]) -> None:
    region = play.game.regions[id]
    if region.shown == "found":
        change_region(play, id, found_by=tuple(sorted({*region.found_by, *sides})))


def search_for_regions(play: Play, id: str, total: int, feet: int) -> None:
    """REGION-3: the searcher's side finds those within `feet` whose DC the `total` meets."""
    game, searcher = play.game, play[id]
    for key, region in sorted(game.regions.items(), key=lambda item: item[1].name):
        if region.shown != "found" or region.find_dc is None or region.find_dc > total:
            continue
        if not (searcher.hidden or region.is_known_to(searcher.side)) and any(
            sees_square(game, searcher, cell)
            and distance_to(game.grid, searcher, cell, height_at(game, cell)) <= feet
            for cell in region.cells
        ):
            make_known(play, key, [searcher.side])
            play.tell(Sprung(actor=id, what="finds", name=region.name, rule="REGION-3"))
