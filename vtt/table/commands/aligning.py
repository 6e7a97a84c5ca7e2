"""Laying a picture under a scene's grid."""

import math
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.host import RefusedError
from vtt.maps.placement import Placement
from vtt.table.commands.base import TableCommand
from vtt.table.commands.draft import Draft
from vtt.table.state import Scene

Pixels = Annotated[float, Meta(ge=-25_000, le=25_000)]
SquarePixels = Annotated[float, Meta(ge=1, le=25_000)]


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
