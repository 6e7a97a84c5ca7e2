"""Tell a sound's kind and length from its content. It needs no Django, so runs in the worker."""

import io
from pathlib import Path
from typing import NamedTuple

from vtt.files.errors import FileError, LimitError
from vtt.files.kinds import is_picture
from vtt.sounds.mp3 import seconds_of_frames

MEDIA = {"mp3": "audio/mpeg", "ogg": "audio/ogg", "flac": "audio/flac", "wav": "audio/wav"}
"""By kind, which is also the suffix of a kept file."""
MOST_HOURS = 3

_SAVE_AS = "Save it as MP3, Ogg, FLAC or WAV and try again."
_PLAYABLE = {
    "mp3": {"MPEG_LAYER_III"},
    "ogg": {"VORBIS", "OPUS"},
    "flac": {"PCM_S8", "PCM_16", "PCM_24"},
    "wav": {"PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "ULAW", "ALAW"},
}
"""The encodings that browsers play, by libsndfile's names."""
_MOST_SAMPLES_A_SECOND = 2 * 192_000
_MP3_PADDING_SECONDS = 0.4
"""The most by which frames outlast the sound that was encoded in them."""
_OTHERS = (
    (4, (b"ftyp",), "an M4A or MP4 file"),
    (0, (b"\xff\xf1", b"\xff\xf9", b"ADIF"), "an AAC file"),
    (0, (b"\x1aE\xdf\xa3",), "a WebM or Matroska file"),
    (0, (b"0&\xb2u",), "a Windows Media file"),
    (8, (b"AIFF", b"AIFC"), "an AIFF file"),
    (8, (b"AVI ",), "a video"),
    (0, (b"MThd",), "a MIDI file"),
    (0, (b"PK\3\4",), "a zip, so unpack it first"),
    (0, (b"#EXTM3U", b"[playlist]"), "a list of files, with no sound in it"),
)


class Recording(NamedTuple):
    kind: str
    seconds: float


def read_sound(path: Path) -> Recording:
    """Decodes all of it, since a file that was cut short still claims its whole length."""
    import soundfile  # Only the worker needs it.

    content = _past_tags(path.read_bytes())
    kind = _kind(content[:64])
    damaged = FileError(f"This sound is damaged, cut short or empty. {_SAVE_AS}")
    try:
        with soundfile.SoundFile(io.BytesIO(content)) as sound:
            rate, frames = sound.samplerate, 0
            # It would seek after each read, which fails in a FLAC that does not state its length.
            sound.seekable = lambda: False
            if sound.subtype not in _PLAYABLE[kind]:
                raise FileError(
                    f"Browsers do not play this file’s encoding ({sound.subtype_info}). "
                    "Save it as MP3, Ogg, FLAC or 16-bit WAV and try again."
                )
            if rate * sound.channels > _MOST_SAMPLES_A_SECOND:
                raise LimitError("This sound is finer than the limit of stereo at 192 kHz.")
            while read := len(sound.read(10 * rate, dtype="int16")):
                frames += read
                _check_length(frames / rate)
    except soundfile.SoundFileError:
        raise damaged from None
    if not frames:
        raise damaged
    seconds = frames / rate
    if kind == "mp3" and (framed := seconds_of_frames(content)) > seconds + _MP3_PADDING_SECONDS:
        seconds = framed
        _check_length(seconds)
    return Recording(kind, max(0.001, round(seconds, 3)))


def _check_length(seconds: float) -> None:
    if seconds > MOST_HOURS * 3600:
        raise LimitError(f"This sound is longer than the limit of {MOST_HOURS} hours.")


def kind_of(path: Path) -> str:
    """What the file's first bytes claim, without decoding it. Raises `FileError` for any other."""
    return _kind(_past_tags(path.read_bytes())[:64])


def _past_tags(content: bytes) -> bytes:
    """Without the ID3 tags, and the padding after them, that taggers put before any kind."""
    start = 0
    while content.startswith(b"ID3", start):
        size = content[start + 6 : start + 10]
        start += 10 + sum((byte & 127) << 7 * place for place, byte in enumerate(size[::-1]))
    rest = content[start:].lstrip(b"\0")
    return rest if start or rest.startswith(b"\xff") else content


def _kind(head: bytes) -> str:
    if not head:
        raise FileError(f"This file is empty. {_SAVE_AS}")
    if head.startswith(b"OggS"):
        return "ogg"
    if head.startswith(b"fLaC"):
        return "flac"
    if head.startswith(b"RIFF") and head[8:12] == b"WAVE":
        return "wav"
    if is_picture(head):
        raise FileError(f"This is a picture, not a sound. {_SAVE_AS}")
    for place, marks, what in _OTHERS:
        if head.startswith(marks, place):
            raise FileError(f"This is {what}. {_SAVE_AS}")
    if int.from_bytes(head[:2]) & 0xFFE6 == 0xFFE2:  # The start of a frame of MPEG layer III.
        return "mp3"
    raise FileError(f"This is not a kind of sound that is read. {_SAVE_AS}")
