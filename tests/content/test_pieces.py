"""A large upload that is sent as several requests."""

import pytest

from tests.support.clients import ok
from vtt.site.limits import MB

SCENE = b'{"name": "In pieces", "map": [6, 4], "creatures": []}'
SIZE = len(SCENE)


@pytest.fixture
def send(gm):
    def piece(offset, end, *, upload="a", size=SIZE, by=gm):
        fields = {"upload": upload, "offset": offset, "size": size}
        return by.post("scenes/", data=fields, files={"file": ("x.json", SCENE[offset:end])})

    return piece


def test_pieces_make_one_file_though_one_comes_twice(gm, send):
    assert [send(*each).status_code for each in [(0, 20), (20, 30), (20, 30)]] == [202] * 3
    gm.do("show_scene", scene=ok(send(30, None))["id"])
    assert gm.view()["scene"]["size"] == [6, 4]
    assert send(30, None).json()["code"] == "piece_missing"


def test_bad_pieces_are_refused(send):
    assert send(0, 20, size=301 * MB).status_code == 413
    assert "longer than" in send(0, 20, size=10).json()["message"]
    assert "`size`" in send(0, 20, size="-1").json()["message"]
    assert send(0, 20).status_code == 202
    assert send(25, 30).json()["code"] == "piece_missing"


def test_uploads_are_kept_apart_by_sender_and_only_four_wait(server, send):
    send(0, 20)
    assert send(20, None, by=server.campaign()).json()["code"] == "piece_missing"
    for upload in "bcde":
        send(0, 20, upload=upload)
    assert [send(20, 30, upload=each).status_code for each in "abcde"].count(202) == 4


def test_guests_have_four_unfinished_uploads_between_them(gm):
    gm.do("set_table", players_edit_sheets=True)
    players = [gm.invite(name) for name in "ABCDE"]

    def piece(player, offset):
        fields = {"upload": player.number, "offset": offset, "size": 9}
        return player.post("uploads/", data=fields, files={"file": b"abc"}).status_code

    assert [piece(each, 0) for each in players] == [202] * 5
    assert [piece(each, 3) for each in players].count(202) == 4
