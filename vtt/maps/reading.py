"""Read any file that can become a scene. What it is, is told by its content and not its name."""

import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from rules import ScenarioError, load_scenario, new_game
from rules.host import GridKind, ReadingError, convert, line_of, make_board, read_json, system_names
from vtt.files.errors import FileError
from vtt.files.kinds import advice, head_of, is_picture, looks_like_json, other_programs_json
from vtt.maps.foundry.reading import is_foundry, read_foundry
from vtt.maps.grid import Size, misfit, propose_grid
from vtt.maps.imported import Imported, empty_game
from vtt.maps.pyramid import Pyramid
from vtt.maps.uvtt.embedded import split_picture
from vtt.maps.uvtt.reading import read_uvtt

_SQUARES: tuple[GridKind, ...] = ("squares",)
_UVTT_KEYS = {"resolution", "line_of_sight", "portals", "image"}
_HEAVY_KEYS = (b'"resolution"', b'"rects"', b'"padding"')
_PLAYED_ONLY_FROM_FILES = ("dice", "commands")


def read_map(
    path: Path, name: str, pyramid: Pyramid, grids: Collection[GridKind] = _SQUARES
) -> Imported:
    """Any picture in the file becomes the source of `pyramid`, whose folder must exist.

    `grids` are those that the campaign can be played on.
    """
    head = head_of(path)
    if is_picture(head):
        return _from_picture(take_picture(path, pyramid), name, pyramid)
    if not looks_like_json(head):
        raise FileError(advice(head) or _what_is_read(head))
    text, linked = split_picture(path, pyramid.source)
    imported = read_text(text, pyramid, grids)
    if imported.kind == "uvtt" and not imported.picture:
        missing = f"The file only names its picture ({linked})" if linked else "It has no picture"
        warning = f"{missing}. Add the picture to the scene, and it will fit the walls."
        imported = replace(imported, warnings=(warning, *imported.warnings))
    return imported


def take_picture(path: Path, pyramid: Pyramid) -> Size:
    shutil.copyfile(path, pyramid.source)
    return pyramid.prepare()


def is_scenario(text: bytes) -> bool:
    """A quick look, for small files that need no worker."""
    return (
        looks_like_json(text) and b'"map"' in text and not any(key in text for key in _HEAVY_KEYS)
    )


def read_text(text: bytes, pyramid: Pyramid, grids: Collection[GridKind]) -> Imported:
    """Any JSON that makes a scene. A Universal VTT file has had its picture taken out."""
    try:
        data = read_json(text)
        if isinstance(data, list):
            if len(data) != 1:
                raise FileError(f"This is a list of {len(data)} things; a scene is one scenario.")
            data = data[0]
        data = convert(data, dict[str, Any])
        if not data.keys() & {"map", "resolution", "creatures"}:
            if "rects" in data:
                # Imported here, since a server with no picture on show does without Pillow.
                from vtt.maps.dungeon.reading import read_dungeon

                return read_dungeon(data, pyramid)
            if is_foundry(data):
                return read_foundry(data, grids)
            if said := other_programs_json(data):
                raise FileError(said)
        if "map" in data or not _UVTT_KEYS & data.keys():
            return _from_scenario(data)
        pixels = pyramid.prepare() if pyramid.source.exists() else None
        return read_uvtt(data, pixels, pyramid)
    except ReadingError as error:
        line = error.line or (line_of(text, error.place) if error.place else None)
        where = ReadingError(error.problem, error.place, line)
        raise FileError(f"The file cannot be read: {where}.") from None


def _from_scenario(data: dict[str, Any]) -> Imported:
    for key in _PLAYED_ONLY_FROM_FILES:
        data.pop(key, None)
    try:
        scenario = load_scenario(data)
    except ScenarioError:
        _check_names_its_system(data)
        raise
    return Imported(
        kind="scenario",
        game=new_game(scenario, live=True),
        name=scenario.name,
        sets_options=bool(data.get("options")),
    )


def _check_names_its_system(data: dict[str, Any]) -> None:
    """One that names none is read as the default's, whose complaint would only mislead."""
    for name in () if "system" in data else system_names():
        with suppress(ScenarioError):
            load_scenario(data | {"system": name})
            raise FileError(
                f'This scenario is not for our own rules. It must say "system": "{name}".'
            )


def _from_picture(pixels: Size, name: str, pyramid: Pyramid) -> Imported:
    grid = propose_grid(pixels, name)
    warnings = misfit(pixels, grid.size) if grid.square[0] != grid.square[1] else []
    if grid.guessed:
        warnings = [f"Guessed {grid.square[0]:g} pixels to a square. Align the grid if it is off."]
    return Imported(
        kind="picture",
        game=empty_game(make_board(grid.size)),
        picture=pyramid.placed(pixels, grid.square),
        grid_guessed=grid.guessed,
        warnings=tuple(warnings),
    )


def _what_is_read(head: bytes) -> str:
    if not head.strip():
        return "The file is empty."
    if head.startswith(b"PK"):
        return "This is a zip. Unpack the map from it, or import it as a campaign if it is one."
    return (
        "A scene is made from a picture (PNG, JPEG, WebP, GIF or AVIF), a Universal VTT file, "
        "a Foundry scene, a One Page Dungeon or a scenario. This file is none of them."
    )
