"""Twin games that differ in enemies' effects, pools and summons, and in the GM's calls."""

from random import Random

import pytest
from msgspec.structs import replace

from rules.engine.pools import left_in, pools_of
from tests.secrets.tables import Projected
from tests.secrets.twins import Checked, assert_same, project_each, serve_each
from tests.secrets.world import World
from vtt.table.projection import creatures
from vtt.table.projection.shapes import CallView, PoolView

KINDS = ("effects", "numbers", "pools", "calls", "summons")


class Bent(World):
    """The party and an orc on open ground, and a priest in the vault, where nobody sees."""

    def __init__(self, varied=()):
        super().__init__(0)
        self.other = {kind: kind in varied for kind in KINDS}

    def number(self, kind):
        return 2 + self.other[kind]

    def scenario(self):
        scenario = super().scenario()
        by_id = {one["id"]: one for one in scenario["creatures"]}
        for x, name in enumerate(("ana", "bo", "orc")):
            by_id[name]["at"] = (x, 1)
        imps = {"do": "summon", "count": self.number("summons"), "sheet": {"name": "Imp"}}
        guard = {"name": f"Guard {Random(self.number('summons')).random()}", "alias": "Guard"}
        by_id["orc"]["powers"] = [
            {"name": "zap", "uses": 5 * self.number("pools"), "refill": "long_rest"},
            {"name": "call", "outcomes": [{"do": "summon", "sheet": guard, "rounds": 1}]},
        ]
        priest = {"id": "priest", "side": "foes", "at": (18, 8), "darkvision": 60}
        priest["powers"] = [{"name": "call", "outcomes": [imps]}]
        seen = [by_id[name] for name in ("ana", "bo", "orc")]
        return scenario | {"map": ["." * 20] * 13, "creatures": [*seen, priest]}


def play(table, world):
    def effect(target, name, **terms):
        table.gm({"type": "gm_effect", "targets": [target], "effect": {"name": name} | terms})

    def call(**terms):
        table.gm({"type": "gm_call", "targets": ["ana", "priest"], "ability": "lore"} | terms)

    table.gm({"type": "assign", "target": "ana", "seat": table.seat})
    table.gm({"type": "power", "actor": "priest", "power": "call", "square": [18, 8]})
    table.gm({"type": "start_combat", "order": ["orc", "ana"]})
    table.gm({"type": "power", "actor": "orc", "power": "call", "square": [4, 4]})
    table.gm({"type": "power", "actor": "orc", "power": "zap", "target": "ana"})
    table.gm({"type": "give_turn", "target": "ana"})
    ward = [{"on": "defence", "value": world.number("numbers")}]
    effect("orc", "Warded", adjustments=ward, rounds=5 * world.number("numbers"))
    effect("ana", "Lucky", adjustments=[{"value": 1}], until="next_roll")
    if world.other["effects"]:
        effect("priest", "Blessed")
        effect("orc", "prone", secret=True, rounds=1)
        effect("orc", "Cursed", secret=True, adjustments=[{"on": "defence", "edge": "advantage"}])
        table.gm({"type": "undo"})
        table.gm({"type": "redo"})
    if world.other["pools"]:
        table.gm({"type": "gm_pool", "target": "orc", "pool": "zap", "left": 1})
    if world.other["calls"]:
        call(secret=True, dc=5)
    call(dc=100 * world.number("calls"))
    table.ask({"type": "turn", "actor": "ana"})
    table.gm({"type": "gm_end_calls", "targets": ["ana"]})
    table.gm({"type": "undo"})
    if isinstance(table, Projected):  # A real server's dice would differ between the twins.
        table.player({"type": "check", "actor": "ana", "ability": "lore", "called": True})
    table.gm({"type": "gm_damage", "targets": ["ana", "orc", "priest"], "dice": "3"})
    table.gm({"type": "end_combat"})
    table.gm({"type": "gm_rest", "rest": "long_rest", "targets": ["ana", "orc", "priest"]})
    return table.finish()


def projected(varied, folder):
    return project_each(play, folder, Bent(), Bent(varied))


def test_twins_are_projected_alike(tmp_path):
    twins = projected(KINDS, tmp_path)
    assert_same(*twins)
    told = "".join(line for line in twins[0] if isinstance(line, str))
    assert all(words in told for words in ("Guard appears", "Warded", "fails the Lore check"))


def test_twins_are_served_alike_in_the_log_the_replay_and_the_summary(server):
    assert_same(*serve_each(play, server, Bent(), Bent(KINDS)))


def test_an_old_view_plus_its_updates_is_a_fresh_view(tmp_path):
    world = Bent(KINDS)
    table = Checked(world, tmp_path / "picture")
    play(table, world)
    assert table.views[table.others[0]]["creatures"]["orc"]["effects"][0]["name"] == "Cursed"


def _pools(one):
    return tuple(
        PoolView(name=name, left=left_in(one, name), most=pool.most, refill=pool.refill)
        for name, pool in pools_of(one).items()
    )


LEAKS = {
    "effects": lambda one: {"conditions": tuple(sorted(one.conditions))},
    "numbers": lambda one: {"watch": repr(one.effects)},
    "pools": lambda one: {"pools": _pools(one)},
    "calls": lambda one: {
        "calls": tuple(CallView(ability=repr(c), kind=c.kind) for c in one.calls)
    },
    "summons": lambda one: {"name": one.sheet.name},
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_planted_leak_is_caught(kind, tmp_path, monkeypatch):
    honest = creatures._view
    monkeypatch.setattr(
        creatures, "_view", lambda one, told: replace(honest(one, told), **LEAKS[kind](one))
    )
    twins = projected([kind], tmp_path)
    assert twins[0] != twins[1]
