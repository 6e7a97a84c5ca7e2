"""Twin games that differ in the heights, low walls and fliers beyond a wall."""

import pytest
from msgspec.structs import replace

from rules.sight.fog import memory
from tests.secrets.tables import Projected
from tests.secrets.twins import Checked, assert_same
from tests.secrets.world import SIZE, World


class Cliffs(World):
    """The party is west of x = 6, in the same chunk of the fog as what differs."""

    def __init__(self, other, screen="wall"):
        super().__init__(0, ())
        self.other, self.screen = other, screen

    def scenario(self):
        n = int(self.other)
        rows = ["." * SIZE[0]] * SIZE[1]
        rows[2] = ("....._" + "._"[n]).ljust(SIZE[0], ".")
        return {
            "options": {"height": True},
            "map": rows,
            "combat": False,
            "heights": [[2, 4, 5], [6, 3, 10 * n], [7, 4 + n, -20]],
            "walls": [
                {"from": [6, 0], "to": [6, SIZE[1]], "kind": self.screen},
                {"from": [7, 5 + n], "to": [7, 7 + n], "kind": "low"},
            ],
            "creatures": [
                {"id": "ana", "side": "party", "at": [3, 2], "fly_speed": 30, "health": 90},
                {"id": "imp", "side": "foes", "at": [4, 2], "health": 90, "yields": "always"},
                {"id": "bat", "side": "foes", "at": [9, 3], "fly_speed": 30, "altitude": 5 * n},
            ],
        }


def play(table, world, rise):
    table.gm({"type": "assign", "target": "ana", "seat": table.seat})
    for command in (
        {"type": "push", "target": "imp"},
        {"type": "move", "path": [[4, 3], [5, 3]]},
        {"type": "jump", "square": [7, 4]},
        {"type": "altitude", "to": rise},
        {"type": "move", "path": [[5, 4]]},
        {"type": "move", "path": [[6, 4], [7, 4]]},
    ):
        table.ask({"type": "turn", "actor": "ana"})
        table.ask({"type": "command", "actor": "ana", "command": command | {"actor": "ana"}})
        table.player(command | {"actor": "ana"})
        table.gm({"type": "paint_height", "squares": [[7, 1 + world.other]], "feet": -15})
    table.gm({"type": "gm_altitude", "target": "bat", "to": 5 - 5 * world.other})
    table.gm({"type": "undo"})
    return table.finish()


def twins(folder, screen, rise):
    worlds = Cliffs(False, screen), Cliffs(True, screen)
    return [play(Projected(one, folder / str(one.other)), one, rise) for one in worlds]


@pytest.mark.parametrize(("screen", "rise"), [("wall", 50), ("low", 5)])
def test_twins_are_projected_alike(screen, rise, tmp_path):
    one, other = twins(tmp_path, screen, rise)
    assert_same(one, other)
    assert '"heights":{"2,4":5}' in one[-4]
    assert f'"altitude":{rise}' in one[-4]


def test_rising_above_a_low_wall_tells_them_apart(tmp_path):
    one, other = twins(tmp_path, "low", 10)
    assert '"7,4":-20' in one[-4]
    assert '"7,5":-20' in other[-4]


def test_they_catch_a_memory_that_takes_in_unseen_heights(tmp_path, monkeypatch):
    honest = memory._ground

    def leaky(board, chunk, seen, old):
        everything = replace(old, heights=tuple(memory.heights_of(board).items()))
        return honest(board, chunk, seen, everything)

    monkeypatch.setattr(memory, "_ground", leaky)
    one, other = twins(tmp_path, "wall", 50)
    assert one[-4] != other[-4]


def test_an_old_view_plus_its_updates_is_a_fresh_view(tmp_path):
    world = Cliffs(False, "low")
    table = Checked(world, tmp_path / "picture")
    play(table, world, 10)
    assert table.places()["ana"] == [7, 4]
