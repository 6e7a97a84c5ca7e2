"""Picture scenes, portraits, pins, weather, and showing something to everybody."""

from typing import Annotated

from msgspec import Meta

import rules
from rules.host import Name, RefusedError
from vtt.table.commands.base import Id, TableCommand, new_scene_id, within_limit
from vtt.table.commands.draft import Draft
from vtt.table.commands.marks import Keys
from vtt.table.commands.scenes import AddScene, SceneId
from vtt.table.staging import MOST_PINS, Exhibit, Pin, Portraits, Still, Weather
from vtt.table.state import Scene

_SQUARES = [32, 18]
"""Of the board behind a new picture scene, by which its pins are placed."""


class AddStill(TableCommand, frozen=True, kw_only=True, tag="add_still"):
    """Adds a picture scene that has no picture yet."""

    id: SceneId | None = None
    name: Name
    still: Still = Still()

    def run(self, draft: Draft) -> None:
        if self.id in draft.table.scenes:
            raise RefusedError("invalid_target", "Another scene already has that id.")
        blank = {"map": _SQUARES, "system": draft.table.system, "creatures": [], "combat": False}
        game = rules.new_game(rules.load_scenario(blank), live=True)
        scene = Scene(id=self.id or new_scene_id(), name=self.name, game=game, still=self.still)
        AddScene(scene=scene).run(draft)


class SetStill(TableCommand, frozen=True, kw_only=True, tag="set_still"):
    """With None the scene is a map again, and its board is as it was left."""

    still: Still | None

    def run(self, draft: Draft) -> None:
        scene = draft.scene()
        if self.still and scene.game.combat:
            raise RefusedError("invalid_target", "End the combat in this scene first.")
        draft.change_scene(scene, still=self.still)


class SetPortraits(TableCommand, frozen=True, kw_only=True, tag="set_portraits"):
    portraits: Portraits

    def run(self, draft: Draft) -> None:
        draft.change_scene(draft.scene(), portraits=self.portraits)


class SetWeather(TableCommand, frozen=True, kw_only=True, tag="set_weather"):
    weather: Weather | None

    def run(self, draft: Draft) -> None:
        draft.change_scene(draft.scene(), weather=self.weather)


class EditPins(TableCommand, frozen=True, kw_only=True, tag="edit_pins"):
    put: Annotated[dict[Id, Pin], Meta(max_length=MOST_PINS)] = {}
    remove: Keys = ()

    def run(self, draft: Draft) -> None:
        scene, removed = draft.scene(), set(self.remove)
        if any(pin.scene not in (None, *draft.table.scenes) for pin in self.put.values()):
            raise RefusedError("no_scene", "The scene that this pin leads to does not exist.")
        pins = {key: pin for key, pin in scene.pins.items() if key not in removed} | self.put
        within_limit(len(pins), MOST_PINS, "pins in a scene")
        draft.change_scene(scene, pins=pins)


class SetExhibit(TableCommand, frozen=True, kw_only=True, tag="set_exhibit"):
    """Holds a picture or a page up to everybody. None, or showing another scene, puts it away."""

    exhibit: Exhibit | None

    def run(self, draft: Draft) -> None:
        if self.exhibit and (self.exhibit.picture is None) == (self.exhibit.page is None):
            raise RefusedError("bad_command", "An exhibit has either a `picture` or a `page`.")
        draft.change(exhibit=self.exhibit)
