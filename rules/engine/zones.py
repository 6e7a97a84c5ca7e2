"""Zones begin, change and end, and notice who comes into them. Their system says what follows."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from msgspec.structs import replace

from rules.engine.conditions import can
from rules.engine.play import Play
from rules.events import Faded
from rules.grid.board import Square
from rules.sight import known
from rules.state.creature import Creature
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.order import in_initiative_order
from rules.state.zones import MOST_ZONE_CELLS, MOST_ZONES, Zone


def is_in(game: Game, zone: Zone, creature: Creature) -> bool:
    own = squares(game.grid, creature)
    return can(creature, "take up space") and any(cell in zone.cells for cell in own)


def zones_on(game: Game, creature: Creature) -> list[str]:
    """The ids of those that it is in."""
    return [id for id, zone in sorted(game.zones.items()) if is_in(game, zone, creature)]


def creatures_in(game: Game, zone: Zone) -> list[str]:
    inside = (one for one in game.creatures.values() if is_in(game, zone, one))
    return [one.id for one in in_initiative_order(game, inside)]


def add_zone(play: Play, zone: Zone) -> str:
    """Gives its id, which counts nothing but its maker's zones of that name.

    On a full scene, the first of the others makes way.
    """
    if len(play.game.zones) >= MOST_ZONES:
        end_zone(play, min(play.game.zones))
    ids = (f"{zone.source or ''} {zone.name}"[:70] + f" {number}" for number in count(1))
    id = next(each for each in ids if each not in play.game.zones)
    play.game = replace(play.game, zones=play.game.zones | {id: zone})
    play.met += [(who, id, "appears") for who in creatures_in(play.game, zone)]
    return id


def change_zone(play: Play, id: str, **changes: Any) -> None:
    zones = play.game.zones
    if (changed := replace(zones[id], **changes)) != zones[id]:
        play.game = replace(play.game, zones=zones | {id: changed})


def fitted(game: Game, at: Square, cells: Iterable[Square]) -> tuple[Square, ...]:
    """The cells or, if they are too many for a zone, those nearest to `at`."""
    kept = tuple(cells)
    if len(kept) <= MOST_ZONE_CELLS:
        return kept
    return tuple(sorted(kept, key=lambda cell: (game.grid.apart(at, cell), cell))[:MOST_ZONE_CELLS])


def move_zone(play: Play, id: str, at: Square, cells: Iterable[Square]) -> None:
    had = creatures_in(play.game, play.game.zones[id])
    change_zone(play, id, at=at, cells=tuple(sorted(fitted(play.game, at, cells))))
    has = creatures_in(play.game, play.game.zones[id])
    play.met += [(who, id, "reaches") for who in has if who not in had]


def end_zone(play: Play, id: str) -> None:
    game = play.game
    seen_by = {side: () for side in play.sides() if id in known(game, side).zones}
    play.game = replace(game, zones={key: one for key, one in game.zones.items() if key != id})
    play.tell(Faded(name=game.zones[id].name), squares_seen_by=seen_by)


def end_loose_zones(play: Play) -> None:
    """Ends those that nobody upholds any more, or whose bearer has left the board."""
    creatures = play.game.creatures
    for id, zone in sorted(play.game.zones.items()):
        source = creatures.get(zone.source or "")
        is_upheld = source and any(one.name == zone.upheld_by for one in source.effects)
        if (zone.upheld_by and not is_upheld) or (zone.follows and zone.follows not in creatures):
            end_zone(play, id)


def note_step(play: Play, was: Creature) -> None:
    """The creature has moved from where it `was`."""
    game = play.game
    for id in zones_on(game, play[was.id]):
        if game.zones[id].follows != was.id:
            was_inside = is_in(game, game.zones[id], was)
            play.met.append((was.id, id, "moves_within" if was_inside else "enters"))


def forget_the_struck(play: Play) -> None:
    """A new turn begins."""
    for id in play.game.zones:
        change_zone(play, id, struck=())
