"""Sending the campaign a sound, and fetching one."""

import time
from pathlib import PurePath

from django.http import HttpResponse, HttpResponseBase
from msgspec import Struct
from rest_framework.request import Request

from vtt.accounts.guards import SeatView
from vtt.files import worker
from vtt.files.errors import LimitError
from vtt.files.ranges import ranged_response
from vtt.files.transfer import form_field, received
from vtt.site.api import documented, respond
from vtt.site.errors import ApiError, not_found
from vtt.site.limits import NAME_LENGTH
from vtt.site.names import clean_name
from vtt.sounds import storage
from vtt.sounds.reading import MEDIA, read_sound
from vtt.table import service, viewpoint
from vtt.table.commands.sounds import AddSound
from vtt.table.past.published import PublishedPast
from vtt.table.soundtrack import MOST_SOUNDS, Sound, SoundKind
from vtt.table.viewpoint import Viewpoint

LONGEST_EFFECT = 30
"""A longer sound is taken for music, until the GM says otherwise."""
EARLY_SECONDS = 10
"""How long before its time a track may be fetched, since a browser's clock may be out."""
_FOR_LARGER = "Save it as MP3 or Ogg, which are smaller."


class NewSound(Struct):
    id: str
    name: str
    seconds: float
    kind: SoundKind


class SoundsView(SeatView):
    roles = ("gm",)

    @documented(upload=True, answer=NewSound, status=201, for_larger=_FOR_LARGER)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Keep an MP3, Ogg, FLAC or WAV file. Its `name` is the file's unless the form has one."""
        with received(request, storage.SOUND_BYTES, for_larger=_FOR_LARGER) as file:
            stem = PurePath(file.name).stem.strip()[:NAME_LENGTH]
            name = clean_name(form_field(request, "name") or stem or "Sound")
            library = service.table_of(campaign_id).soundtrack.sounds
            if len(library) >= MOST_SOUNDS:
                raise LimitError(f"A campaign may hold at most {MOST_SOUNDS} sounds.")
            storage.make_room(campaign_id, file.size, library)
            format, seconds = worker.run(read_sound, file.path)
            path = storage.keep_sound(campaign_id, file.path, format)
        kind: SoundKind = "music" if seconds > LONGEST_EFFECT else "effect"
        add = AddSound(id=path.stem, sound=Sound(name=name, seconds=seconds, kind=kind))
        try:
            service.perform(self.seat, {"type": "add_sound", "name": name}, add)
        except ApiError as error:
            if error.status < 500:  # Otherwise it may have been saved after all.
                path.unlink()
            raise
        return respond(NewSound(path.stem, name, seconds, kind), 201)


class SoundFileView(SeatView):
    @documented(query={"side": str, "seq": int}, media="audio/*")
    def get(self, request: Request, campaign_id: str, sound_id: str) -> HttpResponseBase:
        """A sound that has been played to the caller, as it was sent. It honours `Range`."""
        seen = viewpoint.for_request(self.seat, request)
        if _may_hear(seen, sound_id) and (path := storage.find_sound(campaign_id, sound_id)):
            return ranged_response(request, path, MEDIA[path.suffix[1:]])
        raise not_found()


def _may_hear(seen: Viewpoint, sound: str) -> bool:
    """A guest may have what they are hearing, and what the table was played since guests came."""
    if sound not in seen.present.table.soundtrack.sounds:
        return False
    if seen.viewer.role == "gm" or seen.table.soundtrack.played.get(sound, 0) > seen.first:
        return True
    heard = seen.view().sound
    return heard is not None and heard.holds(sound, _clock(seen))


def _clock(seen: Viewpoint) -> float:
    """Music of the past may have been stopped since, so its clock stands still."""
    if seen.seq < seen.last or isinstance(seen.past, PublishedPast):
        return seen.moment.at
    delay = seen.present.table.spectating.delay if seen.viewer.role == "spectator" else 0
    return time.time() - delay + EARLY_SECONDS
