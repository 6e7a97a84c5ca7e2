"""Keeps each player, and the spectators, in a scene that is open to them."""

from typing import Any

from msgspec.structs import replace

from vtt.table.commands.base import within_limit
from vtt.table.commands.draft import Draft
from vtt.table.happenings import Announced
from vtt.table.state import Group, Place, Table
from vtt.table.whereabouts import creatures_of, open_to, scene_apart

SCENE_CHANGES = "The scene changes."
"""Stored logs are searched for it, so it cannot be reworded."""
MOST_SCENES_APART = 16
"""A tuple no longer than this is stored whole, so any entry may change `groups` and still undo."""


def change_split(draft: Draft, **fields: Any) -> None:
    if (split := replace(draft.table.split, **fields)) != draft.table.split:
        draft.change(split=split)


def admit(draft: Draft, scene: str, seats: set[int]) -> None:
    """Opens a scene other than the one shown to these players."""
    groups = {group.scene: set(group.seats) for group in draft.table.split.groups}
    groups[scene] = groups.get(scene, set()) | seats
    within_limit(len(groups), MOST_SCENES_APART, "scenes with players, besides the one shown")
    _keep(draft, groups)


def turn(draft: Draft, seat: int, scene: str | None) -> None:
    """Puts the seat in a scene apart, or with None in the one shown, and tells it so."""
    places = draft.table.split.places
    was = places.get(seat, Place())
    if was.scene == scene:
        return
    place = Place(scene=scene, visit=was.visit + 1, since=draft.seq)
    change_split(draft, places=places | {seat: place})
    if was.scene != (scene or draft.table.shown):
        draft.happenings.append(Announced.to_seats((seat,), SCENE_CHANGES))


def follow_creatures(draft: Draft, before: Table) -> None:
    """A scene apart opens to whoever has gained a creature in it since `before`, and closes to
    whoever has none left there. Anybody whose scene has closed goes to another."""
    table = draft.table
    if not table.split.groups and not table.split.places:
        return
    groups = {}
    for group in table.split.groups:
        if group.scene != table.shown and (scene := table.scene(group.scene)):
            owners = {one.owner for one in scene.game.creatures.values() if one.owner is not None}
            was = before.scenes.get(group.scene, scene)
            groups[group.scene] = {
                seat
                for seat in owners
                if seat in group.seats
                or {one.id for one in creatures_of(scene, seat)}
                - {one.id for one in creatures_of(was, seat)}
            }
    _keep(draft, groups)
    for seat in sorted(set(table.split.places).union(*groups.values())):
        scenes = open_to(draft.table, seat)
        if scene_apart(draft.table, seat) not in scenes:
            turn(draft, seat, scenes[0])


def gather(draft: Draft) -> None:
    """Everybody follows the scene shown again. Their creatures stay where they are."""
    change_split(draft, groups=())
    follow_creatures(draft, draft.table)


def _keep(draft: Draft, groups: dict[str, set[int]]) -> None:
    kept = (Group(scene, tuple(sorted(seats))) for scene, seats in groups.items() if seats)
    change_split(draft, groups=tuple(kept))
