"""Nothing that a client sends, or fails to read, makes the server hold more than a little."""

import json
import socket
import sys
from contextlib import suppress
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.support.clients import ok
from tests.support.processes import PATIENCE, eventually
from vtt.campaigns.archive.format import FOR_LARGER
from vtt.hosting.framing import text_frame
from vtt.site.limits import FRAME_BYTES, MB

TOO_BIG = 1009
MAZE = {
    "map": [200, 200],
    "walls": [
        {"from": [x, y], "to": [x + 0.5, y + 0.25]} for x in range(1, 150) for y in range(1, 150)
    ],
    "creatures": [],
}


def answer_to_headers_alone(server, path, *headers):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as wire:
        wire.sendall("\r\n".join([f"POST {path} HTTP/1.1", "Host: x", *headers, "", ""]).encode())
        response = HTTPResponse(wire)
        response.begin()
        return response.status, json.loads(response.read())["message"]


@pytest.mark.parametrize("waiting", [[], ["Expect: 100-continue"]])
def test_a_large_body_is_refused_on_its_header(server, waiting):
    too_long, limit = f"Content-Length: {301 * MB}", "An upload may be at most 300 MB."
    for path, told in (("campaigns/x/scenes/", limit), ("imports/", f"{limit} {FOR_LARGER}")):
        assert answer_to_headers_alone(server, f"/api/v1/{path}", too_long, *waiting) == (413, told)
    assert answer_to_headers_alone(
        server, "/api/v1/accounts/", f"Content-Length: {MB}", *waiting
    ) == (413, "A request may be at most 256 KB.")


def test_a_body_of_no_declared_length_is_refused_as_it_passes_the_limit(gm):
    chunks = (b" " * 65_536 for _ in range(64))
    assert gm.patch("", content=chunks).json()["code"] == "too_large"


def test_what_follows_a_false_length_is_not_taken_as_body(server, gm):
    wire = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    headers = {"Authorization": f"Token {gm.token}", "Content-Length": "5"}
    wire.request("PATCH", gm.prefix, b'{"name": "Ash"}', headers)
    assert wire.getresponse().status == 400
    wire.close()
    assert ok(gm.get(""))["name"] != "Ash"


def test_a_huge_frame_closes_only_its_own_socket(gm):
    with gm.connect() as other, gm.connect() as sender:
        assert "Sec-WebSocket-Extensions" not in sender.wire.response.headers
        with suppress(ConnectionClosed):
            sender.send(" " * (FRAME_BYTES + 1))
        assert sender.closed() == TOO_BIG
        assert other.command("chat", text="Still here")["ok"]


@pytest.mark.slow
def test_an_upload_passes_through_without_being_held(start_server, tmp_path):
    server = start_server()
    gm = server.campaign()
    with (tmp_path / "noise").open("w+b") as noise:
        noise.truncate(280 * MB)
        before, _ = server.memory
        assert gm.post("/api/v1/imports/", files={"file": noise}).status_code == 400
    assert server.memory[1] - before < 30 * MB


@pytest.mark.slow
def test_a_large_snapshot_is_sent_and_a_stalled_reader_is_dropped(start_server):
    server = start_server(env={"VTT_METRICS_TOKEN": "sesame"})
    gm = server.campaign()
    gm.show(MAZE)

    def ask_without_reading():
        with suppress(ConnectionClosed):
            stalled.send({"type": "look"})
        text = gm.get("/metrics", headers={"Authorization": "Bearer sesame"}).text
        return "sightline_stalled_sockets_total 1.0" in text

    with gm.connect() as reading, gm.connect(max_queue=1, close_timeout=0) as stalled:
        assert len(reading.texts[0]) > FRAME_BYTES
        eventually(ask_without_reading, "the stalled socket to be dropped")
        assert reading.command("chat", text="Still here")["ok"]


@pytest.mark.slow
def test_a_flood_of_frames_waits_on_the_network_and_is_all_answered(start_server):
    server = start_server()
    with server.campaign().connect() as flooder:
        before, _ = server.memory
        for _ in range(1500):
            flooder.send(json.dumps({"type": "nonsense", "filler": "x" * 100_000}))
        for _ in range(1500):
            flooder.next("error")
    assert server.memory[1] - before < 30 * MB


@pytest.mark.slow
def test_a_download_is_made_no_faster_than_it_is_read(start_server):
    server = start_server(command=[sys.executable, Path(__file__).with_name("fountain.py")])
    with server.client().stream("GET", "/fountain") as download:
        assert int(server.client().get("/poured").text) < 30 * MB
        assert sum(map(len, download.iter_bytes())) == 100 * MB


@pytest.mark.parametrize("size", [0, 125, 126, 2**16 - 1, 2**16])
def test_our_own_framing_is_that_of_the_websockets_library(size):
    text = "é" * (size // 2) + "x" * (size % 2)
    assert text_frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
