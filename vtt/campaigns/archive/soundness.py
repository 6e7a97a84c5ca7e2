"""What must hold of a table from an archive, beyond its types: anybody may have edited the file."""

from collections.abc import Mapping
from typing import get_args

from rules.host import (
    MOST_CREATURES,
    MOST_LIGHTS,
    MOST_REGIONS,
    MOST_SQUARES,
    MOST_THINGS,
    MOST_WALLS,
    MOST_ZONES,
    Board,
    Terrain,
    check_options,
    region_faults,
    system_of,
)
from vtt.maps.storage import ID
from vtt.table.commands.following import MOST_SCENES_APART
from vtt.table.soundtrack import MOST_EFFECTS, MOST_PLACED, MOST_PLAYLISTS, MOST_SOUNDS
from vtt.table.staging import MOST_PINS
from vtt.table.state import MOST_CHARACTERS, MOST_PICTURES, Scene, Table

_GROUND = frozenset(get_args(Terrain)) - {"s"}
"""Smoke is kept apart from the ground beneath it."""

Sizes = Mapping[str, tuple[int, int]]
"""Of the archive's pictures, by id."""


def check_table(table: Table, checked: Table, pictures: Sizes) -> None:
    """Raises ValueError. Whatever it shares with `checked` is not looked at again."""
    if table.options is not checked.options:
        check_options(table.rules, table.options)
    _require(table.shown is None or table.shown in table.scenes, "the scene shown is missing")
    _require(len(table.characters) <= MOST_CHARACTERS, f"it has over {MOST_CHARACTERS} characters")
    for key, each in table.characters.items():
        _require(each.system == table.system, "a character is of another system")
        _require(
            (each.creature.character, each.creature.at) == (key, (0, 0)),
            "a character has the wrong id or a place",
        )
    _require(len(table.pictures) <= MOST_PICTURES, f"it has over {MOST_PICTURES:,} pictures")
    track = table.soundtrack
    _require(len(track.sounds) <= MOST_SOUNDS, f"it has over {MOST_SOUNDS} sounds")
    _require(len(track.playlists) <= MOST_PLAYLISTS, f"it has over {MOST_PLAYLISTS} playlists")
    _require(len(track.effects) <= MOST_EFFECTS, f"it plays over {MOST_EFFECTS} effects at once")
    apart = {group.scene for group in table.split.groups}
    _require(all(key and table.scene(key) for key in apart), "a scene with players is missing")
    _require(len(table.split.groups) <= MOST_SCENES_APART, "the party is in too many scenes")
    places = {place.scene for place in table.split.places.values()}
    _require(places <= {None, *apart}, "a player is in a scene that is not open")
    for key, scene in table.scenes.items():
        if scene is not (before := checked.scenes.get(key)):
            _require(scene.id == key, "a scene has the wrong id")
            _require(scene.game.system == table.system, "a scene is of another system")
            _check_scene(scene, before, pictures)


def _check_scene(scene: Scene, before: Scene | None, pictures: Sizes) -> None:
    game, board = scene.game, scene.game.board
    if before is None or game.options is not before.game.options:
        check_options(system_of(game), game.options)
    if before is None or board is not before.game.board:
        _require(
            0 < min(board.width, board.height) <= max(board.width, board.height) <= MOST_SQUARES,
            f"a scene is not within the limit of {MOST_SQUARES} by {MOST_SQUARES} squares",
        )
        _require(len(board.walls) <= MOST_WALLS, f"a scene has over {MOST_WALLS:,} wall segments")
        _require(len(board.lights) <= MOST_LIGHTS, f"a scene has over {MOST_LIGHTS} lights")
        _require(len(board.things) <= MOST_THINGS, f"a scene has over {MOST_THINGS:,} things")
        _require(all(id == one.id for id, one in board.things.items()), "a thing has the wrong id")
        _require(
            [len(row) for row in board.terrain] == [board.width] * board.height
            and _GROUND.issuperset("".join(board.terrain)),
            "a scene's terrain does not fit it",
        )
        if before is None or board.heights is not before.game.board.heights:
            _require(_heights_fit(board), "a scene's heights do not fit it")
    if before is None or game.regions is not before.game.regions:
        _require(len(game.regions) <= MOST_REGIONS, f"a scene has over {MOST_REGIONS} regions")
        faults = (fault for one in game.regions.values() for fault in region_faults("", one))
        _require(not any(faults), "a region has dice that cannot be rolled")
    _require(len(game.zones) <= MOST_ZONES, f"a scene has over {MOST_ZONES} zones")
    _require(len(scene.pins) <= MOST_PINS, f"a scene has over {MOST_PINS} pins")
    _require(len(scene.sounds) <= MOST_PLACED, f"a scene has over {MOST_PLACED} sounds")
    _require(len(game.creatures) <= MOST_CREATURES, f"a scene has over {MOST_CREATURES} creatures")
    for key, creature in game.creatures.items():
        x, y = creature.at
        _require(key == creature.id, "a creature has the wrong id")
        _require(0 <= x < board.width and 0 <= y < board.height, "a creature is off the board")
        _require(creature.altitude >= 0, "a creature is under the ground")
    combat = game.combat
    named = {*combat.order, *({combat.turn} - set(combat.away.squares))} if combat else set()
    named |= {game.prompt.actor} if game.prompt else set()
    _require(named <= {None, *game.creatures}, "a creature in the fight is missing")
    if picture := scene.picture:
        size = picture.width, picture.height
        # One that is absent had been lost before the export, and the rest is still of use.
        _require(pictures.get(picture.id, size) == size, "a scene's picture is of another size")
        _require(
            bool(ID.fullmatch(picture.id)) and 0 < min(size) <= max(size) < 2**16,
            "a scene's picture is impossible",
        )
        _require(
            min(picture.square) > 0.001 and max(map(abs, picture.offset + picture.square)) < 1e7,
            "a scene's grid is impossible",
        )


def _heights_fit(board: Board) -> bool:
    columns, rows = ({str(number) for number in range(count)} for count in board.size)
    places = (key.partition(",") for key in board.heights)
    return all(x in columns and y in rows for x, _, y in places)


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(fault)
