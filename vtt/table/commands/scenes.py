"""Adding, showing and aligning scenes."""

import math
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from rules import Game
from rules.host import Arrive, Creature, Depart, Name, RefusedError, Square, observe, system_of
from vtt.maps.placement import Placement
from vtt.site.limits import NAME_LENGTH
from vtt.table.characters.tokens import tokens_in
from vtt.table.commands.base import Id, TableCommand, new_creature_id, new_scene_id
from vtt.table.commands.draft import Draft
from vtt.table.commands.following import SCENE_CHANGES, gather
from vtt.table.happenings import Announced
from vtt.table.state import Scene, Table
from vtt.table.whereabouts import looking_otherwise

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


class SetPicture(TableCommand, frozen=True, kw_only=True):
    """Sent by the upload routes, never by a client, so it has no tag."""

    scene: str
    picture: Placement
    size: tuple[int, int]

    def run(self, draft: Draft) -> None:
        scene, picture = draft.scene(self.scene), self.picture
        old = scene.picture
        if old and (old.width, old.height) == (picture.width, picture.height):
            picture = replace(picture, square=old.square, offset=old.offset)
        _lay_picture(draft, scene, picture, self.size)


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
    """`bring` moves creatures there, whole, to `at`, to where they stood, or beside their side.

    A split party's players all see it, and `bring` finds creatures in any of their scenes.
    """

    scene: Id
    bring: Annotated[tuple[Id, ...], Meta(max_length=500)] = ()
    at: Square | None = None
    origin: Id | None = msgspec.field(name="from", default=None)
    """The scene that they leave. Left out, it is the last other one that was shown."""

    def run(self, draft: Draft) -> None:
        scene = draft.scene(self.scene)
        origin = draft.scene(self.origin) if self.origin else _last_shown(draft.table, scene)
        parties = self._parties(draft.table, origin, scene)
        for left, travellers in parties:
            draft.play(Depart(travellers=travellers), left.id)
        _show(draft, scene.id)
        gather(draft)
        for left, travellers in parties:
            arrive(draft, left, travellers, scene.id, self.at)
        start_exploring(draft, scene.id)

    def _parties(
        self, table: Table, origin: Scene | None, scene: Scene
    ) -> list[tuple[Scene, tuple[str, ...]]]:
        """Each scene that somebody leaves, and who."""
        sources = [origin]
        if groups := table.split.groups:
            sources += [table.scene(), *(table.scene(group.scene) for group in groups)]
        others = [one for one in sources if one and one.id != scene.id]
        leaving: dict[str, list[str]] = {}
        for name in dict.fromkeys(self.bring):
            holding = [one for one in others if name in one.game.creatures]
            # Whoever has already arrived is passed over, so that a repeated command does no harm.
            if not holding and name not in scene.game.creatures:
                raise RefusedError("invalid_target", f"There is no creature “{name}” to bring.")
            if holding:
                leaving.setdefault(holding[0].id, []).append(name)
        return [(table.scenes[key], tuple(names)) for key, names in leaving.items()]


def arrive(
    draft: Draft, origin: Scene, travellers: tuple[str, ...], scene_id: str, at: Square | None
) -> None:
    """`origin` is the scene as it was before they departed."""
    scene = draft.scene(scene_id)
    ids = {name: _id_on_arrival(origin.game.creatures[name], scene) for name in travellers}
    draft.play(Arrive(origin=origin.game, travellers=ids, at=at), scene_id)


def _last_shown(table: Table, other_than: Scene) -> Scene | None:
    """A picture scene that nobody stands in is passed over."""
    maps = [one for one in table.scenes.values() if one.game.creatures or not one.still]
    if table.shown != other_than.id and any(one.id == table.shown for one in maps):
        return table.scene()
    left = (one for one in maps if one.last_showing and not one.deleted)
    others = (one for one in left if one.id != other_than.id)
    return max(others, key=lambda one: one.last_showing, default=None)


def _id_on_arrival(traveller: Creature, scene: Scene) -> str:
    """That of its character's token there. Or its own, unless two files chose it for two."""
    if traveller.character and (token := next(tokens_in(scene, traveller.character), None)):
        return token.id
    double = scene.game.creatures.get(traveller.id)
    return new_creature_id() if double and double.side != traveller.side else traveller.id


def _show(draft: Draft, scene_id: str | None) -> None:
    """With None, the players are left with no scene."""
    table = draft.table
    if scene_id == table.shown:
        return
    if left := table.scene():
        draft.change_scene(left, last_showing=table.showing)
    draft.change(shown=scene_id, exhibit=None)
    if scene_id:
        draft.change(showing=table.showing + 1)
        elsewhere = looking_otherwise(draft.table, scene_id)
        draft.happenings.append(Announced(text=SCENE_CHANGES, but_for=elsewhere))


def start_exploring(draft: Draft, scene_id: str) -> None:
    """When a copy is first shown, each side knows only what it sees now or the GM has revealed."""
    scene = draft.scene(scene_id)
    if scene.unexplored:
        game = observe(replace(scene.game, memories={}))
        draft.change_scene(scene, game=game, unexplored=False)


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
            _show(draft, None)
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
            _show(draft, scene.id)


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
