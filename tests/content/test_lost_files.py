"""A file that is lost or cut short is warned of, and harms nothing else."""

import json
import shutil

import pytest

from tests.content.files import plain, send
from tests.support.clients import ok
from tests.support.processes import eventually

pytestmark = pytest.mark.slow
LOST = "The picture of the scene “Cave” is lost. Give it the picture again."


@pytest.fixture
def cave(server, gm):
    """The scene's id, and the folder of its picture."""
    scene = ok(gm.post("scenes/", files={"file": ("Cave.png", plain((700, 700)))}))["id"]
    gm.do("show_scene", scene=scene)
    [folder] = (server.data / "campaigns" / gm.campaign_id / "pictures").iterdir()
    return scene, folder


def test_without_a_picture_the_rest_is_exported_and_imported_with_a_warning(server, gm, cave):
    scene, folder = cave
    assert "warnings" not in ok(gm.get(""))
    shutil.rmtree(folder)
    assert ok(gm.get(""))["warnings"] == [LOST]
    archive, universal = gm.get("export/"), gm.get(f"scenes/{scene}/export/?as=uvtt")
    for answer in (archive, universal):
        assert json.loads(answer.headers["Sightline-Warnings"]) == [LOST]
    assert universal.json()["resolution"]["map_size"]["x"] == gm.view()["scene"]["size"][0]

    arrived = ok(send(gm.account, "/api/v1/imports/", archive.content))
    assert arrived["warnings"] == [LOST]
    again = gm.account.gm_of(arrived)
    assert again.get(f"scenes/{scene}/thumbnail/").status_code == 200
    ok(send(again, f"scenes/{scene}/picture/", plain((700, 700))))
    assert "warnings" not in ok(again.get(""))


def test_a_lost_picture_of_a_page_or_a_handout_is_warned_of(server, gm):
    drawn, handed = (ok(send(gm, "uploads/", plain((8, 8))))["id"] for _ in range(2))
    ok(gm.post("journal/", json={"title": "Docks", "markdown": f"![](upload:{drawn})"}))
    gm.do("put_handout", id="letter", handout={"title": "Letter", "picture": handed})
    assert "warnings" not in ok(gm.get(""))
    shutil.rmtree(server.data / "campaigns" / gm.campaign_id / "uploads")
    assert ok(gm.get(""))["warnings"] == [
        f"The file of a picture in the page “{title}” is lost." for title in ("Docks", "Letter")
    ]


def test_a_backup_names_what_it_could_not_hold(start_server, tmp_path):
    server = start_server()
    gm = server.campaign("Vault")
    ok(gm.post("scenes/", files={"file": ("Cave.png", plain((700, 700)))}))
    next(server.data.glob("campaigns/*/pictures/*/source")).unlink()
    done = server.vtt("backup", tmp_path / "site.zip")
    assert (done.returncode, done.stdout.splitlines()[1]) == (0, f"Warning, in “Vault”: {LOST}")


@pytest.mark.parametrize("kept", [0, 0.5])
def test_tiles_and_a_thumbnail_that_are_cut_short_are_made_again(gm, cave, kept):
    _, folder = cave
    for name, tile in [("tiles-1.cache", "0/2/2"), ("thumbnail.cache", "0/1/1")]:
        whole = (folder / name).read_bytes()
        (folder / name).write_bytes(whole[: int(len(whole) * kept)])
        assert gm.get(f"tiles/{tile}/").status_code == 202
        eventually(lambda at=tile: gm.get(f"tiles/{at}/").status_code == 200, "new tiles")
        assert (folder / name).stat().st_size == len(whole)
