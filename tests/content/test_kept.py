"""What each earlier release stored must still open, in the same state."""

import zipfile

import numpy as np
import pytest

from tests.content.campaign import finish_the_charge, tile
from tests.content.files import opened, send
from tests.content.keep import KEPT, USERNAME
from tests.content.recorded import seats_of
from tests.support.clients import ok
from tests.support.server import Server

pytestmark = pytest.mark.slow

SQLITE = {"DATABASE_URL": ""}
releases = pytest.mark.parametrize(
    "release", sorted(KEPT.glob("*[0-9]")), ids=lambda path: path.name
)


def plays_on(gm):
    view = gm.view()
    assert {key: each["at"] for key, each in view["creatures"].items()} == {
        "ana": [3, 1],
        "orc": [6, 1],
        "lurker": [9, 1],
    }
    assert gm.view(side="party")["creatures"].keys() == {"ana", "orc"}
    assert gm.view(seq=3)["creatures"].keys() == {"ana"}
    assert "2d6" in gm.get("log/").text
    assert "The letter" in gm.get("handouts/").text
    assert ok(gm.get("bestiary/"))["entries"][-1]["sheet"]["name"] == "Ana 🗡"
    assert np.asarray(opened(tile(gm))).mean() > 100
    portrait = view["creatures"]["ana"]["portrait"].removeprefix("upload:")
    assert gm.get(f"uploads/{portrait}/").status_code == 200
    finish_the_charge(gm)


def signed_in(server):
    (gm,) = seats_of(server, USERNAME).values()
    return gm


@releases
def test_its_export_imports(server, release):
    account = server.account()
    made = ok(send(account, "imports/", (release / "export.zip").read_bytes()))
    plays_on(account.gm_of(made))


@releases
def test_its_database_is_served(start_server, tmp_path, release):
    with zipfile.ZipFile(release / "data.zip") as data:
        data.extractall(tmp_path / "site")
    plays_on(signed_in(start_server(data=tmp_path / "site", env=SQLITE)))


@releases
def test_its_backup_is_restored(start_server, tmp_path, release):
    Server(tmp_path / "site").vtt("restore", release / "backup.zip").check_returncode()
    plays_on(signed_in(start_server(data=tmp_path / "site")))
