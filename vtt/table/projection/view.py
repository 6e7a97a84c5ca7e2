"""Builds an audience's view, field by field, from what its side knows."""

from typing import Any

import rules
from rules import Game
from rules.host import PARTY, explored, in_sight, question_of, system_of
from vtt.table.projection.audience import Audience
from vtt.table.projection.autoplay import autoplay_view
from vtt.table.projection.creatures import CreatureViews
from vtt.table.projection.glows import glow_views
from vtt.table.projection.ground import WallViews, terrain_view
from vtt.table.projection.groups import elsewhere_views, group_views
from vtt.table.projection.memo import LastResult
from vtt.table.projection.regions import RegionViews
from vtt.table.projection.shapes import (
    CreatureView,
    FogView,
    GmView,
    MarkView,
    PromptView,
    SceneSummary,
    SceneView,
    View,
)
from vtt.table.projection.sound import gm_sound_view, sound_view
from vtt.table.projection.stage import gm_stage_view, picture_view, stage_view
from vtt.table.projection.things import loot_views
from vtt.table.projection.zones import zone_views
from vtt.table.state import Mark, Scene, Table
from vtt.table.whereabouts import heroes_in, last_moves_in, seen_by, turn_ends_in


class Projector:
    """One audience's views. It remembers the last only to be quick: a new one gives the same."""

    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._creatures = CreatureViews()
        self._walls = WallViews(whole=audience.side is None)
        self._terrain = LastResult(terrain_view)
        self._regions = RegionViews(audience.side)
        self._marks = LastResult(self._mark_views)
        self._game = LastResult(self._game_fields)
        self.view = LastResult(self._view)

    def _view(self, table: Table) -> View:
        seat = self._audience.seat
        elsewhere = elsewhere_views(table, seat)
        table = table if seat is None else seen_by(table, seat)
        side, scene = self._audience.side, table.scene(self._audience.scene)
        is_named = self._audience.gm or self._audience.scene
        key = scene.id if scene and is_named else _key_for_guests(table.showing)
        return View(
            side=side,
            system=table.system,
            options=table.options,
            actions_per_turn=table.options.actions_per_turn,
            settings=table.settings,
            spectating=table.spectating,
            elsewhere=elsewhere,
            sound=sound_view(table.soundtrack, scene, side),
            autoplay=autoplay_view(table, scene, self._audience),
            stage=stage_view(table, scene, side, key),
            gm=_gm_view(table, scene) if self._audience.gm else None,
            **(self._scene_fields(table, scene, key) if scene else {}),
        )

    def _scene_fields(self, table: Table, scene: Scene, key: str) -> dict[str, Any]:
        side, gm = self._audience.side, self._audience.gm
        if scene.still:
            return {"scene": _scene_view(scene, key)} if gm else {}
        moved = last_moves_in(table, scene.id).get(side) if side else None
        ends, watched = turn_ends_in(table, scene.id), table.watched_sides() if gm else ()
        return {
            "take_back": moved and moved.actor,
            "scene": _scene_view(scene, key),
            "marks": self._marks(scene.marks),
            **self._game(scene.game, table.settings.open_statistics, ends, *watched),
        }

    def _game_fields(
        self, game: Game, open_statistics: bool, turn_ends: float | None, *watched: str
    ) -> dict[str, Any]:
        side, gm = self._audience.side, self._audience.gm
        known = game if side is None else rules.known(game, side)
        watchers = {each: rules.known(game, each) for each in watched} if gm else None
        creatures = self._creatures(
            game, known, side, open_statistics=open_statistics, watchers=watchers
        )
        return {
            "creatures": creatures,
            "walls": self._walls(known.board.walls),
            "terrain": self._terrain(known.board.terrain, known.board.smoke),
            "heights": known.board.heights,
            "lights": known.board.lights,
            "things": known.board.things,
            "loot": loot_views(game, side),
            "glows": glow_views(game, creatures, side),
            "regions": () if gm else self._regions(game),
            "zones": zone_views(known, with_ids=gm),
            "fog": _fog_view(game, side),
            **_turn_fields(game, creatures, turn_ends),
            **_prompt_fields(game, creatures),
        }

    def _mark_views(self, marks: dict[str, Mark]) -> dict[str, MarkView]:
        side = self._audience.side
        return {
            key: MarkView(drawing=mark.drawing, seat=mark.seat)
            for key, mark in marks.items()
            if side is None or mark.side in (None, side)
        }


class Projectors:
    """A projector for each of the audiences lately asked for."""

    _MOST = 32

    def __init__(self) -> None:
        self._by_audience: dict[Audience, Projector] = {}

    def __call__(self, table: Table, audience: Audience) -> View:
        projector = self._by_audience.get(audience)
        if projector is None:
            if len(self._by_audience) >= self._MOST:
                self._by_audience.clear()
            projector = self._by_audience[audience] = Projector(audience)
        return projector.view(table)


def project(table: Table, audience: Audience) -> View:
    return Projector(audience).view(table)


def _key_for_guests(showing: int) -> str:
    return f"showing-{showing}" if showing >= 0 else f"apart-{-showing}"


def _scene_view(scene: Scene, key: str) -> SceneView:
    board = scene.game.board
    return SceneView(
        key=key,
        size=(board.width, board.height),
        dark=board.dark,
        grid=board.grid,
        grid_lines=board.grid_lines,
        picture=picture_view(scene),
    )


def _fog_view(game: Game, side: str | None) -> FogView:
    if side is None:
        return FogView(mode=game.fog.mode, explored=None, visible=None)
    return FogView(mode=game.fog.mode, explored=explored(game, side), visible=in_sight(game, side))


def _turn_fields(
    game: Game, creatures: dict[str, CreatureView], ends: float | None
) -> dict[str, Any]:
    combat = game.combat
    if combat is None:
        return {}
    order = tuple([name for name in combat.order if name in creatures])
    fields: dict[str, Any] = {"round": combat.round, "order": order}
    acting = creatures.get(combat.turn or "")
    if acting is None:
        return fields | {"gm_acting": True}
    if acting.sheet is not None:
        fields |= {"actions": combat.actions, "feet": rules.feet_left(game)}
        if game.options.bonus_action:
            fields["bonus"] = not combat.spent.bonus
    return fields | {"turn": combat.turn, "turn_ends": ends}


def _prompt_fields(game: Game, creatures: dict[str, CreatureView]) -> dict[str, Any]:
    prompt = game.prompt
    if prompt is None:
        return {}
    asked = creatures.get(prompt.actor)
    if asked is None or (asked.sheet is None and system_of(game).secret_prompts):
        return {"gm_acting": True}
    subject = prompt.subject if prompt.subject in creatures else None
    them = creatures[subject].name if subject else "something"
    question = question_of(game, asked.name, them)
    view = PromptView(actor=prompt.actor, kind=prompt.kind, subject=subject, question=question)
    return {"prompt": view}


def _gm_view(table: Table, scene: Scene | None) -> GmView:
    return GmView(
        scenes=tuple(map(_summary, sorted(table.scenes.values(), key=lambda each: each.serial))),
        shown=table.shown,
        notes=scene.notes if scene else {},
        party_explored=explored(scene.game, PARTY) if scene else None,
        covered=scene.game.fog.covered if scene else {},
        can_undo=table.undo is not None,
        can_redo=table.redo is not None,
        to_undo=table.to_undo,
        to_redo=table.to_redo,
        proposals=sum(each.proposal is not None for each in table.characters.values()),
        groups=group_views(table),
        pictures=table.pictures,
        muted=table.muted,
        sound=gm_sound_view(table.soundtrack, scene),
        stage=gm_stage_view(scene),
        regions=scene.game.regions if scene else {},
    )


def _summary(scene: Scene) -> SceneSummary:
    return SceneSummary(
        id=scene.id,
        name=scene.name,
        size=(scene.game.board.width, scene.game.board.height),
        creatures=len(scene.game.creatures),
        has_picture=scene.picture is not None,
        revision=scene.revision,
        open_portals=len(scene.open_portals),
        deleted=scene.deleted,
        heroes=len(heroes_in(scene)),
        last_showing=scene.last_showing,
        still=scene.still is not None,
    )
