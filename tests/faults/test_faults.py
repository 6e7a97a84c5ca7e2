"""Each fault, under a stream of commands. Leaving a `Storm` checks the log and every view."""

import asyncio
import json
import resource
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from websockets.asyncio.client import connect

from tests.faults.storm import Storm, kill_in_turn
from tests.support.processes import PATIENCE, eventually
from vtt.site import environment
from vtt.site.postgres.base import DatabaseWrapper

pytestmark = pytest.mark.slow


def test_a_lone_server_is_killed(start_server):
    servers = [start_server()]
    with Storm(servers) as storm:
        kill_in_turn(storm, servers, kills=2, seed=1)
    assert storm.set_back


def test_either_of_two_servers_is_killed(start_site):
    servers = start_site()
    with Storm(servers) as storm:
        kill_in_turn(storm, servers, kills=3, seed=4)
    assert storm.set_back


def test_redis_is_restarted(start_site, redis):
    one, other = start_site()
    with Storm([one, other]) as storm:
        redis.stop()
        storm.play_on()
        redis.start()
    assert "Traceback" not in one.log + other.log
    with storm.gm.connect() as here, storm.gm.through(other).connect() as there:

        def ping_crosses():
            here.send({"type": "point", "at": [1.0, 1.0]})
            there.drain()
            return any(frame["type"] == "pointed" for frame in there.frames)

        eventually(ping_crosses, "the processes to hear each other again")


def test_a_process_with_no_socket_knows_whether_the_gm_is_at_the_table(start_site):
    one, other = start_site()
    gm = one.campaign()
    gm.show({"map": [4, 4], "creatures": [{"id": "ana", "side": "party", "at": [1, 1]}]})
    ana = gm.invite("Ana").through(other)
    gm.do("assign", target="ana", seat=ana.number)
    gm.do("set_table", wait_for_gm=True)

    def is_paused():
        return ana.command("check", actor="ana", ability="luck").get("code") == "paused"

    assert is_paused()
    with gm.connect():
        eventually(lambda: not is_paused(), "the board to open")
    eventually(is_paused, "the board to pause")


def test_postgresql_is_restarted(start_site, postgres):
    with Storm(start_site()):
        postgres.restart()


def test_no_request_waits_on_the_dead_connections_of_a_restarted_postgresql(
    postgres, tmp_path, monkeypatch, django_db_blocker
):
    monkeypatch.setenv("DATABASE_URL", postgres.database(tmp_path))
    monkeypatch.setattr("psycopg_pool.pool.sleep", lambda _: pytest.fail("The pool slept."))
    database = DatabaseWrapper(connection.settings_dict | environment.database(tmp_path), "trial")
    with django_db_blocker.unblock():
        database.pool.open(wait=True)
        postgres.restart()
        assert database.cursor().execute("SELECT 1").fetchone() == (1,)
        database.close()
        database.close_pool()


def test_every_layer_message_is_dropped(start_site):
    with Storm(start_site(layer=False)) as storm:
        storm.play_on(10)
        assert len({player.socket.wire.remote_address for player in storm.players}) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a running process.")
def test_the_disk_is_full_for_a_while(start_server):
    server = start_server(env={"DATABASE_URL": ""})
    with Storm([server]) as storm:
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        eventually(lambda: all(player.set_back for player in storm.players), "writes to fail")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


def test_a_reader_that_stalls_holds_up_nobody_and_then_catches_up(start_server):
    server = start_server()
    with Storm([server]) as storm:
        stalled = storm.gm.connect(max_queue=1)
        storm.play_on(40)
    truth = storm.gm.get("view/").json()
    with stalled:
        assert stalled.until(lambda view: stalled.seq == truth["seq"]) == truth["view"]


def test_a_thousand_clients_reconnect_at_once(start_server):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 8192), hard))
    server = start_server()
    with Storm([server]) as storm:
        fan = storm.gm.invite("Fan", "spectator")
        server.kill()
        server.start()
        acknowledged = max(
            seq for each in storm.players for seq in list(each.acknowledged.values())
        )
        # A thread of its own, since Playwright may hold an event loop in this one.
        with ThreadPoolExecutor(1) as thread:
            seqs = thread.submit(asyncio.run, _snapshots(fan, 1000)).result()
    assert min(seqs) >= acknowledged


async def _snapshots(seat, count):
    async def one():
        headers = {"Authorization": f"Token {seat.token}"}
        options = {"additional_headers": headers, "open_timeout": PATIENCE, "proxy": None}
        socket = await connect(seat.socket_url, max_queue=None, **options)
        first = json.loads(await socket.recv())
        assert first["type"] == "snapshot"
        return socket, first["seq"]

    arrived = await asyncio.gather(*(one() for _ in range(count)))
    for socket, _ in arrived:
        socket.transport.abort()
    return [seq for _, seq in arrived]
