"""What an audience hears: never a sound's name, nor where on the map it stands."""

from msgspec import Struct

from rules.host import PARTY, loudness
from vtt.table.soundtrack import Ambience, PlacedSound, Playing, Playlist, Sound, Soundtrack
from vtt.table.state import Scene


class LoopView(Struct, frozen=True, kw_only=True):
    """It is always at the server's clock modulo `seconds`, so is the same for everybody."""

    sound: str
    seconds: float
    volume: float
    muffled: bool = False


class SoundView(Struct, frozen=True, kw_only=True):
    music: Playing | None
    effects: dict[str, Playing]
    fade_out: float
    ambience: LoopView | None
    nearby: dict[str, LoopView]
    """By sound, the loudest of those on the map that the side hears."""

    def holds(self, sound: str, now: float) -> bool:
        """Of the music, only the tracks that have begun by `now`."""
        in_music = self.music is not None and sound in self.music.begun(now)
        is_ambience = self.ambience is not None and self.ambience.sound == sound
        return in_music or is_ambience or sound in self.effects or sound in self.nearby


class GmSoundView(Struct, frozen=True, kw_only=True):
    sounds: dict[str, Sound]
    playlists: dict[str, Playlist]
    playlist: str | None
    ambience: Ambience | None
    placed: dict[str, PlacedSound]


def sound_view(soundtrack: Soundtrack, scene: Scene | None, side: str | None) -> SoundView | None:
    """None if nothing has ever been played and nothing is heard. With no side, as the party."""
    ambience = _ambience(soundtrack, scene) if scene else None
    nearby = _nearby(soundtrack, scene, side or PARTY) if scene else {}
    if not (soundtrack.played or ambience or nearby):
        return None
    return SoundView(
        music=soundtrack.music,
        effects=soundtrack.effects,
        fade_out=soundtrack.fade_out,
        ambience=ambience,
        nearby=nearby,
    )


def gm_sound_view(soundtrack: Soundtrack, scene: Scene | None) -> GmSoundView:
    return GmSoundView(
        sounds=soundtrack.sounds,
        playlists=soundtrack.playlists,
        playlist=soundtrack.playlist,
        ambience=scene.ambience if scene else None,
        placed=scene.sounds if scene else {},
    )


def _ambience(soundtrack: Soundtrack, scene: Scene) -> LoopView | None:
    ambience = scene.ambience
    if ambience is None or (sound := soundtrack.sounds.get(ambience.sound)) is None:
        return None
    return LoopView(sound=ambience.sound, seconds=sound.seconds, volume=ambience.volume)


def _nearby(soundtrack: Soundtrack, scene: Scene, side: str) -> dict[str, LoopView]:
    heard = []
    for placed in scene.sounds.values():
        if placed.on and (sound := soundtrack.sounds.get(placed.sound)):
            level, muffled = loudness(scene.game, side, placed.at, placed.feet)
            if volume := round(level * placed.volume, 2):
                loop = LoopView(
                    sound=placed.sound, seconds=sound.seconds, volume=volume, muffled=muffled
                )
                heard.append(loop)
    heard.sort(key=lambda loop: (loop.sound, loop.volume, not loop.muffled))
    return {loop.sound: loop for loop in heard}
