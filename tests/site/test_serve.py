"""`vtt serve` as a process: how it starts, what it tells the operator, and how it stops."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.clients import PASSWORD
from tests.support.fights import begin_duel, fight
from tests.support.server import ROOT, VTT, Server, Uvicorn
from vtt import cli
from vtt.site.limits import MB

pytestmark = pytest.mark.slow
GOING_AWAY = 1001


def test_the_first_start_prints_the_owners_link_and_later_ones_do_not(start_server):
    server = start_server(open_signup=False)
    assert "Only this computer can reach it" in server.log
    owner = server.client()
    owner.submit(server.owner_link, username="morgan", password=PASSWORD)
    server.restart()
    assert server.log.count("/welcome/") == 1
    assert "Owner" in owner.get("/account/").text
    assert (server.data / "secret-key").stat().st_mode & 0o077 == 0
    assert f"{server.url}/recover/" in server.vtt("recover").stdout
    assert ":9000/recover/" in server.vtt("recover", "--port", 9000).stdout
    server.kill()
    assert ":8000/recover/" in server.vtt("recover").stdout


@pytest.mark.parametrize("chore", ["restore", "import"])
def test_a_chore_that_writes_refuses_a_user_who_does_not_own_the_folder(
    chore, tmp_path, monkeypatch
):
    owner = tmp_path.stat().st_uid
    monkeypatch.setattr("os.geteuid", lambda: owner + 1)
    monkeypatch.setattr("os.environ", os.environ | {"VTT_DATA": str(tmp_path)})
    monkeypatch.setattr("sys.argv", ["vtt", chore, "site.zip"])
    with pytest.raises(SystemExit, match=f"belongs to another user.*sudo -u '#{owner}'"):
        cli.main()
    assert list(tmp_path.iterdir()) == []


def test_sigterm_says_goodbye_and_the_fight_goes_on_after(start_server):
    server = start_server()
    gm = server.campaign()
    ana = begin_duel(gm)
    with ana.connect() as seated, socket.create_connection(("127.0.0.1", server.port)) as idle:
        idle.sendall(b"GET / HTTP/1.1\r\n")
        seated.drain()
        assert server.stop() == 0
        assert seated.closed() == GOING_AWAY
    assert not re.search("Traceback|ERROR|WARNING", server.log)
    server.start()
    with ana.connect() as seated, gm.connect() as watching:
        fight(seated, watching)


def test_processes_that_start_together_on_a_new_folder_form_one_site(tmp_path):
    first, second = (Server(tmp_path / "site").start(wait=False) for _ in range(2))
    try:
        gm = first.wait_until_ready().campaign()
        ana = first.client()
        ana.submit(gm.join_link(), name="Ana")
        assert ana.get(f"{second.wait_until_ready().url}/c/{gm.campaign_id}/").status_code == 200
    finally:
        first.kill()
        second.kill()


def test_an_operators_mistake_is_one_line(server):
    for arguments, told in [
        (["--port", server.port], f"Cannot listen on 127.0.0.1, port {server.port}"),
        (["--port", "eighty"], "not a number"),
        (["--public-url", "table.example"], "should look like https://"),
        (["--trusted-proxy", "nginx"], "nginx"),
        (["--data", ROOT / "pyproject.toml"], "File exists"),
    ]:
        run = server.vtt("serve", *arguments)
        assert run.returncode != 0
        assert told in run.stderr.splitlines()[-1]
        assert "Traceback" not in run.stderr


def test_a_chore_in_the_wrong_folder_says_that_there_is_no_site(tmp_path):
    nowhere = Server(tmp_path / "empty")
    for chore in (["backup", "site.zip"], ["import", "campaign.zip"], ["recover"]):
        assert "Name its folder with --data" in nowhere.vtt(*chore).stderr


def test_metrics_need_their_token_and_name_no_secret(start_server):
    server = start_server(env={"VTT_METRICS_TOKEN": "sesame"})
    gm = server.campaign()
    assert server.client().get("/metrics").status_code == 404
    with gm.invite("Ana").connect():
        text = server.client().get("/metrics", headers={"Authorization": "Bearer sesame"}).text
    assert "sightline_sockets 1.0" in text
    assert 'seconds_count{route="/api/v1/invites/<slug:code>/join/",status="201"} 1.0' in text
    assert gm.invites["player"] not in text


def test_djangos_deployment_check_is_clean_behind_https(server):
    check = [VTT[0], ROOT / "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    env = server.env | {"VTT_PUBLIC_URL": "https://table.example"}
    run = subprocess.run(check, env=env, capture_output=True, text=True)
    assert "no issues (0 silenced)" in run.stdout, run.stderr


def test_uvicorn_runs_the_same_application(tmp_path):
    with Uvicorn(tmp_path / "site") as server:
        gm = server.campaign()
        with begin_duel(gm).connect() as seated, gm.connect() as watching:
            fight(seated, watching)
        assert gm.patch("", content=b" " * 300_000).json()["code"] == "too_large"
        assert gm.get("/static/styles/base.css").status_code == 200


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_pillow_is_not_loaded_until_a_picture_is_wanted(start_server):
    server = start_server()
    loaded = Path(f"/proc/{server.process.pid}/maps")
    gm = server.campaign()
    scene = gm.show({"map": [4, 4], "creatures": []})
    assert "/PIL/" not in loaded.read_text()
    assert gm.get(f"scenes/{scene}/thumbnail/").status_code == 200
    assert "/PIL/" in loaded.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_extras_that_twisted_would_import_stay_out(start_server):
    server = start_server(env={"DATABASE_URL": ""})
    server.campaign()
    loaded = Path(f"/proc/{server.process.pid}/maps").read_text()
    assert "/msgspec/" in loaded
    assert not re.search("/(cbor2|psycopg_binary|yaml)/", loaded)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_migrating_leaves_the_server_no_larger(start_server):
    server = start_server(env={"DATABASE_URL": ""})
    after_migrating, _ = server.memory
    server.restart()
    assert after_migrating - server.memory[0] < 3 * MB
