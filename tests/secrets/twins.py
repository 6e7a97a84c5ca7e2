"""Playing games that differ only in their secrets, and comparing what a viewer is sent."""

import json

import msgspec

from tests.secrets.tables import Projected, Served
from vtt.table.state import Table


def project_each(play, folder, *worlds):
    """What `play(table, world)` gives in each world, with no server."""
    return [play(Projected(one, folder / str(n)), one) for n, one in enumerate(worlds)]


def serve_each(play, server, *worlds):
    """The same, over a real server's sockets and routes."""
    account, heard = server.account(), []
    for world in worlds:
        with Served(world, account) as table:
            heard.append(play(table, world))
    return heard


def assert_same(one, other):
    for ours, theirs in zip(one, other, strict=False):
        assert ours == theirs
    assert len(one) == len(other)


class Checked(Projected):
    """After each command, every viewer's patched view must be that of the table read afresh."""

    def _send(self, participant, command):
        before, refusal = self.moment, super()._send(participant, command)
        if self.moment is not before:
            stored = json.dumps(json.loads(msgspec.json.encode(self.moment.table)), sort_keys=True)
            table = msgspec.json.decode(stored, type=Table)
            for viewer, patched in self.views.items():
                assert patched == self.fresh_view(viewer, table), command
        return refusal

    def ask(self, query):
        pass
