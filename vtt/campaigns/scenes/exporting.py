"""A scene on its way out."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Literal

import msgspec
from django.http import StreamingHttpResponse
from rest_framework.request import Request

from rules import to_scenario
from rules.host import Board
from vtt.accounts.guards import SeatView
from vtt.campaigns.lost_files import lost_picture, warn
from vtt.campaigns.scenes.making import scene_of
from vtt.files import worker
from vtt.files.scratch import staging
from vtt.files.transfer import chosen_format, download, file_errors
from vtt.files.zips import chunks_of
from vtt.maps.placement import Placement
from vtt.maps.storage import pyramid_of
from vtt.site.api import documented

_JSON = "application/json"


class SceneExportView(SeatView):
    roles = ("gm",)

    @documented(query={"as": Literal["uvtt", "scenario"]}, media=_JSON)
    def get(self, request: Request, campaign_id: str, scene_id: str) -> StreamingHttpResponse:
        """The scene as Universal VTT (picture, walls, lights) or as a scenario (with creatures)."""
        scene = scene_of(self.seat, scene_id)
        if chosen_format(request, "uvtt", "scenario") == "scenario":
            text = msgspec.json.encode({"name": scene.name, **to_scenario(scene.game)})
            return download(request, [msgspec.json.format(text)], scene.name, ".json", _JSON)
        lost = lost_picture(campaign_id, scene)
        placed = None if lost else scene.picture
        picture = (pyramid_of(campaign_id, placed.id).source, placed) if placed else None
        chunks = _as_uvtt(scene.game.board, picture)
        with file_errors():
            first = next(chunks)  # A failure must come before the answer begins.
        response = download(request, chain([first], chunks), scene.name, ".dd2vtt", _JSON)
        warn(response, lost)
        return response


def _as_uvtt(board: Board, picture: tuple[Path, Placement] | None) -> Iterator[bytes]:
    from vtt.maps.uvtt.writing import write_uvtt  # An idle server does without Pillow.

    with staging() as folder:
        worker.run(write_uvtt, folder / "map", board, picture)
        yield from chunks_of(folder / "map")
