"""Twin games that differ in things which are out of sight or hidden, and in what things hold."""

import pytest

from rules.grid.things import Furnishing
from rules.sight.fog import things
from tests.secrets.twins import Checked, assert_same, project_each, serve_each
from tests.secrets.world import SIZE, THREE_ROOMS, World

KINDS = ("unseen", "hidden", "loot", "changed")


class Furnished(World):
    """A hall with a door to a store, and beyond the store a vault that nobody sees into."""

    def __init__(self, varied=()):
        super().__init__(0)
        self.other = {kind: int(kind in varied) for kind in KINDS}

    def scenario(self):
        unseen, hidden, loot = (self.other[kind] for kind in KINDS[:3])
        solid = {"blocks": True, "cover": True, "light": 10}
        return {
            "map": list(SIZE),
            "combat": False,
            "walls": THREE_ROOMS,
            "things": [
                {"name": "Idol", "at": [12.5 + unseen, 2.5], **solid},
                *[{"name": "Altar", "at": [15.5, 5.5], "loot": []}] * unseen,
                *[{"name": "Ambush", "at": [2.5, 2.5], "hidden": True, **solid}] * hidden,
                {"name": "Chest", "at": [1.5, 6.5], "loot": [{"name": "Ruby"}] * loot},
                {"name": "Sack", "at": [3.5, 1.5], "loot": [{"name": "Rope"}], "id": "sack"},
                {"name": "Cart", "at": [8.5, 2.5], "id": "cart", **solid},
            ],
            "creatures": [{"id": "ana", "side": "party", "at": [1, 2], "torch": 20}],
        }


def play(table, world):
    table.gm({"type": "assign", "target": "ana", "seat": table.seat})
    for x in range(2, 6):
        table.ask({"type": "turn", "actor": "ana"})
        table.player({"type": "move", "actor": "ana", "path": [[x, 2]]})
        table.player({"type": "take_loot", "actor": "ana", "thing": "sack"})
        table.gm({"type": "set_dark", "dark": x % 2 == 0})
    for _ in range(2):
        table.player({"type": "door", "actor": "ana", "door": "oak"})
    moved = {"cart": {"at": [9.5, 4.5 + world.other["changed"]]}}
    table.gm({"type": "edit_things", "change": moved})
    table.ask({"type": "turn", "actor": "ana"})
    table.gm({"type": "undo"})
    table.gm({"type": "redo"})
    return table.finish()


def twins(folder, varied=KINDS):
    return project_each(play, folder, Furnished(), Furnished(varied))


def test_twins_are_projected_alike(tmp_path):
    one, other = twins(tmp_path)
    assert_same(one, other)
    assert all(words in one[-4] for words in ('"Chest"', '"at":[8.5,2.5]'))
    assert any("Rope" in text for text in one[:-3])


def test_twins_are_served_alike(server):
    assert_same(*serve_each(play, server, Furnished(), Furnished(KINDS)))


def test_an_old_view_plus_its_updates_is_a_fresh_view(tmp_path):
    world = Furnished()
    table = Checked(world, tmp_path / "picture")
    play(table, world)
    assert table.places()["ana"] == [5, 2]


@pytest.mark.parametrize("kind", ["loot", "changed"])
def test_a_planted_leak_is_caught(kind, tmp_path, monkeypatch):
    if kind == "loot":
        whole = property(lambda self: {one.id: one for one in self._things})
        monkeypatch.setattr(Furnishing, "seen", whole)
    else:
        monkeypatch.setattr(things, "tells_of", lambda board, thing: {(0, 0): -1})
    one, other = twins(tmp_path, [kind])
    assert one[-4] != other[-4]
