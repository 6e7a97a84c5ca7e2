"""Showing the players another scene, and bringing creatures to it."""

from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from rules.host import Arrive, Creature, Depart, RefusedError, Square, observe
from vtt.table.characters.tokens import tokens_in
from vtt.table.commands.base import Id, TableCommand, new_creature_id
from vtt.table.commands.draft import Draft
from vtt.table.commands.following import SCENE_CHANGES, gather
from vtt.table.happenings import Announced
from vtt.table.state import Scene, Table
from vtt.table.whereabouts import looking_otherwise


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
        show(draft, scene.id)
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


def show(draft: Draft, scene_id: str | None) -> None:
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
