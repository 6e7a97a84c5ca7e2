"""At the free table too, games that differ only in secrets send a viewer the same bytes."""

from operator import itemgetter
from random import Random

import pytest
from msgspec.structs import replace

from tests.secrets.tables import Projected
from tests.secrets.world import HEROES, KINDS, SEEN, SIZE, YARD, World
from vtt.table.projection import narration


class FreeWorld(World):
    """The same yard and vault, with sheets of the percentile preset."""

    def scenario(self):
        scenario, number = super().scenario(), self.chance["statistics"].randint
        for creature in scenario["creatures"]:
            for key in ("ac", "cmd", "modifiers", "weapons", "reactions", "yields"):
                creature.pop(key, None)
            if creature["side"] != "party":
                creature |= {
                    "numbers": {"Dex": number(1, 40), f"Lore {number(0, 99)}": number(1, 99)},
                    "bars": {"Sanity": number(60, 99), f"Rage {number(0, 99)}": 5},
                    "rolls": {"Bite": f"1d6 + {number(1, 99)}"},
                    "texts": {"Notes": f"It fears {number(0, 999)}"},
                }
        # Those in sight roll in the order that they came, which is no secret. Lurkers lie between.
        seen = iter(
            sorted((c for c in scenario["creatures"] if c["id"] in SEEN), key=itemgetter("id"))
        )
        scenario["creatures"] = [
            next(seen) if c["id"] in SEEN else c for c in scenario["creatures"]
        ]
        return scenario | {"system": "free", "options": {"preset": "percentile"}}

    def unheard(self):
        """What is done to the orc's numbers, and to those who are out of sight."""
        number, lurker = self.chance["statistics"].randint, self.chance["creatures"].choice
        return [
            {"type": "bar", "actor": "orc", "bar": "Sanity", "by": -number(1, 9)},
            {"type": "aura", "actor": lurker(self.lurkers)["id"], "name": "Dread", "reach": 100},
            {"type": "marker", "actor": lurker(self.lurkers)["id"], "name": "Hungry"},
            {"type": "check", "actor": lurker(self.lurkers)["id"], "ability": "Notice"},
            *self.secret_commands(),
        ]


def heard(world, folder):
    table, shared = Projected(world, folder), Random(world.seed)
    for hero in HEROES:
        table.gm({"type": "assign", "target": hero, "seat": table.seat})
    for round in range(4):
        hero = shared.choice(HEROES)
        # A preview of a far place must not go round walls that nobody has seen.
        far = {"type": "move", "to": [shared.randrange(side) for side in SIZE]}
        table.ask({"type": "command", "actor": hero, "command": far})
        table.ask({"type": "turn", "actor": hero})
        table.player({"type": "move", "actor": hero, "to": shared.choice(YARD)})
        table.player({"type": "check", "actor": hero, "ability": "Sanity"})
        table.player({"type": "bar", "actor": hero, "bar": "Luck", "by": -3})
        table.player({"type": "bar", "actor": "orc", "by": -1})
        table.gm({"type": "move", "actor": "orc", "to": shared.choice(YARD)}, may_fail=True)
        table.gm({"type": "check", "actor": "orc", "ability": "Bite"})
        table.gm({"type": "bar", "actor": "orc", "by": -world.chance["statistics"].randint(1, 9)})
        table.gm({"type": "gm_condition", "target": "orc", "condition": f"Hex {round}", "on": True})
        for command in world.unheard():
            table.gm(command, may_fail=True)
        if round == 1:
            table.gm({"type": "start_combat", "combatants": [*HEROES, "orc"]})
    return table.finish()


def twins(seed, folder, kinds):
    return [heard(FreeWorld(seed, each), folder / str(len(each))) for each in ((), kinds)]


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_free_twins_are_projected_alike(seed, tmp_path):
    one, other = twins(seed, tmp_path, KINDS)
    assert one == other
    assert any("Sanity check" in line for line in one if isinstance(line, str))


def test_an_enemys_bar_told_aloud_is_caught(tmp_path, monkeypatch):
    honest = narration._line

    def aloud(event, seen):
        return honest(replace(event, private=False) if hasattr(event, "private") else event, seen)

    monkeypatch.setattr(narration, "_line", aloud)
    one, other = twins(0, tmp_path, ["statistics"])
    assert one != other
