"""TRAIT-1 to TRAIT-3, and POWER-4."""

import pytest

from rules.engine.sheets import read_sheet
from rules.events import Reacted
from rules.reading.fields import ReadingError
from rules.systems.sightline.knacks.circumstances import Case, holds
from rules.systems.sightline.sheet import Sheet
from tests.rules.fights import BOW, MAUL, Fight, row

BURN = [{"do": "damage", "dice": "3"}]
TRIP = [{"do": "effect", "effect": {"name": "prone"}}]


def having(**knack):
    return {"knacks": [{"name": "Gift", **knack}]}


def test_trait_1_numbers_wait_for_their_circumstances():
    gift = having(when=["foe_engaged"], attack=2, damage=3)
    assert Fight("AX.", A=gift).do("A", "attack", [10], target="X") == [("A", "attack", 10, 10)]
    fight = Fight("AXB", A=gift)
    assert fight.preview("A", "attack", target="X").attack.modifiers[-1].source == "Gift"
    assert fight.do("A", "attack", [8], target="X") == [("A", "attack", 10, 10)]
    assert fight["X"].health == 6


def test_trait_1_a_use_is_spent_by_the_damage_and_comes_back():
    fight = Fight("AX", A=having(damage="2", uses=1, refill="turn"))
    fight.do("A", "attack", [10], target="X")
    fight.do("A", "attack", [10], target="X")
    assert fight["X"].health == 6
    fight.end_turns(2)
    fight.do("A", "attack", [10], target="X")
    assert fight["X"].health == 3


def test_trait_1_an_enemy_s_is_in_no_preview():
    plain, gifted = Fight("AX"), Fight("AX", X=having(defence=3))
    assert gifted.preview("A", "attack", target="X") == plain.preview("A", "attack", target="X")
    assert gifted.preview("A", "attack", True, target="X").attack.defences[0].value == 3
    assert gifted.do("A", "attack", [12], target="X") == [("A", "attack", 12, 13)]


def test_trait_2_an_aura_reaches_so_far_counts_once_and_fails_with_its_owner():
    banner = having(attack=2, aura=10)
    fight = Fight("XABC", order="A", B=banner, C=banner)
    assert fight.do("A", "attack", [2], target="X") == [("A", "attack", 4, 10)]
    fight = Fight("XAB.C", order="A", B=banner, C=banner)
    fight.give("B", "stunned")
    assert fight.do("A", "attack", [2], target="X") == [("A", "attack", 2, 10)]


def test_trait_2_a_bonus_to_contests_counts_on_both_sides_and_to_break_free():
    fight = Fight("AX", A=having(contest=5), X=having(contest=2))
    assert fight.do("A", "grapple", [10, 10], target="X") == [("A", "grapple", 15, 12)]
    fight.end_turns()
    assert fight.do("X", "escape", [13]) == [("X", "escape", 15, 15)]


def test_trait_2_immunity():
    fight = Fight("AX", X=having(immune=["grappled", "prone"]))
    fight.do("A", "grapple", [20, 1], target="X")
    fight.give("X", "prone")
    assert fight.has("X") == []


def test_trait_2_difficult_ground_may_cost_nothing_more():
    fight = Fight("A~w~X", A=having(grants=["ignores_difficult_ground"]))
    fight.do("A", "move", path=row(1, 3))
    assert fight.left == (1, 15)


def test_trait_2_a_second_reaction_keeps_overwatch_set_once_a_round():
    gift = having(grants=["extra_reaction"], when=["overwatch"], attack=1)
    fight = Fight("A.....X", A=gift | {"weapons": [BOW]})
    fight.watch("A", "moves_in_sight")
    checks = fight.do("X", "move", [2, 2], path=row(5, 2))
    assert [check[2] for check in checks] == [3, 3]
    assert len(fight.told(Reacted)) == 2
    assert (fight.has("A"), fight["A"].has_reaction) == ([], False)


def test_trait_3_a_charge_that_hits():
    gore = having(when=["charge"], on="hit", save={"ability": "strength", "dc": 12}, outcomes=TRIP)
    fight = Fight("A..X", A=gore)
    fight.do("A", "charge", [10, 10, 11], waypoints=[[2, 0]], target="X")
    assert fight.has("X") == ["prone"]
    fight.do("A", "attack", [10, 10], target="X")


def test_trait_3_spines_answer_a_hit_in_melee_alone():
    spines = having(when=["melee"], on="struck", outcomes=BURN)
    fight = Fight("AX", A={"weapons": [{"name": "fist"}, BOW]}, X=spines)
    fight.do("A", "attack", [10], target="X", weapon="bow")
    assert fight["A"].health == 10
    fight.do("A", "attack", [10], target="X")
    assert fight["A"].health == 7


def test_trait_3_those_that_burst_as_they_fall_set_each_other_off_once():
    bomb = having(on="falls", whom="everyone", feet=5, outcomes=BURN) | {"max_health": 3}
    fight = Fight("AXYB", A={"weapons": [MAUL]}, X=bomb | {"minion": True}, Y=bomb)
    fight.do("A", "attack", [10], target="X")
    assert [fight[id].health for id in "AXYB"] == [7, 0, 0, 7]


def test_trait_3_one_that_would_fall_stays_up_once():
    grit = having(on="would_fall", whom="self", outcomes=[{"do": "heal", "dice": "4"}])
    fight = Fight("AX", A={"weapons": [MAUL]}, X=grit)
    fight.do("A", "attack", [10], target="X")
    assert (fight["X"].health, fight.has("X")) == (4, [])
    fight.do("A", "attack", [10], target="X")
    assert (fight["X"].health, fight.has("X")) == (0, ["grasping", "prone"])


def test_trait_3_a_hit_takes_hold_and_the_turn_s_start_squeezes():
    coils = [
        {"name": "Coil", "on": "hit", "holds": True},
        {"name": "Crush", "on": "turn_start", "whom": "held", "outcomes": BURN},
    ]
    fight = Fight("AX", A={"knacks": coils})
    fight.do("A", "attack", [10], target="X")
    assert fight.has("X") == ["grappled", "restrained"]
    fight.end_turns(2)
    assert fight["X"].health == 6


def test_power_4_a_power_pulls_and_takes_hold():
    tongue = {
        "name": "tongue",
        "save": {"ability": "strength", "dc": 14},
        "holds": True,
        "outcomes": [{"do": "push", "feet": 30, "pulls": True}],
    }
    fight = Fight("A...X", A={"powers": [tongue]})
    fight.do("A", "power", [14], power="tongue", target="X")
    assert (fight["X"].at, fight.has("X")) == ((4, 0), [])
    fight.do("A", "power", [13], power="tongue", target="X")
    assert (fight["X"].at, fight["X"].hold.result, fight["A"].holding) == ((1, 0), 14, ("X",))


@pytest.mark.parametrize(
    ("knack", "place"),
    [({"damage": "lots"}, "knacks[0].damage"), ({"outcomes": BURN}, "knacks[0].on")],
)
def test_a_faulty_trait_is_refused_at_its_place(knack, place):
    with pytest.raises(ReadingError) as error:
        read_sheet(Sheet, {"name": "Imp"} | having(**knack))
    assert error.value.place == place


@pytest.mark.parametrize(
    ("circumstance", "drawing", "given"),
    [
        ("bloodied", "AX", {"A": {"health": 5, "max_health": 10}}),
        ("hidden", "sA X.", {"smoke": [[1, 0]], "A": {"conditions": ["stealth"]}}),
        ("in_smoke", "AX", {"smoke": [[0, 0]]}),
        ("in_water", ".X", {"A": {"at": [0, 0]}, "map": ["w."]}),
        ("in_rough", ".X", {"A": {"at": [0, 0]}, "map": ["~."]}),
        ("covered", "AoX", {}),
        ("foe_covered", "A.oX", {}),
        ("above", "AX", {"options": {"height": True}, "heights": [[0, 0, 5]]}),
        ("beside_ally", "BAX", {}),
        ("foe_prone", "AX", {"X": {"conditions": ["prone"]}}),
        ("foe_restrained", "AX", {"X": {"conditions": ["restrained"]}}),
        ("foe_bloodied", "AX", {"X": {"health": 5, "max_health": 10}}),
        ("foe_charged", "AX", {"X": {"conditions": ["charged"]}}),
        ("foe_unaware", "AX", {"X": {"conditions": ["surprised"]}}),
    ],
)
def test_trait_1_each_circumstance_holds_only_when_it_should(circumstance, drawing, given):
    def is_met(fight):
        return holds(Case(fight.game, fight["A"], fight["X"]), circumstance)

    assert is_met(Fight(drawing, **given))
    assert not is_met(Fight("AX"))
