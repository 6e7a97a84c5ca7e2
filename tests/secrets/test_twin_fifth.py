"""Twin fifth-edition fights, whose enemy differs in what it has and has yet to use."""

import pytest

from rules.host import system_named
from tests.secrets.tables import Projected, Served
from tests.secrets.twins import assert_same
from tests.secrets.world import World

_PARRY = {"name": "Parry", "cost": "reaction", "trigger": {"on": "is_hit"}, "aim": {"at": "self"}}
_STAMP = {"name": "Stamp", "cost": "legendary", "outcomes": [{"do": "damage", "dice": "1"}]}
_HECKLE = _STAMP | {"cost": "reaction", "trigger": {"on": "casting", "whose": "enemy"}}
_GIFTS = [
    {"gives": "resistance", "types": ["cold"]},
    {"gives": "immunity", "conditions": ["paralyzed"]},
    {"gives": "roll", "on": "save", "only": ["wis"], "edge": "advantage"},
    {"gives": "flag", "name": "evasion"},
    {"gives": "bonus_action", "actions": ["dash"]},
]
SECRETS = {
    "resistances": {"resistances": {"fire": "immune", "radiant": "vulnerable"}},
    "traits": {"features": [{"name": "Gifted", "cost": "passive", "grants": _GIFTS}]},
    "figures": {"ac": 3, "speed": 50, "abilities": {"wis": 20, "dex": 3}, "temp_health": 9},
    "reach": {"weapons": [{"name": "pike", "reach": 10}]},
    "slots": {"casting": {"ability": "int", "slots": [4, 3, 2]}},
    "spells": {"spells": ["Fireball", "Shield", "Counterspell", "Hellish Rebuke"]},
    "legendary": {"legendary": 3, "features": [_STAMP]},
    "heckling": {"features": [_HECKLE | {"name": "Heckle"}]},
    "reactions": {"features": [_PARRY | {"outcomes": [{"do": "alter", "how": "halve"}]}]},
}
SPELLS = ("Fire Bolt", "Fireball", "Hold Person", "Sacred Flame", "Sleep", "Magic Missile")


class Duel(World):
    """Ana, and beside her an enemy with the named secrets."""

    def __init__(self, secrets=(), habit="never"):
        super().__init__(0)
        self.secrets, self.habit = secrets, habit

    def scenario(self):
        sword = {"name": "sword", "bonus": 5, "damage": "2", "type": "slashing"}
        ana = {"id": "ana", "side": "party", "at": (1, 1), "health": 30, "weapons": [sword]}
        ana |= {"casting": {"ability": "int", "slots": [4, 3, 2]}, "spells": [*SPELLS, "Bless"]}
        foe = {"id": "foe", "side": "foes", "at": (2, 1), "health": 500, "ac": 2}
        foe |= {"weapons": [sword], "features": [], "reactions": self.habit}
        for name in self.secrets:
            foe |= SECRETS[name] | {"features": foe["features"] + SECRETS[name].get("features", [])}
        options = {"legendary_prompts": self.habit == "ask"}
        return {"system": "fifth", "map": [20, 13], "options": options, "creatures": [ana, foe]}


def look_round(table):
    table.ask({"type": "turn", "actor": "ana"})
    for command in (
        *({"type": "cast", "spell": name, "target": "foe"} for name in SPELLS),
        *({"type": name, "target": "foe"} for name in ("attack", "grapple", "shove", "help")),
        *({"type": "move", "path": [[1, 2], [1, 3], [1, 4]][:steps]} for steps in (2, 3)),
        {"type": "hide"},
        {"type": "end_turn"},
    ):
        table.ask({"type": "command", "actor": "ana", "command": command})


def begin(table):
    table.gm({"type": "assign", "target": "ana", "seat": table.seat})
    table.gm({"type": "start_combat", "order": ["ana", "foe"]})


def play(table):
    begin(table)
    look_round(table)
    table.player({"type": "cast", "actor": "ana", "spell": "Bless", "target": "ana"})
    table.player({"type": "end_turn", "actor": "ana"})
    table.gm({"type": "dodge", "actor": "foe"})
    table.gm({"type": "end_turn", "actor": "foe"})
    look_round(table)
    if isinstance(table, Projected):  # A real server's dice would differ between the twins.
        table.player({"type": "attack", "actor": "ana", "target": "foe"})
    table.gm({"type": "end_combat"})
    table.gm({"type": "gm_rest", "rest": "short_rest", "targets": ["ana", "foe"]})
    return table.finish()


def projected(folder, *worlds, playing=play):
    return [playing(Projected(one, folder / str(n))) for n, one in enumerate(worlds)]


def test_twins_are_projected_alike(tmp_path):
    twins = projected(tmp_path, Duel(), Duel(SECRETS))
    assert_same(*twins)
    assert any("ana casts Bless" in str(line) for line in twins[0])


@pytest.mark.slow
def test_twins_are_served_alike(server):
    account, twins = server.account(), []
    for world in (Duel(), Duel(SECRETS)):
        with Served(world, account) as table:
            twins.append(play(table))
    assert_same(*twins)


def let_it_pass(table):
    """The enemy is asked once in Ana's turn, and lets it pass."""
    begin(table)
    table.player({"type": "cast", "actor": "ana", "spell": "Bless", "target": "ana"})
    assert table.views[table.others[0]]["prompt"]["actor"] == "foe"
    look_round(table)
    table.gm({"type": "answer", "actor": "foe", "accept": False})
    return table.finish()


def asked_twins(folder):
    worlds = Duel(["slots", "spells"], "ask"), Duel(["heckling"], "ask")
    return projected(folder, *worlds, playing=let_it_pass)


def test_what_an_enemy_is_asked_stays_secret(tmp_path):
    twins = asked_twins(tmp_path)
    assert_same(*twins)
    assert not any("Counterspell" in str(line) for line in twins[0])


def test_a_planted_leak_is_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(system_named("fifth"), "secret_prompts", False)
    one, other = asked_twins(tmp_path)
    assert one != other


def test_a_pause_for_a_legendary_action_names_nobody(tmp_path):
    table = Projected(Duel(["legendary"], "ask"), tmp_path / "picture")
    begin(table)
    table.player({"type": "end_turn", "actor": "ana"})
    assert table.views[table.others[0]]["prompt"]["kind"] == "legendary"
    for viewer in table.curious:
        assert (table.views[viewer]["prompt"], table.views[viewer]["gm_acting"]) == (None, True)
