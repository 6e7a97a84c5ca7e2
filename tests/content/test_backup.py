import pytest

from tests.content.campaign import everything, finish_the_charge, play_until_mid_charge, tile
from tests.content.files import unzipped, zipped
from tests.support.server import Server

pytestmark = pytest.mark.slow


def succeeds(done):
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("route", ["sqlite to postgres", "postgres to sqlite"])
def test_a_running_site_comes_back_on_either_database(start_server, postgres, tmp_path, route):
    first, second = (
        {"DATABASE_URL": postgres.database(tmp_path) if kind == "postgres" else ""}
        for kind in route.split(" to ")
    )
    old = start_server(env=first)
    gm = old.campaign()
    ana, portrait = play_until_mid_charge(gm)
    succeeds(old.vtt("backup", tmp_path / "backup.zip"))

    succeeds(Server(tmp_path / "new", env=second).vtt("restore", tmp_path / "backup.zip"))

    new = start_server(data=tmp_path / "new", env=second)
    for seat in (gm, ana):
        assert everything(seat.through(new)) == everything(seat)
        assert tile(seat.through(new)) == tile(seat)
    assert ana.through(new).get(f"uploads/{portrait}/").status_code == 200
    assert (new.data / "secret-key").read_text() == (old.data / "secret-key").read_text()
    finish_the_charge(ana.through(new))
    new.campaign().invite("Bo")


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_site_is_overwritten_only_when_stopped_asked_and_given_a_sound_backup(
    start_server, postgres, tmp_path, kind
):
    server = start_server(env={"DATABASE_URL": postgres.database(tmp_path) * (kind == "postgres")})
    gm = server.campaign()
    gm.do("chat", text="before")
    backup, damaged = tmp_path / "backup.zip", tmp_path / "damaged.zip"
    succeeds(server.vtt("backup", backup))
    damaged.write_bytes(zipped(unzipped(backup.read_bytes()) | {"tables/table_entry.jsonl": b"["}))
    gm.do("chat", text="after")

    assert "is running" in server.vtt("restore", backup, "--replace").stderr
    server.kill()
    assert "--replace" in server.vtt("restore", backup).stderr
    assert "damaged" in server.vtt("restore", damaged, "--replace").stderr
    server.start()
    assert "after" in gm.get("log/").text

    server.stop()
    succeeds(server.vtt("restore", backup, "--replace"))
    server.start()
    assert "before" in gm.get("log/").text
    assert "after" not in gm.get("log/").text
