"""Two ways to sit at a table, each of which writes down every byte that a viewer is sent."""

import json
import re
from contextlib import ExitStack
from random import Random

import jsonpatch
import msgspec

import rules
from rules.engine.questions import Query
from rules.refusal import RefusedError
from rules.sight import explored
from tests.secrets.world import PIXELS, SIZE
from tests.support.clients import ok
from vtt.maps import tiles
from vtt.maps.pyramid import Pyramid
from vtt.table import log
from vtt.table.changes import diff
from vtt.table.dispatch.judging import judge
from vtt.table.dispatch.previews import preview
from vtt.table.live.feed import Feed
from vtt.table.moment import Moment
from vtt.table.projection.audience import SPECTATOR, Viewer
from vtt.table.projection.view import Projectors, project
from vtt.table.protocol.frames import Order, Participant
from vtt.table.state import Scene, Table

TILES = [(0, 0, 0), (0, 1, 0), (1, 0, 0)]
GM, PLAYER = Participant(1, "GM", "gm"), Participant(2, "Ana", "player")
_SEQ = re.compile(r'"(seq|first|last)":\d+')
_REVERTS = re.compile(r'(?<="reverts":)\[[\d,]*]')


def without_seq(text, told=None):
    """An entry that was undone is named by its place among those that the viewer was `told`."""

    def places(found):
        return str([told.index(seq) if told else 0 for seq in json.loads(found[0])])

    return _REVERTS.sub(places, _SEQ.sub(r'"\1":0', text))


class Projected:
    """The server's own dispatch and projection, with no database or socket, and with fixed dice."""

    seat = PLAYER.seat
    curious = (Viewer("player", PLAYER.seat), SPECTATOR)
    others = (Viewer("gm", GM.seat), Viewer("gm", GM.seat, side="foes"))

    def __init__(self, world, folder):
        game = rules.new_game(rules.load_scenario(world.scenario()), live=True)
        self.pyramid = Pyramid(folder)
        folder.mkdir()
        self.pyramid.source.write_bytes(world.picture())
        picture = self.pyramid.placed(self.pyramid.prepare(), (PIXELS, PIXELS))
        scene = Scene(id=world.text()[-6:], name=world.text(), game=game, picture=picture)
        table = Table(
            system=game.system, options=game.options, scenes={scene.id: scene}, shown=scene.id
        )
        self.moment = Moment(0, table)
        self.feed, self.views, self.reverses = Feed(self.moment, Projectors()), {}, {}
        for viewer in (*self.curious, *self.others):
            self.feed.admit(viewer)
            self.views[viewer] = json.loads(bytes(self.feed.admitted(viewer)))
        self.heard = [bytes(self.feed.admitted(viewer)).decode() for viewer in self.curious]
        self.told = {viewer: [] for viewer in self.curious}
        self.seed, self.view, self.moments = world.seed, Projectors(), {0: self.moment}

    def gm(self, command, *, may_fail=False):
        refusal = self._send(GM, command)
        assert may_fail or refusal is None, (command, refusal)

    def player(self, command):
        self.heard.append(msgspec.json.encode(self._send(PLAYER, command)).decode())

    def ask(self, query):
        asked = msgspec.convert(query, Query)
        self.heard.append(log.encode(preview(self.moment.table, PLAYER, asked, None)).decode())

    def places(self):
        return {name: one["at"] for name, one in self.views[SPECTATOR]["creatures"].items()}

    def _send(self, participant, command):
        # Seeded by what has been heard, so that a roll out of sight does not shift the later ones.
        dice = rules.RandomDice(Random(f"{self.seed} {len(self.heard)}"))
        order, now = Order(id="order", command=json.loads(json.dumps(command))), self.moment
        try:
            draft = judge(now, participant, order, dice=dice, lookups=self, at=0)
        except RefusedError as error:
            return error.refusal
        self.reverses[draft.seq] = json.loads(log.encode(diff(draft.table, now.table)))
        self.moment = Moment(draft.seq, draft.table, 0, tuple(draft.happenings))
        self.moments[draft.seq] = self.moment
        for viewer, text in self.feed.advance(self.moment):
            jsonpatch.apply_patch(self.views[viewer], json.loads(text)["patch"], in_place=True)
            if viewer in self.curious:
                self.told[viewer].append(draft.seq)
                self.heard.append(without_seq(text, self.told[viewer]))
        return None

    def fresh_view(self, viewer, table):
        return json.loads(log.encode(project(table, viewer.audience(table))))

    def finish(self):
        table = self.moment.table
        scene = table.scene()
        for viewer in self.curious:
            self.heard.append(log.encode(project(table, viewer.audience(table))).decode())
        for address in TILES:
            shown = tiles.shown_pixels(scene.picture, SIZE, explored(scene.game, "party"), address)
            self.heard.append(tiles.render(self.pyramid, address, shown))
        return self.heard

    def moment_at(self, seq):
        return self.moments[seq]

    def happenings_of(self, seq):
        return self.moments[seq].happenings

    def reverse_of(self, seq):
        return self.reverses[seq]

    def participant(self, seat):
        return {GM.seat: GM, PLAYER.seat: PLAYER}.get(seat)


class Served(ExitStack):
    """A campaign on a real server, with a player and a spectator on sockets and HTTP."""

    def __init__(self, world, account):
        super().__init__()
        self.master = gm = account.campaign(system=world.scenario().get("system"))
        self.scene = gm.show(world.scenario())
        picture = {"file": (f"{world.text()}.png", world.picture())}
        ok(gm.post(f"scenes/{self.scene}/picture/", files=picture))
        ok(gm.post("scenes/", json={"name": world.text(), "map": [5, 5], "creatures": []}))
        self.seats = [gm.invite("Ana"), gm.invite("Cy", "spectator")]
        self.seat = self.seats[0].number
        self.sockets = [self.enter_context(seat.connect()) for seat in (*self.seats, gm)]
        self.sent, self.heard = 0, []

    def gm(self, command, *, may_fail=False):
        result = self.sockets[-1].command(command)
        assert may_fail or result["ok"], (command, result)

    def _request(self, kind, answer, body):
        self.sent += 1
        self.sockets[0].send({"type": kind, "id": str(self.sent), kind: body})
        self.sockets[0].next(answer, id=str(self.sent))

    def player(self, command):
        self._request("command", "result", command)

    def ask(self, query):
        self._request("query", "reply", query)

    def places(self):
        return {name: one["at"] for name, one in self.seats[0].view()["creatures"].items()}

    def finish(self):
        self.gm({"type": "chat", "text": "Good night."})
        for seat, socket in zip(self.seats, self.sockets, strict=False):
            while not any(event["text"] == "Good night." for event in socket.events):
                socket.receive()
            assert socket.view == seat.view()
            # Answers and updates come by different ways, so only each kind's own order is fixed.
            for kind in sorted({frame["type"] for frame in socket.frames} - {"presence"}):
                pairs = zip(socket.frames, socket.texts, strict=True)
                self.heard += [without_seq(text) for frame, text in pairs if frame["type"] == kind]
            self.heard += self._pages(seat)
        return self.heard

    def _pages(self, seat):
        scene = f"scenes/{self.scene}"
        for path in (
            *("view/", "log/?limit=500", "log/?limit=3", "timeline/", "summary/", "handouts/"),
            *("replay/?after=0&limit=500", "replay/?side=*", "view/?side=foes", "export/"),
            *(f"view/?scene={self.scene}", f"{scene}/thumbnail/", f"{scene}/export/", "bestiary/"),
            *(f"tiles/{level}/{x}/{y}/" for level, x, y in TILES),
        ):
            answer = seat.get(path)
            image = answer.headers["content-type"].startswith("image/")
            body = answer.content if image else without_seq(answer.text)
            yield (
                path.replace(self.scene, "S"),
                answer.status_code,
                answer.headers.get("etag"),
                body,
            )
