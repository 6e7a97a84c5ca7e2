"""A scene's picture: in tiles or whole for whoever is at the table, and as the GM's thumbnail.

What draws them is imported when it is first wanted, so that an idle server does without Pillow.
"""

from contextlib import suppress

from django.http import HttpResponse
from filelock import FileLock
from rest_framework.request import Request

from vtt.accounts.guards import SeatView
from vtt.campaigns.scenes.making import scene_of
from vtt.files import worker
from vtt.files.transfer import picture_response
from vtt.maps.cutting import ensure_cut
from vtt.maps.pyramid import NotCutError
from vtt.maps.storage import pyramid_of
from vtt.maps.uploads import STILL_SIDE, make_upload
from vtt.site.api import documented, respond
from vtt.site.errors import not_found
from vtt.table import viewpoint


class TileView(SeatView):
    @documented(query={"scene": str, "side": str, "seq": int, "v": str}, media="image/webp")
    def get(self, request: Request, campaign_id: str, level: int, x: int, y: int) -> HttpResponse:
        """256 pixels square of the picture, black wherever the caller has not explored.

        Level 0 is full size, and each next level is half the last. The answer is 202 while the
        picture is still being cut. `v` is not read: change it to get round a browser's cache.
        """
        from vtt.maps import tiles

        seen = viewpoint.for_request(self.seat, request)
        scene = seen.scene
        if scene is None or scene.picture is None:
            raise not_found()
        size = scene.game.board.width, scene.game.board.height
        shown = tiles.shown_pixels(scene.picture, size, seen.explored(), (level, x, y))
        pyramid = pyramid_of(campaign_id, scene.picture.id)
        if shown is None or not (pyramid.source.exists() or pyramid.is_cut):
            raise not_found()
        if not shown.any() or ensure_cut(pyramid):
            with suppress(NotCutError):
                return picture_response(request, tiles.render(pyramid, (level, x, y), shown))
        response = respond({"code": "cutting", "message": "The picture is on its way."}, 202)
        response["Retry-After"] = "1"
        return response


class StillPictureView(SeatView):
    @documented(query={"scene": str, "side": str, "seq": int, "v": str}, media="image/webp")
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The whole picture of the picture scene in view, at up to 2,560 pixels a side."""
        scene = viewpoint.for_request(self.seat, request).scene
        if scene is None or scene.still is None or scene.picture is None:
            raise not_found()
        pyramid = pyramid_of(campaign_id, scene.picture.id)
        if not pyramid.source.exists():
            raise not_found()
        whole, unfinished = pyramid.folder / "whole.cache", pyramid.folder / "part.cache"
        # Everybody asks at once, and one of them makes it.
        with FileLock(pyramid.folder / "whole-lock.cache"):
            if not whole.exists():
                unfinished.write_bytes(worker.run(make_upload, pyramid.source, None, STILL_SIDE)[0])
                unfinished.replace(whole)
        return picture_response(request, whole.read_bytes())


class ThumbnailView(SeatView):
    roles = ("gm",)

    @documented(media="image/webp")
    def get(self, request: Request, campaign_id: str, scene_id: str) -> HttpResponse:
        """The scene's picture at up to 480 pixels a side, or a plan of it if it has none."""
        scene = scene_of(self.seat, scene_id)
        if scene.picture:
            pyramid = pyramid_of(campaign_id, scene.picture.id)
            if pyramid.has_thumbnail:
                return picture_response(request, pyramid.thumbnail.read_bytes())
            ensure_cut(pyramid)
        from vtt.maps.plan import draw_plan

        return picture_response(request, draw_plan(scene.game.board))
