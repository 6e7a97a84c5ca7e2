"""Twin games that differ in regions that are unsprung or unseen, and in what known ones do."""

import pytest

from rules.state.regions import Region
from tests.secrets.tables import Projected
from tests.secrets.twins import Checked, assert_same, project_each, serve_each
from tests.secrets.world import World
from vtt.table.projection import regions

KINDS = ("unsprung", "unexplored", "workings")
VAULT = [18, 8]


class Trapped(World):
    """The party on open ground, and a priest in the vault, where nobody sees."""

    def __init__(self, varied=()):
        super().__init__(0)
        self.varied = varied

    def regions(self):
        other = "workings" in self.varied
        pit = {"name": "Pit", "cells": [[2, 1]], "stop": True, "once": other, "find_dc": 90 + other}
        found = {
            f"pit{other}": pit | {"outcomes": [{"do": "damage", "dice": "1"}]},
            "stairs": {"name": "Stairs", "cells": [[0, 2]], "shown": "always"}
            | {"leads_to": {"scene": f"scene{other}"}},
            "voice": {"name": f"Voice {other}", "cells": [[1, 1]], "shown": "never", "text": "Hm."},
        }
        if "unsprung" in self.varied:
            found["a"] = {"name": "Darts", "cells": [[3, 1], [1, 2]], "stop": True, "find_dc": 99}
            found["b"] = {"name": "Snare", "cells": [[1, 1], VAULT], "who": "foes", "stop": True}
        if "unexplored" in self.varied:
            found["c"] = {"name": "Ladder", "cells": [VAULT], "shown": "always"}
            found["stairs"]["cells"].append(VAULT)
        return found

    def scenario(self):
        scenario = super().scenario()
        ana = next(one for one in scenario["creatures"] if one["id"] == "ana") | {"at": (0, 1)}
        priest = {"id": "priest", "side": "foes", "at": (17, 8), "darkvision": 60}
        ground = {"map": ["." * 20] * 13, "regions": self.regions()}
        return scenario | ground | {"creatures": [ana, priest]}


def play(table, world):
    through = {"type": "move", "path": [[1, 1], [2, 1], [3, 1], [4, 1]]}
    table.gm({"type": "assign", "target": "ana", "seat": table.seat})
    table.gm({"type": "move", "actor": "priest", "path": [VAULT]})
    table.ask({"type": "turn", "actor": "ana"})
    table.ask({"type": "command", "actor": "ana", "command": through})
    if isinstance(table, Projected):  # A real server's dice would differ between the twins.
        table.player({"type": "search", "actor": "ana"})
    table.player(through | {"actor": "ana"})
    table.player({"type": "take_back", "actor": "ana"})
    if "unsprung" in world.varied:
        table.gm({"type": "gm_region", "region": "a", "armed": False})
        table.gm({"type": "undo"})
        table.gm({"type": "edit_regions", "remove": ["b"]})
    table.ask({"type": "turn", "actor": "ana"})
    return table.finish()


def projected(varied, folder):
    return project_each(play, folder, Trapped(), Trapped(varied))


def test_twins_are_projected_alike(tmp_path):
    twins = projected(KINDS, tmp_path)
    assert_same(*twins)
    told = "".join(line for line in twins[0] if isinstance(line, str))
    assert all(words in told for words in ("sets off “Pit”", "Hm.", '"name":"Stairs"'))


def test_twins_are_served_alike_in_the_log_the_replay_and_the_summary(server):
    assert_same(*serve_each(play, server, Trapped(), Trapped(KINDS)))


def test_an_old_view_plus_its_updates_is_a_fresh_view(tmp_path):
    world = Trapped(KINDS)
    table = Checked(world, tmp_path / "picture")
    play(table, world)
    assert "a" in table.views[table.others[0]]["gm"]["regions"]


LEAKS = {
    "unsprung": (Region, "is_known_to", lambda region, side: region.shown != "never"),
    "unexplored": (regions, "explored", lambda game, side: None),
    "workings": (Region, "is_known_to", lambda region, side: True),
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_planted_leak_is_caught(kind, tmp_path, monkeypatch):
    monkeypatch.setattr(*LEAKS[kind])
    twins = projected([kind], tmp_path)
    assert twins[0] != twins[1]
