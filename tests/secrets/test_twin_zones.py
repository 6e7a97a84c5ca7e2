"""Twin games that differ in what lies in and behind murk, and in zones that nobody sees."""

import pytest

from rules.sight import murk
from tests.secrets.twins import Checked, assert_same, project_each
from tests.secrets.world import World

BANK = [[x, y] for x in (3, 4) for y in range(13)]


class Murky(World):
    """Ana, and a bank of murk from one edge of the map to the other."""

    def __init__(self, kind, other):
        super().__init__(0)
        self.kind, self.other = kind, other

    def scenario(self):
        scenario, other = super().scenario(), self.other
        ana = next(one for one in scenario["creatures"] if one["id"] == "ana")
        foes = [
            {"id": "within", "side": "foes", "at": (3, 1 + other), "torch": 20 * other},
            {"id": "behind", "side": "foes", "at": (5 + other, 1), "health": 5 + other},
        ]
        bank = {"name": "Bank", "cells": BANK, "at": [3, 5 + other], "murk": self.kind}
        zones = {f"bank{other}": bank | {"source": foes[other]["id"], "side": "foes"}}
        if other:
            zones["web"] = {"name": "Web", "cells": [[6, 1]], "at": [6, 1]}
        ground = {"map": ["." * 8 + ".~"[other] * 12] * 13, "walls": [], "lights": [], "things": []}
        creatures = [ana | {"at": (0, 1), "darkvision": 120}, *foes]
        return scenario | ground | {"dark": False, "creatures": creatures, "zones": zones}


def play(table, world):
    table.gm({"type": "assign", "target": "ana", "seat": table.seat})
    table.gm({"type": "move", "actor": "within", "path": [[4, 2 + world.other]]})
    table.ask({"type": "turn", "actor": "ana"})
    table.player({"type": "move", "actor": "ana", "path": [[1, 1], [2, 1]]})
    table.player({"type": "attack", "actor": "ana", "target": "within"})
    if world.other:
        table.gm({"type": "remove_zone", "zone": "web"})
        table.gm({"type": "undo"})
    return table.finish()


def twins(kind, folder):
    return project_each(play, folder, Murky(kind, 0), Murky(kind, 1))


@pytest.mark.parametrize("kind", ["fog", "darkness"])
def test_twins_are_projected_alike(kind, tmp_path):
    heard = twins(kind, tmp_path)
    assert_same(*heard)
    assert f'"murk":"{kind}"' in heard[0][0]


def test_an_old_view_plus_its_updates_is_a_fresh_view(tmp_path):
    world = Murky("fog", 1)
    table = Checked(world, tmp_path / "picture")
    play(table, world)
    assert [zone["id"] for zone in table.views[table.others[0]]["zones"]] == ["bank1", "web"]


def test_a_planted_leak_is_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(murk, "_KINDS", ())
    one, other = twins("fog", tmp_path)
    assert one != other
