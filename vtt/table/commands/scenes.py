"""Adding, showing and aligning scenes."""

import math
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from rules.grid.board import Square
from rules.refusal import RefusedError
from rules.state.creature import Creature
from rules.state.sheet import Name
from vtt.maps.placement import Placement
from vtt.site.limits import NAME_LENGTH
from vtt.table.commands.base import Id, TableCommand, new_creature_id, new_scene_id
from vtt.table.commands.draft import Draft
from vtt.table.state import Scene

_LASTING = frozenset({"prone", "stunned", "restrained", "grasping", "dead"})
_COPY = " (copy)"
SceneId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,80}$(?!\n)")]
"""It goes into the paths of the scene's routes."""
Pixels = Annotated[float, Meta(ge=-25_000, le=25_000)]
SquarePixels = Annotated[float, Meta(ge=1, le=25_000)]


class AddScene(TableCommand, frozen=True, kw_only=True):
    """Sent by the upload routes, never by a client, so it has no tag."""

    scene: Scene

    def run(self, draft: Draft) -> None:
        scene, table = self.scene, draft.table
        draft.change_scene(scene, serial=len(table.scenes))
        if scene.game.options != table.options:
            options = msgspec.to_builtins(table.options)
            draft.arrange({"type": "set_options", "options": options}, scene.id)
        draft.announce(f"The GM adds the scene “{scene.name}”.", sides=())


class SetPicture(TableCommand, frozen=True, kw_only=True):
    """Sent by the upload routes, never by a client, so it has no tag."""

    scene: str
    picture: Placement
    size: tuple[int, int]

    def run(self, draft: Draft) -> None:
        _lay_picture(draft, draft.scene(self.scene), self.picture, self.size)


class AlignGrid(TableCommand, frozen=True, kw_only=True, tag="align_grid"):
    square: tuple[SquarePixels, SquarePixels]
    offset: tuple[Pixels, Pixels] = (0.0, 0.0)

    def run(self, draft: Draft) -> None:
        scene = draft.scene()
        if scene.picture is None:
            raise RefusedError("invalid_target", "This scene has no picture to align the grid to.")
        picture = replace(scene.picture, square=self.square, offset=self.offset)
        width = _squares_along(picture.width - self.offset[0], self.square[0])
        height = _squares_along(picture.height - self.offset[1], self.square[1])
        _lay_picture(draft, scene, picture, (width, height))


def _squares_along(pixels: float, square: float) -> int:
    """A sliver under a quarter of a square is the picture's margin, not another row."""
    return max(1, math.ceil(pixels / square - 0.25))


def _lay_picture(draft: Draft, scene: Scene, picture: Placement, size: tuple[int, int]) -> None:
    draft.change_scene(scene, picture=picture, revision=scene.revision + 1)
    if size != (scene.game.board.width, scene.game.board.height):
        draft.play({"type": "resize_board", "width": size[0], "height": size[1]}, scene.id)


class ShowScene(TableCommand, frozen=True, kw_only=True, tag="show_scene"):
    """`bring` moves creatures there from the scene now shown, to `at` or beside their side."""

    scene: Id
    bring: Annotated[tuple[Id, ...], Meta(max_length=500)] = ()
    at: Square | None = None

    def run(self, draft: Draft) -> None:
        scene, table = draft.scene(self.scene), draft.table
        if scene.id == table.shown:
            return
        draft.announce("The scene changes.")
        for name in dict.fromkeys(self.bring):
            traveller = draft.scene(table.shown).game.creatures.get(name)
            if traveller is None:
                raise RefusedError("invalid_target", f"No creature “{name}” is in the scene shown.")
            draft.arrange({"type": "remove_creature", "target": name}, table.shown)
            self._arrive(draft, traveller)
        draft.change(shown=scene.id, showing=table.showing + 1)

    def _arrive(self, draft: Draft, traveller: Creature) -> None:
        game = draft.scene(self.scene).game
        name, double = traveller.id, game.creatures.get(traveller.id)
        if double is not None and double.side != traveller.side:
            name, double = new_creature_id(), None  # Two files chose one id for two creatures.
        if double is not None:
            draft.arrange({"type": "remove_creature", "target": double.id}, self.scene)
        friends = [each for each in game.creatures.values() if each.side == traveller.side]
        beside = double or min(friends, key=lambda each: each.serial, default=None)
        middle = (game.board.width // 2, game.board.height // 2)
        held = {"restrained"} if "grappled" in traveller.conditions else set()
        arrival = {
            "type": "add_creature",
            "id": name,
            "sheet": msgspec.to_builtins(traveller.sheet),
            "side": traveller.side,
            "at": self.at or (beside.at if beside else middle),
            "hidden": traveller.hidden,
            "health": traveller.health,
            "conditions": sorted((traveller.conditions & _LASTING) - held),
            "death_turns": traveller.death_turns,
            "owner": traveller.owner,
        }
        draft.arrange(arrival, self.scene)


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
        draft.change_scene(scene, deleted=True)
        if draft.table.shown == scene.id:
            draft.change(shown=None)
        draft.announce(f"The GM deletes the scene “{scene.name}”.", sides=())


class RestoreScene(TableCommand, frozen=True, kw_only=True, tag="restore_scene"):
    scene: Id

    def run(self, draft: Draft) -> None:
        scene = draft.table.scenes.get(self.scene)
        if scene is None:
            raise RefusedError("no_scene", "There is no such scene.")
        draft.change_scene(scene, deleted=False)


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
