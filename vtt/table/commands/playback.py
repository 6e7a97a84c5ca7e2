"""Playing sounds to the whole table. Undo passes over all of these."""

import random
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.host import RefusedError
from vtt.table.commands.base import Id, TableCommand
from vtt.table.commands.draft import Draft
from vtt.table.commands.sounds import change_soundtrack, playlist_of, sound_of, without
from vtt.table.soundtrack import MOST_EFFECTS, Fade, Playing, Track, Volume

USUAL_FADE = 2.0


class PlaySound(TableCommand, frozen=True, kw_only=True, tag="play_sound"):
    sound: Id
    loop: bool = False
    volume: Volume | None = None
    """Left out, music keeps the volume of the music before it, and an effect has all of its own."""
    fade: Fade | None = None

    def run(self, draft: Draft) -> None:
        sound = sound_of(draft, self.sound)
        usual = USUAL_FADE if sound.kind == "music" else 0.0
        playing = Playing(
            tracks=(Track(self.sound, sound.seconds),),
            started=draft.at,
            loop=self.loop,
            fade=usual if self.fade is None else self.fade,
        )
        if sound.kind == "music":
            _start_music(draft, playing, self.volume, None)
        else:
            _start_effect(draft, replace(playing, volume=_first(self.volume, 1.0)))


class PlayPlaylist(TableCommand, frozen=True, kw_only=True, tag="play_playlist"):
    playlist: Id
    volume: Volume | None = None

    def run(self, draft: Draft) -> None:
        playlist = playlist_of(draft, self.playlist)
        order = list(playlist.sounds)
        if not order:
            raise RefusedError("invalid_target", "This playlist has no sounds yet.")
        if playlist.shuffle:
            random.shuffle(order)
        lengths = [sound_of(draft, id).seconds for id in order]
        slots = [seconds - min(playlist.fade, seconds / 2) for seconds in lengths]
        if len(order) == 1 or not playlist.loop:
            slots[-1] = lengths[-1]
        tracks = tuple(map(Track, order, slots))
        playing = Playing(tracks=tracks, started=draft.at, loop=playlist.loop, fade=playlist.fade)
        _start_music(draft, playing, self.volume, self.playlist)


class AdjustMusic(TableCommand, frozen=True, kw_only=True, tag="adjust_music"):
    volume: Volume | None = None
    paused: bool | None = None
    loop: bool | None = None
    position: Annotated[float, Meta(ge=0)] | None = None
    """Seconds from the start of the first track."""

    def run(self, draft: Draft) -> None:
        music = draft.table.soundtrack.music
        if music is None:
            raise RefusedError("invalid_target", "No music is playing.")
        if self.position is not None and self.position >= music.seconds:
            raise RefusedError("invalid_target", f"The music lasts {music.seconds:g} seconds.")
        was_paused = music.paused_at is not None
        paused = was_paused if self.paused is None else self.paused
        loop = music.loop if self.loop is None else self.loop
        if self.position is not None or (paused, loop) != (was_paused, music.loop):
            position = _first(self.position, music.position(draft.at))
            paused_at = position if paused else None
            music = replace(music, started=draft.at - position, paused_at=paused_at, loop=loop)
        change_soundtrack(draft, music=replace(music, volume=_first(self.volume, music.volume)))


class StopSound(TableCommand, frozen=True, kw_only=True, tag="stop_sound"):
    """Stops that effect, or the music that holds it. With no `sound`, the music and all effects."""

    sound: Id | None = None
    fade: Fade = USUAL_FADE

    def run(self, draft: Draft) -> None:
        track, sound = draft.table.soundtrack, self.sound
        if track.music and any(sound in (None, each.sound) for each in track.music.tracks):
            change_soundtrack(draft, music=None, playlist=None, fade_out=self.fade)
        if stopped := [id for id in track.effects if sound in (None, id)]:
            change_soundtrack(draft, effects=without(track.effects, *stopped), fade_out=self.fade)


def _first(given: float | None, otherwise: float) -> float:
    return otherwise if given is None else given


def _start_music(draft: Draft, music: Playing, volume: float | None, playlist: str | None) -> None:
    before = draft.table.soundtrack.music
    music = replace(music, volume=_first(volume, before.volume if before else 1.0))
    change_soundtrack(draft, music=music, playlist=playlist, fade_out=music.fade)


def _start_effect(draft: Draft, effect: Playing) -> None:
    """Past the limit, the oldest gives way, and one that loops only if all do."""
    sound = effect.tracks[0].sound
    others = sorted(
        without(draft.table.soundtrack.effects, sound).items(),
        key=lambda pair: (
            pair[1].position(draft.at) < pair[1].seconds,
            pair[1].loop,
            pair[1].started,
        ),
    )
    change_soundtrack(
        draft,
        effects=dict(others[1 - MOST_EFFECTS :]) | {sound: effect},
        played=draft.table.soundtrack.played | {sound: draft.seq},
    )
