"""Adding, copying, changing and deleting scenes."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from rules import Game
from rules.host import Name, RefusedError, system_of
from vtt.site.limits import NAME_LENGTH
from vtt.table.commands.base import Id, TableCommand, new_scene_id
from vtt.table.commands.draft import Draft
from vtt.table.commands.showing import show
from vtt.table.state import Scene, Table

_COPY = " (copy)"
SceneId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,80}$(?!\n)")]
"""It goes into the paths of the scene's routes."""


class AddScene(TableCommand, frozen=True, kw_only=True):
    """Sent by the upload routes, never by a client, so it has no tag."""

    scene: Scene

    def run(self, draft: Draft) -> None:
        scene, table = self.scene, draft.table
        if scene.game.system != table.system:
            scene = replace(scene, game=_for_the_campaign(scene.game, table))
        draft.change_scene(scene, serial=len(table.scenes))
        if scene.game.options != table.options:
            options = msgspec.to_builtins(table.options)
            draft.arrange({"type": "set_options", "options": options}, scene.id)
        draft.announce(f"The GM adds the scene “{scene.name}”.", sides=())


def _for_the_campaign(game: Game, table: Table) -> Game:
    """A bare map suits any system. Creatures suit only their own."""
    if game.creatures:
        made_for = system_of(game).title
        message = f"That scenario’s creatures are for {made_for}, not for {table.rules.title}."
        raise RefusedError("invalid_target", message)
    if game.board.grid not in table.rules.grids:
        raise RefusedError("invalid_target", table.rules.why_not_on(game.board.grid))
    return replace(game, system=table.system, options=table.options)


class DuplicateScene(TableCommand, frozen=True, kw_only=True, tag="duplicate_scene"):
    """The copy is outside combat and unexplored, and has none of the players' drawings."""

    scene: Id
    id: SceneId | None = None
    """The copy's. Left out, it is random."""
    name: Name | None = None

    def run(self, draft: Draft) -> None:
        original = draft.scene(self.scene)
        if self.id in draft.table.scenes:
            raise RefusedError("invalid_target", "Another scene already has that id.")
        # A picture's file never changes, and goes only with its campaign, so the two share it.
        copy = replace(
            original,
            id=self.id or new_scene_id(),
            name=self.name or original.name[: NAME_LENGTH - len(_COPY)] + _COPY,
            marks={key: mark for key, mark in original.marks.items() if mark.side is None},
            last_showing=0,
            unexplored=True,
        )
        draft.change_scene(copy, serial=len(draft.table.scenes))
        if copy.game.combat:
            draft.arrange({"type": "end_combat"}, copy.id)
        draft.arrange({"type": "reset_fog"}, copy.id)
        draft.announce(f"The GM copies the scene “{original.name}” as “{copy.name}”.", sides=())


class RenameScene(TableCommand, frozen=True, kw_only=True, tag="rename_scene"):
    scene: Id
    name: Name

    def run(self, draft: Draft) -> None:
        draft.change_scene(draft.scene(self.scene), name=self.name)


class DeleteScene(TableCommand, frozen=True, kw_only=True, tag="delete_scene"):
    scene: Id

    def run(self, draft: Draft) -> None:
        scene = draft.scene(self.scene)
        if draft.table.shown == scene.id:
            show(draft, None)
        draft.change_scene(draft.scene(scene.id), deleted=True)
        draft.announce(f"The GM deletes the scene “{scene.name}”.", sides=())


class RestoreScene(TableCommand, frozen=True, kw_only=True, tag="restore_scene"):
    """The players get it back, if it was deleted from under them and they have had none since."""

    scene: Id

    def run(self, draft: Draft) -> None:
        scene = draft.table.scenes.get(self.scene)
        if scene is None:
            raise RefusedError("no_scene", "There is no such scene.")
        draft.change_scene(scene, deleted=False)
        if draft.table.shown is None and 0 < scene.last_showing == draft.table.showing:
            show(draft, scene.id)


class SwitchPortals(TableCommand, frozen=True, kw_only=True, tag="switch_portals"):
    to: Literal["window", "door"]

    def run(self, draft: Draft) -> None:
        scene = draft.scene()
        walls, state = scene.game.board.walls, "open" if self.to == "door" else "closed"
        switched = [
            replace(walls[name], id=name, kind=self.to, state=state, secret=False)
            for name in scene.open_portals
            if name in walls
        ]
        if not switched:
            raise RefusedError("invalid_target", "This scene has no imported windows to switch.")
        draft.play({"type": "edit_walls", "put": msgspec.to_builtins(switched)})
