"""Sounds are told by their content, served by range, and travel with their campaign."""

import os
import random

import pytest

from tests.content.files import plain, send, unzipped, zipped
from tests.content.sounds import add_sound, tone
from tests.support.clients import ok
from tests.support.server import Server
from vtt.files.errors import FileError, LimitError
from vtt.sounds import reading, storage

KINDS = {
    "mp3": ("MP3", None),
    "ogg": ("OGG", "VORBIS"),
    "ogg opus": ("OGG", "OPUS"),
    "flac": ("FLAC", None),
    "wav": ("WAV", None),
    "wav extensible": ("WAVEX", "PCM_24"),
}
TAG = b"ID3\3\0\0\0\0\1\0" + bytes(128)
NOISE = random.Random(1).randbytes(5000)


@pytest.fixture
def read(tmp_path):
    def recording(content):
        (tmp_path / "file").write_bytes(content)
        return reading.read_sound(tmp_path / "file")

    return recording


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("before", [b"", TAG, TAG + TAG + bytes(50)], ids=["bare", "tag", "padded"])
def test_a_sound_is_told_by_its_content(read, kind, before):
    assert read(before + tone(2, *KINDS[kind])) == (kind.split()[0], pytest.approx(2, abs=0.05))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: TAG, "empty"),
        (lambda: NOISE, "not a kind of sound"),
        (lambda: b"\xff\xfb\x90\0" + NOISE, "damaged"),
        (lambda: b"\0\0\0\x20ftypM4A " + NOISE, "M4A"),
        (lambda: b"MThd" + NOISE, "MIDI"),
        (lambda: plain((8, 8)), "picture"),
        (lambda: tone(1, "AIFF"), "AIFF"),
        (lambda: tone(1, "WAV", "IMA_ADPCM"), "IMA ADPCM"),
        (lambda: tone(0), "empty"),
        (lambda: tone(2, "OGG")[:-200], "cut short"),
        (lambda: tone(2, "FLAC")[:-200], "cut short"),
    ],
)
def test_anything_else_is_refused_with_what_to_save(read, make, cause):
    with pytest.raises(FileError, match=f"{cause}.*Save it as MP3, Ogg, FLAC or"):
        read(make())


def test_a_file_that_does_not_state_its_length_is_measured(read):
    flac, mp3 = bytearray(tone(5, "FLAC")), tone(5, "MP3", rate=44_100)
    flac[22:26] = bytes(4)
    assert read(flac) == ("flac", 5)
    past_the_header = mp3[mp3.index(b"\xff\xfb", 100) :]
    assert read(bytes(300) + past_the_header) == ("mp3", pytest.approx(5, abs=0.1))


def test_a_sound_past_the_limit_of_length_is_refused(read):
    with pytest.raises(LimitError, match="3 hours"):
        read(tone(3 * 3600 + 1, rate=1))


def test_deleted_sounds_make_way_when_the_campaign_is_full(tmp_path, settings, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(storage, "CAMPAIGN_BYTES", 25)
    (tmp_path / "file").write_bytes(bytes(10))
    kept, deleted = (storage.keep_sound("keep", tmp_path / "file", "wav") for _ in range(2))
    for path in (kept, deleted):
        os.utime(path, (0, 0))
    storage.make_room("keep", 5, {kept.stem})
    assert deleted.exists()
    storage.make_room("keep", 15, {kept.stem})
    assert storage.sounds("keep") == [kept]
    with pytest.raises(LimitError, match="Delete some"):
        storage.make_room("keep", 16, {kept.stem})


def test_a_sound_is_served_whole_or_by_range(gm):
    content = tone(1, "OGG")
    made, size = ok(gm.post("sounds/", content=content)), len(content)
    assert made == {"id": made["id"], "name": "Sound", "seconds": 1, "kind": "effect"}

    def get(**headers):
        return gm.get(f"sounds/{made['id']}/", headers=headers)

    whole = get()
    assert (whole.content, whole.headers["content-type"]) == (content, "audio/ogg")
    for asked, first, last in (
        ("0-1", 0, 1),
        ("10-", 10, size - 1),
        ("-7", size - 7, size - 1),
        ("5-999999", 5, size - 1),
    ):
        part = get(Range=f"bytes={asked}")
        assert (part.status_code, part.content) == (206, content[first : last + 1])
        assert part.headers["content-range"] == f"bytes {first}-{last}/{size}"
    beyond = get(Range=f"bytes={size}-")
    assert (beyond.status_code, beyond.headers["content-range"]) == (416, f"bytes */{size}")
    for unread in ("bytes=9-2", "bytes=0-1,4-5", "lines=1-2", "bytes=-"):
        assert get(Range=unread).content == content
    assert get(**{"Range": "bytes=0-1", "If-Range": '"other"'}).content == content
    assert get(**{"If-None-Match": whole.headers["etag"]}).status_code == 304


def furnish(gm):
    """Returns a player, a sound that they have been played, and one that they have not."""
    gm.show({"map": [5, 5], "creatures": [{"id": "ana", "side": "party", "at": [1, 1]}]})
    ana, played, secret = gm.invite("Ana"), add_sound(gm), add_sound(gm, "Twist.wav")
    gm.do("put_playlist", id="road", playlist={"name": "Road", "sounds": [played]})
    gm.do("play_playlist", playlist="road")
    gm.do("set_ambience", ambience={"sound": played})
    gm.do("edit_placed_sounds", put={"drip": {"sound": played, "at": [3, 3]}})
    return ana, played, secret


def test_sounds_travel_in_an_archive(server, gm):
    ana, played, secret = furnish(gm)
    archive, account = gm.get("export/").content, server.account()
    there = account.gm_of(ok(send(account, "imports/", archive)))
    guest = there.invite("Ana")
    assert there.view()["gm"]["sound"] == gm.view()["gm"]["sound"]
    assert guest.view()["sound"] == ana.view()["sound"]
    assert (
        guest.get(f"sounds/{played}/").content == there.get(f"sounds/{secret}/").content == tone()
    )
    assert guest.get(f"sounds/{secret}/").status_code == 404

    edited = zipped(unzipped(archive) | {f"sounds/{played}.wav": b"<html>"})
    assert f"damaged, in sounds/{played}.wav" in send(account, "imports/", edited).json()["message"]


@pytest.mark.slow
def test_sounds_come_back_from_a_backup_still_playing(start_server, tmp_path):
    old = start_server()
    ana, played, secret = furnish(old.campaign())
    assert old.vtt("backup", tmp_path / "backup.zip").returncode == 0
    assert Server(tmp_path / "new").vtt("restore", tmp_path / "backup.zip").returncode == 0
    again = ana.through(start_server(data=tmp_path / "new"))
    assert again.view()["sound"] == ana.view()["sound"]
    assert again.get(f"sounds/{played}/").content == tone()
    assert again.get(f"sounds/{secret}/").status_code == 404
