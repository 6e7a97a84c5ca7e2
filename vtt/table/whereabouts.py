"""Which scene each player is in while the party is split, and the table as it is from there.

A `seat` here may also be `SPECTATORS`, or None for anybody who follows the scene shown.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.host import PARTY, Creature
from vtt.table.state import LastMove, Scene, Split, Table

SPECTATORS = 0
"""Stands for a seat, so that spectators are followed from scene to scene as a player is."""
_WHOLE = Split()


def scene_apart(table: Table, seat: int | None) -> str | None:
    """The id of the scene where the seat is; None if it follows the one shown."""
    place = None if seat is None else table.split.places.get(seat)
    return place.scene if place else None


def scene_of(table: Table, seat: int | None) -> Scene | None:
    return table.scene(scene_apart(table, seat))


def is_apart(table: Table, scene: str | None) -> bool:
    return any(group.scene == scene for group in table.split.groups)


def is_involved(table: Table, seat: int | None) -> bool:
    """Whether the seat's view can differ from that of others of its side."""
    groups = table.split.groups
    if not groups and not table.split.places:
        return False
    return scene_apart(table, seat) is not None or any(seat in each.seats for each in groups)


def creatures_of(scene: Scene | None, seat: int | None) -> Iterator[Creature]:
    """Those that the seat plays there, but for any that the GM has hidden."""
    creatures = scene.game.creatures.values() if scene and seat is not None else ()
    return (one for one in creatures if one.owner == seat and not one.hidden)


def open_to(table: Table, seat: int | None) -> list[str | None]:
    """The scenes that the seat may be in. None is the one shown, and comes first.

    That one is closed to a player whose living creatures are all elsewhere.
    """
    if seat == SPECTATORS:
        return [None, *(group.scene for group in table.split.groups)]
    apart = [group.scene for group in table.split.groups if seat in group.seats]
    lives_apart = any(
        one.owner == seat and "dead" not in one.conditions
        for scene in apart
        for one in table.scenes[scene].game.creatures.values()
    )
    closed = lives_apart and not any(creatures_of(table.scene(), seat))
    return [*apart] if closed else [None, *apart]


def looking_otherwise(table: Table, scene: str | None) -> tuple[int, ...]:
    """For the scene shown, the seats that are elsewhere. For any other, those that are in it."""
    apart = ((seat, place.scene) for seat, place in table.split.places.items() if place.scene)
    return tuple(sorted(seat for seat, at in apart if (at == scene) != (scene == table.shown)))


def turn_ends_in(table: Table, scene: str) -> float | None:
    return table.turn_ends if scene == table.shown else table.split.turn_ends.get(scene)


def last_moves_in(table: Table, scene: str) -> dict[str, LastMove]:
    return table.last_moves if scene == table.shown else table.split.last_moves.get(scene, {})


def as_if_shown(table: Table, scene: str | None) -> Table:
    """A table with no split, on which this scene is shown. None leaves that as it is."""
    if scene is None:
        return table if table.split == _WHOLE else replace(table, split=_WHOLE)
    ends, moves = turn_ends_in(table, scene), last_moves_in(table, scene)
    return replace(table, shown=scene, turn_ends=ends, last_moves=moves, split=_WHOLE)


def seen_by(table: Table, seat: int | None) -> Table:
    """With the seat's scene shown. For a scene apart, `showing` counts the seat's visits down."""
    scene = scene_apart(table, seat)
    if seat is None or scene is None:
        return as_if_shown(table, None)
    return replace(as_if_shown(table, scene), showing=-table.split.places[seat].visit)


def heroes_in(scene: Scene) -> list[Creature]:
    """The living creatures that are of the party or have a player."""
    return [
        one
        for one in scene.game.creatures.values()
        if (one.side == PARTY or one.owner is not None) and "dead" not in one.conditions
    ]
