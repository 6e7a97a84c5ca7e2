"""Make a scene from a file, or give one a picture."""

import re
from collections import Counter
from typing import Any

from django.http import HttpResponse
from msgspec import Struct
from msgspec.structs import replace
from rest_framework.request import Request

from rules.host import GridKind
from vtt.accounts.guards import SeatView
from vtt.accounts.models import Seat
from vtt.files import worker
from vtt.files.transfer import Received, form_field, received
from vtt.maps.cutting import ensure_cut
from vtt.maps.grid import misfit, stretch
from vtt.maps.imported import Imported, Kind
from vtt.maps.placement import Frame
from vtt.maps.pyramid import Pyramid
from vtt.maps.reading import is_scenario, read_map, read_text, take_picture
from vtt.maps.storage import keep_pyramid, new_pyramid
from vtt.maps.walls.fitting import within_limit
from vtt.site.api import documented, respond
from vtt.site.errors import ApiError, not_found
from vtt.site.limits import NAME_LENGTH
from vtt.table import service
from vtt.table.commands.marks import NOTES_A_SCENE
from vtt.table.state import Note, Scene


class ImportSummary(Struct, kw_only=True):
    kind: Kind
    walls: int
    doors: int
    windows: int
    lights: int
    creatures: int
    notes: int
    picture: tuple[int, int] | None
    needs_picture: bool
    grid_guessed: bool


class NewScene(Struct, kw_only=True):
    id: str
    name: str
    size: tuple[int, int]
    warnings: tuple[str, ...]
    summary: ImportSummary


class NewPicture(Struct):
    size: tuple[int, int]
    warnings: list[str]


def scene_of(seat: Seat, scene_id: str) -> Scene:
    scene = service.table_of(seat.campaign_id).scenes.get(scene_id)
    if scene is None:
        raise not_found()
    return scene


class ScenesView(SeatView):
    roles = ("gm",)

    @documented(body=dict[str, Any], upload=True, answer=NewScene, status=201)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Make a scene from a scenario as JSON, or from a multipart `file` and optional `name`.

        The file is a picture, a Universal VTT map, a Foundry scene, a One Page Dungeon or a
        scenario. The scene can be shown at once, while a large picture is still being cut
        into tiles.
        """
        with received(request) as file, new_pyramid() as pyramid:
            imported = _read(file, pyramid, service.table_of(campaign_id).rules.grids)
            within_limit(len(imported.notes), NOTES_A_SCENE, "notes")
            name = _name(form_field(request, "name") or _own_name(imported), file.name)
            if imported.picture:
                ensure_cut(keep_pyramid(campaign_id, pyramid))
        scene = service.add_scene(
            self.seat,
            name,
            imported.game,
            imported.picture,
            frame=imported.frame,
            notes={f"note{n}": Note(*note) for n, note in enumerate(imported.notes, 1)},
            open_portals=imported.open_portals,
        )
        board, warnings = scene.game.board, imported.warnings
        if imported.sets_options and scene.game.options != service.table_of(campaign_id).options:
            warnings += ("The scenario has options of its own. The campaign's apply instead.",)
        answer = NewScene(
            id=scene.id,
            name=name,
            size=(board.width, board.height),
            warnings=warnings,
            summary=_summary(imported),
        )
        return respond(answer, 201)


class PictureView(SeatView):
    roles = ("gm",)

    @documented(upload=True, answer=NewPicture)
    def post(self, request: Request, campaign_id: str, scene_id: str) -> HttpResponse:
        """Lay a picture under a scene, stretched to its squares, in place of any that it has.

        A Foundry scene's goes where the file put it. One of the same size as the last keeps the
        grid's alignment.
        """
        scene = scene_of(self.seat, scene_id)
        board, old = scene.game.board, scene.picture
        size = board.width, board.height
        with received(request) as file, new_pyramid() as pyramid:
            pixels = worker.run(take_picture, file.path, pyramid)
            ensure_cut(keep_pyramid(campaign_id, pyramid))
        frame = scene.frame or Frame((0, 0), size)
        across, down = stretch(pixels, frame.size)
        offset = 0 - frame.corner[0] * across, 0 - frame.corner[1] * down
        placed = replace(pyramid.placed(pixels, (across, down)), offset=offset)
        service.set_picture(self.seat, scene_id, placed, size)
        aligned = old is not None and (old.width, old.height) == pixels
        warnings = misfit(pixels, frame.size, scene.game.grid.scale)
        return respond(NewPicture(size, [] if aligned or scene.still else warnings))


def _read(file: Received, pyramid: Pyramid, grids: tuple[GridKind, ...]) -> Imported:
    if file.size <= worker.LIGHT_BYTES and is_scenario(text := file.path.read_bytes()):
        return read_text(text, pyramid, grids)
    return worker.run(read_map, file.path, file.name, pyramid, grids)


def _own_name(imported: Imported) -> str:
    """Another program's title is cut to fit, since its author knew nothing of the limit."""
    if imported.kind == "scenario":
        return imported.name
    return " ".join(imported.name.split())[:NAME_LENGTH]


def _name(given: str, filename: str) -> str:
    if len(given) > NAME_LENGTH:
        raise ApiError(400, "bad_request", f"A name may be at most {NAME_LENGTH} characters.")
    stem = re.sub(r"\.\w{1,6}$", "", filename).replace("_", " ")
    return given.strip() or stem.strip()[:NAME_LENGTH] or "New scene"


def _summary(imported: Imported) -> ImportSummary:
    game, picture = imported.game, imported.picture
    kinds = Counter(wall.kind for wall in game.board.walls.values())
    return ImportSummary(
        kind=imported.kind,
        walls=kinds["wall"] + kinds["curtain"] + kinds["low"],
        doors=kinds["door"],
        windows=kinds["window"],
        lights=len(game.board.lights),
        creatures=len(game.creatures),
        notes=len(imported.notes),
        picture=(picture.width, picture.height) if picture else None,
        needs_picture=imported.kind in ("uvtt", "foundry") and not picture,
        grid_guessed=imported.grid_guessed,
    )
