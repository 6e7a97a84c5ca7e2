"""Portraits, handouts and the pictures of things."""

import re

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from vtt.accounts.guards import SeatView
from vtt.campaigns import guest_limits
from vtt.files import worker
from vtt.files.errors import LimitError
from vtt.files.transfer import form_field, picture_response, received
from vtt.maps import storage
from vtt.maps.uploads import HANDOUT_SIDE, PORTRAIT_SIDE, Crop, make_upload
from vtt.site.api import documented, respond
from vtt.site.errors import ApiError, not_found
from vtt.table import service, viewpoint

MAX_UPLOADS = 10_000


class NewUpload(Struct):
    id: str
    width: int
    height: int


def check_room_for_uploads(campaign: str, more: int = 1) -> None:
    if len(storage.uploads(campaign)) + more > MAX_UPLOADS:
        raise LimitError(f"A campaign may hold at most {MAX_UPLOADS:,} such pictures.")


def upload_response(request: Request, campaign: str, upload: str) -> HttpResponse:
    """For a caller who may see it. Its file may have been lost."""
    path = storage.upload_path(campaign, upload)
    if not path.exists():
        raise not_found()
    return picture_response(request, path.read_bytes())


class UploadsView(SeatView):
    roles = ("gm", "player")

    @documented(upload=True, answer=NewUpload, status=201)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Keep a picture for a handout or a thing; with a `crop` of `x,y,width,height`, a portrait.

        A player may send portraits while the GM lets players edit their sheets.
        """
        is_gm = self.seat.role == "gm"
        if not is_gm and not service.table_of(campaign_id).settings.players_edit_sheets:
            raise ApiError(403, "forbidden", "The GM has not let players edit their sheets.")
        guest_limits.refuse_if_muted(self.seat)
        with received(request) as file:
            check_room_for_uploads(campaign_id)
            crop = _crop(form_field(request, "crop"))
            side = HANDOUT_SIDE if is_gm and not crop else PORTRAIT_SIDE
            webp, size = worker.run(make_upload, file.path, crop, side)
            guest_limits.charge(self.seat, len(webp), "pictures")
            return respond(NewUpload(storage.keep_upload(campaign_id, webp), *size), 201)


class UploadView(SeatView):
    @documented(query={"side": str, "seq": int}, media="image/webp")
    def get(self, request: Request, campaign_id: str, upload_id: str) -> HttpResponse:
        """The picture of a creature or thing that the caller has seen, or of their handout."""
        seen = viewpoint.for_request(self.seat, request)
        if storage.ID.fullmatch(upload_id) and seen.may_see_upload(upload_id):
            return upload_response(request, campaign_id, upload_id)
        raise not_found()


def _crop(text: str) -> Crop | None:
    if not text:
        return None
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != 4 or not all(re.fullmatch(r"-?\d{1,6}(\.\d*)?", part) for part in parts):
        raise ApiError(400, "bad_request", "`crop` must be four numbers: x,y,width,height.")
    x, y, width, height = (round(float(part)) for part in parts)
    return x, y, width, height
