"""Whatever is done to a good file, it is read or refused with a sentence: nothing else escapes."""

import json
import os
import random
from contextlib import suppress

import pytest
from PIL import Image

from tests.content.bestiaries import read_bestiary, starter, write_json
from tests.content.files import (
    as_bytes,
    noise,
    plain,
    portal,
    read,
    saved,
    unzipped,
    uvtt,
    xy,
    zipped,
)
from tests.content.keep import KEPT
from vtt.campaigns.archive.unpacking import unpack
from vtt.campaigns.bestiary.spreadsheet import write_csv
from vtt.files.errors import FileError
from vtt.maps.uploads import make_upload

pytestmark = pytest.mark.slow

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "200"))
VALUES = [
    None,
    True,
    0,
    -1,
    0.0004,
    5e-324,
    1e308,
    10**40,
    299.99,
    "",
    "nan",
    "\0",
    "\ud800",
    "é" * 99,
]
VALUES += [[], {}, [[]], [{}], [0, 0], xy(0, 0), xy(1e9, -1e9), "../..", "/scenes", "1d"]
SCRAPS = [
    b'"',
    b",",
    b"\n",
    b"\r",
    b"\0",
    b"\\",
    b"\xff",
    b"[",
    b"{",
    b"'",
    b"9" * 5000,
    b"/",
    b"\t",
]
SCRAPS += [b"weapons,", b"modifier: [", b"power 9 area feet,", b"unarmed", b"1d6 ", "²".encode()]
MAP = uvtt(
    [(1, 1), (5, 1), (5.05, 4)],
    [(5, 4.05), (12, 6)],
    portals=[portal((1, 1), (1, 2)), portal((1, 2), (1, 3), False)],
    lights=[{"position": xy(2, 2), "range": 3, "color": "ffaabbcc"}],
    picture=plain((20, 16)),
)
SCENARIO = {
    "map": ["..~", "#.w"],
    "walls": [{"from": [1, 0], "to": [1, 1], "kind": "door"}],
    "creatures": [{"id": "a", "side": "party", "at": [0, 0], "health": 4, "size": "small"}],
}


def scrambled(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        if chance.random() < 0.5:
            data[at : at + 1] = chance.randbytes(1)
        else:
            data[at : at + chance.choice((0, 0, 1, 8, 10**6))] = chance.choice(SCRAPS)
    return bytes(data)


def reshaped(value, chance):
    """Still JSON, with one value somewhere in it replaced or removed."""
    if not (value and isinstance(value, dict | list)) or chance.random() < 0.08:
        return chance.choice(VALUES)
    copy = value.copy()
    key = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if chance.random() < 0.05:
        del copy[key]
    else:
        copy[key] = reshaped(copy[key], chance)
    return copy


def spoilt(data, chance):
    if data.startswith((b"[", b"{")) and chance.random() < 0.7:
        return json.dumps(reshaped(json.loads(data), chance)).encode()
    return scrambled(data, chance)


def fuzz(reader, good, spoil=spoilt):
    reader(good)
    accepted = 0
    for seed in range(ROUNDS):
        with suppress(FileError):
            reader(spoil(good, random.Random(seed)))
            accepted += 1
    assert accepted < ROUNDS


@pytest.mark.parametrize("content", [MAP, SCENARIO], ids=["uvtt", "scenario"])
def test_maps(content):
    fuzz(read, as_bytes(content))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "AVIF"])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pictures(kind, tmp_path):
    def as_map_and_portrait(data):
        (tmp_path / "picture").write_bytes(data)
        if max(make_upload(tmp_path / "picture", None, 64)[1]) < 64:
            read(data)

    exif = Image.Exif()
    exif[0x0112] = 6
    fuzz(
        as_map_and_portrait,
        saved(noise((6, 5)).convert("P" if kind == "PNG" else "RGB"), kind, exif=exif),
    )


@pytest.mark.parametrize(
    "data",
    [
        write_csv(starter()[:2]),
        write_json(starter()[:2]),
        b'name;speed;attacks;weapon 1 range\nHarpy;20 ft., fly 40 ft.;"Club +3 1d4; Bow 1d6";5/9',
        b'[{"name": "A", "hp": 4, "tags": ["x"], "weapons": [{"name": "w"}], "damage": "2"}]',
    ],
    ids=["csv", "json", "typed", "flat"],
)
def test_bestiaries(data):
    fuzz(read_bestiary, data)


def spoilt_archive(data, chance):
    if chance.random() < 0.3:
        return scrambled(data, chance)
    members = unzipped(data)
    name = chance.choice([*members, *["log.jsonl"] * 6])
    parts = members[name].splitlines() if name == "log.jsonl" else [members[name]]
    index = chance.randrange(len(parts))
    parts[index] = spoilt(parts[index], chance)
    return zipped(members | {name: b"\n".join(parts)})


def test_archives(tmp_path):
    def unpacked(data):
        (tmp_path / "zip").write_bytes(data)
        unpack(tmp_path / "zip", tmp_path / "campaign", tmp_path / "rows", 100)

    fuzz(unpacked, (max(KEPT.iterdir()) / "export.zip").read_bytes(), spoilt_archive)
