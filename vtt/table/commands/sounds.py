"""The campaign's library of sounds, its playlists, and the sounds of a scene."""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from rules.host import Name, RefusedError
from vtt.table.commands.base import Id, TableCommand, within_limit
from vtt.table.commands.draft import Draft
from vtt.table.soundtrack import (
    MOST_PLACED,
    MOST_PLAYLISTS,
    MOST_SOUNDS,
    Ambience,
    PlacedSound,
    Playlist,
    Sound,
    SoundKind,
)


def change_soundtrack(draft: Draft, **fields: Any) -> None:
    """The tracks that music has reached count as played, both before a change to it and after."""
    before = draft.table.soundtrack
    after = replace(before, **fields)
    if after.music != before.music:
        musics = (each for each in (before.music, after.music) if each)
        begun = (sound for music in musics for sound in music.begun(draft.at))
        after = replace(after, played=after.played | dict.fromkeys(begun, draft.seq))
    draft.change(soundtrack=after)


def sound_of(draft: Draft, id: str) -> Sound:
    if sound := draft.table.soundtrack.sounds.get(id):
        return sound
    raise RefusedError("invalid_target", "There is no such sound.")


def playlist_of(draft: Draft, id: str) -> Playlist:
    if playlist := draft.table.soundtrack.playlists.get(id):
        return playlist
    raise RefusedError("invalid_target", "There is no such playlist.")


def without(mapping: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if key not in keys}


class AddSound(TableCommand, frozen=True, kw_only=True):
    """Sent by the upload route, never by a client, so it has no tag."""

    id: str
    sound: Sound

    def run(self, draft: Draft) -> None:
        sounds = draft.table.soundtrack.sounds | {self.id: self.sound}
        within_limit(len(sounds), MOST_SOUNDS, "sounds in a campaign")
        change_soundtrack(draft, sounds=sounds)


class EditSound(TableCommand, frozen=True, kw_only=True, tag="edit_sound"):
    sound: Id
    name: Name | None = None
    kind: SoundKind | None = None

    def run(self, draft: Draft) -> None:
        old = sound_of(draft, self.sound)
        new = replace(old, name=self.name or old.name, kind=self.kind or old.kind)
        change_soundtrack(draft, sounds=draft.table.soundtrack.sounds | {self.sound: new})


class RemoveSound(TableCommand, frozen=True, kw_only=True, tag="remove_sound"):
    """It leaves every playlist, and any music that holds it stops."""

    sound: Id

    def run(self, draft: Draft) -> None:
        sound_of(draft, self.sound)
        track, gone = draft.table.soundtrack, self.sound
        if track.music and any(each.sound == gone for each in track.music.tracks):
            change_soundtrack(draft, music=None, playlist=None)
        playlists = {
            key: replace(each, sounds=tuple(id for id in each.sounds if id != gone))
            for key, each in track.playlists.items()
        }
        change_soundtrack(
            draft,
            sounds=without(track.sounds, gone),
            effects=without(track.effects, gone),
            played=without(draft.table.soundtrack.played, gone),
            playlists=playlists,
        )


class PutPlaylist(TableCommand, frozen=True, kw_only=True, tag="put_playlist"):
    """If it is playing, the change is heard when it is next started."""

    id: Id
    playlist: Playlist

    def run(self, draft: Draft) -> None:
        for sound in self.playlist.sounds:
            sound_of(draft, sound)
        playlists = draft.table.soundtrack.playlists | {self.id: self.playlist}
        within_limit(len(playlists), MOST_PLAYLISTS, "playlists")
        change_soundtrack(draft, playlists=playlists)


class RemovePlaylist(TableCommand, frozen=True, kw_only=True, tag="remove_playlist"):
    id: Id

    def run(self, draft: Draft) -> None:
        playlist_of(draft, self.id)
        change_soundtrack(draft, playlists=without(draft.table.soundtrack.playlists, self.id))


class SetAmbience(TableCommand, frozen=True, kw_only=True, tag="set_ambience"):
    ambience: Ambience | None

    def run(self, draft: Draft) -> None:
        if self.ambience:
            sound_of(draft, self.ambience.sound)
        draft.change_scene(draft.scene(), ambience=self.ambience)


class EditPlacedSounds(TableCommand, frozen=True, kw_only=True, tag="edit_placed_sounds"):
    put: Annotated[dict[Id, PlacedSound], Meta(max_length=MOST_PLACED)] = {}
    remove: Annotated[tuple[Id, ...], Meta(max_length=MOST_PLACED)] = ()

    def run(self, draft: Draft) -> None:
        scene = draft.scene()
        for placed in self.put.values():
            sound_of(draft, placed.sound)
        sounds = without(scene.sounds, *self.remove) | self.put
        within_limit(len(sounds), MOST_PLACED, "sounds on a map")
        draft.change_scene(scene, sounds=sounds)
