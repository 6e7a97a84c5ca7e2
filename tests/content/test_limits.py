"""Files at and past the limits, sent to a server that has 1.5 GB to live in."""

import resource
import struct
import sys
import zipfile
import zlib

import pytest
from PIL import Image

from tests.content.campaign import tile
from tests.content.files import opened, portal, saved, send, unzipped, uvtt, xy
from tests.support.clients import ok
from tests.support.server import Server

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="prlimit")]
MB = 2**20


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("capped"), env={"MALLOC_ARENA_MAX": "2"}) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (1500 * MB,) * 2)
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def gm(capped):
    seat = capped.campaign()
    yield seat
    seat.do("chat", text="The table plays on.")


def refused(answer):
    assert answer.status_code in (400, 413), answer.text
    return answer.json()["message"]


def png_of_nothing(side):
    """A few megabytes that unpack to `4 * side**2` bytes."""

    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    packer = zlib.compressobj()
    first, more = (
        packer.compress(bytes(1 + 4 * side)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2)
    )
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", first + more * (side - 1))


def test_a_picture_that_unpacks_to_gigabytes_costs_the_server_nothing(capped, gm):
    peak = capped.memory[1]
    for route in ("scenes/", "uploads/"):
        assert "25,000 a side" in refused(send(gm, route, png_of_nothing(40_000)))
        assert "out of memory" in refused(send(gm, route, png_of_nothing(25_000)))
    assert capped.memory[1] < peak + 40 * MB


def test_a_hundred_megapixels_are_cut_outside_the_server(capped, gm):
    picture, peak = saved(Image.new("L", (10_000, 10_000), 90), "JPEG"), capped.memory[1]
    gm.do("show_scene", scene=ok(send(gm, "scenes/", picture, "plain [100x100].jpg"))["id"])
    assert opened(tile(gm, "0/39/39")).size == (16, 16)
    assert capped.memory[1] < peak + 40 * MB


def test_a_map_at_every_limit_is_taken_and_one_wall_more_is_not(gm):
    spots = [(x, y) for x in range(250) for y in range(200)]
    lights = [{"position": xy(*spot), "range": 3} for spot in spots[::100]]
    doors = [portal((x, y), (x, y + 0.7)) for x, y in spots[:500]]
    walls = [[(x, y), (x, y + 0.7)] for x, y in spots[500:]]
    made = ok(send(gm, "scenes/", uvtt(*walls, size=(300, 300), lights=lights, portals=doors)))
    assert made["summary"].items() >= {"walls": 49_500, "doors": 500, "lights": 500}.items()
    more = uvtt(*walls, [(290, 1), (291, 1)], size=(300, 300), portals=doors)
    assert "50,000 wall segments" in refused(send(gm, "scenes/", more))


def test_text_that_would_fill_memory_is_refused_unread(gm):
    nests = b'{"resolution": [' + b"{}," * (15 * MB) + b"{}]}"
    assert "32 MB" in refused(send(gm, "scenes/", nests))
    assert "16 MB" in refused(send(gm, "bestiary/import/", nests))


def test_an_archive_that_claims_over_five_gigabytes_is_refused_unread(gm, tmp_path):
    with zipfile.ZipFile(tmp_path / "bomb", "w") as archive:
        for name, content in unzipped(gm.get("export/").content).items():
            archive.writestr(name, content)
        archive.getinfo("log.jsonl").file_size = 6 * 2**30
    assert "5 GB" in refused(send(gm.account, "imports/", (tmp_path / "bomb").read_bytes()))


def test_a_large_campaign_streams_out_and_in(capped, gm, tmp_path):
    padded = saved(Image.new("RGB", (70, 70))) + bytes(100 * MB)
    ok(send(gm, "scenes/", padded))
    peak = capped.memory[1]
    with gm.stream("GET", "export/") as answer, (tmp_path / "zip").open("wb") as out:
        out.writelines(answer.iter_bytes())
    assert (tmp_path / "zip").stat().st_size > 100 * MB
    with (tmp_path / "zip").open("rb") as file:
        ok(gm.account.post("imports/", files={"file": file}))
    assert capped.memory[1] < peak + 40 * MB


def test_an_export_too_large_to_upload_opens_from_the_command_line(capped, gm, tmp_path):
    padded = saved(Image.new("RGB", (70, 70), "teal")) + bytes(151 * MB)
    for _ in range(2):
        gm.do("show_scene", scene=ok(send(gm, "scenes/", padded))["id"])
    with gm.stream("GET", "export/") as answer, (tmp_path / "zip").open("wb") as out:
        out.writelines(answer.iter_bytes())
    with (tmp_path / "zip").open("rb") as file:
        assert "`vtt import FILE`" in refused(gm.account.post("imports/", files={"file": file}))

    account = capped.account()
    done = capped.vtt("import", tmp_path / "zip", account.username)

    assert (done.returncode, done.stderr) == (0, "")
    (listed,) = ok(account.get("campaigns/"))["campaigns"]
    imported = account.gm_of(ok(account.get(f"campaigns/{listed['id']}/")))
    assert (imported.view(), tile(imported)) == (gm.view(), tile(gm))


def test_what_the_command_line_cannot_import_is_one_line(capped, gm, tmp_path):
    (tmp_path / "notes").write_text("Not a campaign")
    for file, told in (("notes", "not a zip file"), ("missing", "No such file")):
        done = capped.vtt("import", tmp_path / file, gm.account.username)
        (line,) = done.stderr.splitlines()
        assert (done.returncode, told in line) == (1, True)
