"""A seat that no longer plays owns no creature or character, whatever is undone."""

from collections.abc import Collection

from msgspec.structs import replace

from vtt.table.commands.base import TableCommand
from vtt.table.commands.characters import change_character
from vtt.table.commands.draft import Draft
from vtt.table.state import Scene, Table


class FreeCreatures(TableCommand, frozen=True, kw_only=True):
    """The server's own, once `seat` has been removed or given another role."""

    seat: int

    def run(self, draft: Draft) -> None:
        draft.undoable = False
        _free(draft, {self.seat})


def owns_any(table: Table, seat: int) -> bool:
    in_scenes = any(seat in _owners(scene).values() for scene in table.scenes.values())
    return in_scenes or seat in _players(table).values()


def keep_free(draft: Draft, before: Table) -> None:
    """After an undo or a redo from `before`, frees what it gave back to a seat that has left."""
    played = _players(before)
    given = {seat for key, seat in _players(draft.table).items() if played.get(key) != seat}
    for key, scene in draft.table.scenes.items():
        if scene is not (was := before.scenes.get(key)):
            owned = _owners(was) if was else {}
            given |= {seat for name, seat in _owners(scene).items() if owned.get(name) != seat}
    _free(draft, {seat for seat in given if not _plays(draft, seat)})


def _plays(draft: Draft, seat: int) -> bool:
    participant = draft.lookups.participant(seat)
    return participant is not None and participant.role == "player"


def _owners(scene: Scene) -> dict[str, int]:
    return {key: one.owner for key, one in scene.game.creatures.items() if one.owner is not None}


def _players(table: Table) -> dict[str, int]:
    owners = {key: each.creature.owner for key, each in table.characters.items()}
    return {key: seat for key, seat in owners.items() if seat is not None}


def _free(draft: Draft, seats: Collection[int]) -> None:
    """Not by the rules' `set_owner`: nothing else may change, or older entries would not undo."""
    for key, each in draft.table.characters.items():
        if each.creature.owner in seats:
            change_character(draft, key, creature=replace(each.creature, owner=None))
    for scene in draft.table.scenes.values() if seats else ():
        creatures = scene.game.creatures
        if freed := {k: replace(c, owner=None) for k, c in creatures.items() if c.owner in seats}:
            draft.change_scene(scene, game=replace(scene.game, creatures=creatures | freed))
