"""A campaign's sounds, and what is playing. Times are the server's clock, in seconds."""

from itertools import accumulate
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.host import Name, Point

MOST_SOUNDS = 500
MOST_PLAYLISTS = 50
MOST_TRACKS = 200
MOST_EFFECTS = 8
MOST_PLACED = 50

SoundId = Annotated[str, Meta(pattern=r"^[0-9a-f]{24}$", max_length=24)]
SoundKind = Literal["music", "effect"]
Seconds = Annotated[float, Meta(gt=0, le=86_400)]
Volume = Annotated[float, Meta(ge=0, le=1)]
Fade = Annotated[float, Meta(ge=0, le=30)]


class Sound(Struct, frozen=True, kw_only=True):
    name: Name
    seconds: Seconds
    kind: SoundKind
    """Music takes the place of the music before it. An effect plays over everything."""


class Playlist(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Name
    sounds: Annotated[tuple[SoundId, ...], Meta(max_length=MOST_TRACKS)] = ()
    loop: bool = True
    shuffle: bool = False
    fade: Fade = 3.0
    """For how long each track overlaps the next."""


class Track(Struct, frozen=True):
    sound: SoundId
    seconds: Seconds
    """Until the next begins, which in a playlist is before this one has faded out."""


class Playing(Struct, frozen=True, kw_only=True):
    """Tracks one after another. Each browser works out from the clock where they have got to."""

    tracks: Annotated[tuple[Track, ...], Meta(min_length=1, max_length=MOST_TRACKS)]
    started: float
    """When the first track began, or would have, had there been no pause or skip."""
    loop: bool = False
    volume: Volume = 1.0
    fade: Fade = 0.0
    paused_at: float | None = None
    """How many seconds in it stands still."""

    @property
    def seconds(self) -> float:
        return sum(track.seconds for track in self.tracks)

    def position(self, now: float) -> float:
        """Seconds from the start of the first track. Past `seconds`, it is over."""
        elapsed = now - self.started if self.paused_at is None else self.paused_at
        return elapsed % self.seconds if self.loop else elapsed

    def begun(self, now: float) -> list[str]:
        """The sounds of the first track, and of those that have been reached by `now`."""
        elapsed = now - self.started if self.paused_at is None else self.paused_at
        starts = accumulate((track.seconds for track in self.tracks[:-1]), initial=0.0)
        pairs = zip(self.tracks, starts, strict=True)
        return [track.sound for track, start in pairs if start <= max(0, elapsed)]


class Ambience(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It loops for everybody who is in a scene."""

    sound: SoundId
    volume: Volume = 0.6


class PlacedSound(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It loops at a point of the map, and fades to nothing at `feet` from there."""

    sound: SoundId
    at: Point
    feet: Annotated[float, Meta(gt=0, le=2500)] = 60.0
    volume: Volume = 1.0
    on: bool = True


class Soundtrack(Struct, frozen=True, kw_only=True):
    """Undo passes over all of it, so a scene may name a sound that is no longer here."""

    sounds: dict[SoundId, Sound] = {}
    playlists: dict[str, Playlist] = {}
    music: Playing | None = None
    playlist: str | None = None
    """The one that `music` came from."""
    effects: dict[SoundId, Playing] = {}
    fade_out: Fade = 0.0
    """For whatever was last stopped or replaced."""
    played: dict[SoundId, int] = {}
    """The `seq` at which each sound was last played to the table."""
