"""Seats that keep sending commands, as the browser does, while something is done to the site.

`python -m tests.faults.storm` is the long run: 100 kills of servers on PostgreSQL and Redis.
"""

import random
import threading
from contextlib import suppress

from websockets.exceptions import WebSocketException

from tests.support.clients import ok
from tests.support.processes import eventually
from tests.table.scenes import lines

SEND_AGAIN = ("unavailable", "rate_limited")


class Player(threading.Thread):
    """Paces, talks, and resends under the same id until it has an answer."""

    def __init__(self, seat, row, servers):
        super().__init__(daemon=True)
        self.seat, self.row, self.servers = seat, row, servers
        self.acknowledged = {}
        self.set_back = 0
        self.socket = self.error = None
        self.stopping = threading.Event()

    def run(self):
        try:
            while not self.stopping.is_set():
                number = len(self.acknowledged)
                step = {
                    "type": "move",
                    "actor": f"p{self.row}",
                    "path": [[1 - number // 2 % 2, self.row]],
                }
                command = {"type": "chat", "text": f"{self.row}/{number}"} if number % 2 else step
                result = eventually(lambda n=number, c=command: self.attempt(str(n), c), "a result")
                assert result["ok"], result
                self.acknowledged[number] = result["seq"]
        except Exception as error:
            self.error = error

    def attempt(self, request_id, command):
        return self.on_socket(lambda socket: self._send(socket, request_id, command))

    def _send(self, socket, request_id, command):
        socket.send({"type": "command", "id": request_id, "command": command})
        result = socket.next("result", id=request_id)
        self.set_back += result.get("code") == "unavailable"
        return None if result.get("code") in SEND_AGAIN else result

    def on_socket(self, use):
        try:
            if self.socket is None:
                server = self.servers[(self.row + self.set_back) % len(self.servers)]
                self.socket = self.seat.through(server).connect()
            return use(self.socket)
        except (OSError, EOFError, WebSocketException):
            self.set_back += 1
            if self.socket is not None:
                with suppress(OSError, WebSocketException):
                    self.socket.close()
            self.socket = None
            return None


class Storm:
    def __init__(self, servers, seats=4):
        self.gm = servers[0].campaign()
        heroes = [{"id": f"p{row}", "side": "party", "at": [0, row]} for row in range(seats)]
        self.gm.show({"map": [4, seats], "creatures": heroes})
        self.players = []
        for row in range(seats):
            seat = self.gm.invite(f"Player {row}")
            self.gm.do("assign", target=f"p{row}", seat=seat.number)
            self.players.append(Player(seat, row, servers))

    def __enter__(self):
        for player in self.players:
            player.start()
        self.play_on()
        return self

    def play_on(self, commands=3):
        """Waits until every seat has had that many more commands acknowledged."""
        goals = [len(player.acknowledged) + commands for player in self.players]
        for player, goal in zip(self.players, goals, strict=True):
            eventually(lambda p=player, g=goal: p.error or len(p.acknowledged) >= g, "play")
            if player.error:
                raise player.error

    @property
    def set_back(self):
        return sum(player.set_back for player in self.players)

    def __exit__(self, kind, *details):
        try:
            if kind is None:
                self.play_on()
        finally:
            for player in self.players:
                player.stopping.set()
        if kind is None:
            for player in self.players:
                player.join()
                assert player.error is None, player.error
            self._check_the_log()
            self._check_the_views()

    def _check_the_log(self):
        events = lines(self.gm)
        seqs = [seq for player in self.players for seq in player.acknowledged.values()]
        assert sorted(seqs) == list(range(min(seqs), ok(self.gm.get("view/"))["seq"] + 1))
        for player in self.players:
            said = [e["text"] for e in events if e.get("speaker") == f"Player {player.row}"]
            assert said == [
                f"{player.row}/{number}" for number in player.acknowledged if number % 2
            ]
            moves = [
                e for e in events if e["type"] == "move" and e["actor"]["id"] == f"p{player.row}"
            ]
            assert len(moves) == len(player.acknowledged) - len(said)

    def _check_the_views(self):
        for player in self.players:
            truth = ok(player.seat.get("view/"))

            def read_to_the_end(socket, truth=truth):
                return socket.until(lambda view: socket.seq >= truth["seq"])

            assert eventually(lambda p=player: p.on_socket(read_to_the_end)) == truth["view"]
            player.socket.close()


def kill_in_turn(storm, servers, kills, seed):
    chance = random.Random(seed)
    for _ in range(kills):
        storm.play_on(chance.randint(1, 6))
        server = chance.choice(servers)
        server.kill()
        server.start()


def main():
    import tempfile

    from tests.support.server import Server
    from tests.support.services import Postgres, Redis

    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres, Redis() as redis:
        env = {"DATABASE_URL": postgres.database(folder), "REDIS_URL": redis.url}
        with Server(f"{folder}/site", env=env) as one, Server(f"{folder}/site", env=env) as other:
            with Storm([one, other]) as storm:
                kill_in_turn(storm, [one, other], kills=100, seed=7)
            kept = sum(len(player.acknowledged) for player in storm.players)
            print(f"100 kills: {kept:,} acknowledged commands, each in the log exactly once.")


if __name__ == "__main__":
    main()
