"""A campaign of each system, as a release stored it, still reads, undoes and plays on."""

import json
import lzma
import zipfile

import pytest

from tests.content.evenings import SYSTEMS, hero_of
from tests.content.files import opened, send
from tests.content.keep import EVENINGS_USERNAME, KEPT
from tests.content.recorded import assert_holds, seats_of
from tests.content.sounds import tone
from tests.support.clients import ok
from tests.support.server import Server

pytestmark = pytest.mark.slow

releases = pytest.mark.parametrize(
    "release",
    [path.parent for path in sorted(KEPT.glob("*/fifth.zip"))],
    ids=lambda path: path.name,
)


def plays_on(release, seats):
    answers = json.loads(lzma.decompress((release / "answers.json.xz").read_bytes()))
    assert seats.keys() == answers.keys() == set(SYSTEMS)
    for system, gm in seats.items():
        for route, recorded in answers[system].items():
            assert_holds(recorded, ok(gm.get(route)), f"{system}/{route}")
        assert gm.view(side="party")["creatures"].keys() == {hero_of(gm), "rat"}
        assert opened(gm.get("still/", params={"scene": "inn"}).content).size == (32, 18)
        sounds = {gm.get(f"sounds/{id}/").content for id in gm.view()["gm"]["sound"]["sounds"]}
        assert sounds == {tone(0.1), tone(0.2)}

        creatures, steps = gm.view()["creatures"], 0
        while gm.command("undo")["ok"]:
            steps += 1
        assert gm.view()["gm"]["scenes"] == []
        for _ in range(steps):
            gm.do("redo")
        assert gm.view()["creatures"] == creatures
        gm.do("end_turn", actor=hero_of(gm))
        assert gm.view()["turn"] == "lurker"


@releases
def test_its_exports_import(server, release):
    account = server.account()
    made = {
        system: ok(send(account, "imports/", (release / f"{system}.zip").read_bytes()))
        for system in SYSTEMS
    }
    plays_on(release, {system: account.gm_of(each) for system, each in made.items()})


@releases
def test_its_database_is_served(start_server, tmp_path, release):
    with zipfile.ZipFile(release / "data.zip") as data:
        data.extractall(tmp_path / "site")
    server = start_server(data=tmp_path / "site", env={"DATABASE_URL": ""})
    plays_on(release, seats_of(server, EVENINGS_USERNAME))


@releases
def test_its_backup_is_restored(start_server, tmp_path, release):
    Server(tmp_path / "site").vtt("restore", release / "backup.zip").check_returncode()
    plays_on(release, seats_of(start_server(data=tmp_path / "site"), EVENINGS_USERNAME))
