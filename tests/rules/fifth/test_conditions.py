"""The fifteen conditions, the senses, and cover."""

import pytest

import rules
from rules.systems.fifth.model.terms import CONDITIONS
from tests.rules.fifth.bouts import Bout
from tests.rules.fights import wall


def with_(*conditions):
    return {"conditions": list(conditions)}


def caused(condition):
    """A feature that gives the condition to a creature within 60 ft."""
    outcome = {"do": "effect", "conditions": [condition]}
    return {"features": [{"name": "Glare", "aim": {"range": 60}, "outcomes": [outcome]}]}


def knows(bout, id, side="party"):
    return id in rules.known(bout.game, side).creatures


@pytest.mark.parametrize(
    ("condition", "listed", "edges"),
    [
        ("blinded", ["blinded"], ["+SIGHT-5"]),
        ("deafened", ["deafened"], []),
        ("invisible", ["invisible"], ["-SIGHT-5"]),
        ("paralyzed", ["incapacitated", "paralyzed"], ["+CONDITION-9"]),
        ("petrified", ["incapacitated", "petrified"], ["+CONDITION-10"]),
        ("prone", ["prone"], ["+CONDITION-12"]),
        ("restrained", ["restrained"], ["+CONDITION-13"]),
        ("stunned", ["incapacitated", "stunned"], ["+CONDITION-14"]),
        (
            "unconscious",
            ["incapacitated", "prone", "unconscious"],
            ["+CONDITION-12", "+CONDITION-15"],
        ),
    ],
)
def test_what_a_condition_implies_and_gives_to_attackers(condition, listed, edges):
    bout = Bout("AX", X=with_(condition))
    assert (bout.has("X"), bout.edges("A", "X")) == (listed, edges)
    bout.give("X", condition, on=False)
    assert bout.has("X") == ["prone"] * (condition == "unconscious")


@pytest.mark.parametrize(
    ("condition", "edge"),
    [
        ("blinded", "-SIGHT-5"),
        ("frightened", "-CONDITION-5"),
        ("invisible", "+SIGHT-5"),
        ("poisoned", "-CONDITION-11"),
        ("prone", "-CONDITION-12"),
        ("restrained", "-CONDITION-13"),
    ],
)
def test_what_a_condition_does_to_its_bearer_s_attacks(condition, edge):
    assert Bout("A...X", A=with_(condition)).edges("A", "X", "bow") == [edge]


@pytest.mark.parametrize("condition", CONDITIONS)
def test_an_immunity_keeps_a_condition_off(condition):
    bout = Bout("AX", X={"immunities": [condition]})
    bout.give("X", condition)
    assert bout.has("X") == []


def test_condition_7_outlasts_what_implied_it_only_in_its_own_right():
    for order in (("stunned", "incapacitated"), ("incapacitated", "stunned")):
        bout = Bout("AX")
        for name in order:
            bout.give("X", name)
        both = bout.game
        bout.give("X", "stunned", on=False)
        assert bout.has("X") == ["incapacitated"]
        bout.game = both
        bout.give("X", "incapacitated", on=False)
        assert bout.has("X") == ["incapacitated", "stunned"]


def test_a_creature_acts_on_the_turn_at_which_its_paralysis_runs_out():
    bout = Bout("AX")
    bout.gm("gm_condition", target="A", condition="paralyzed", on=True, rounds=1)
    bout.end_turns()
    assert (bout.turn, bout.has("A")) == ("A", [])


def test_condition_2_the_charmed_cannot_harm_the_charmer():
    bout = Bout(".XAY", order="X", X=caused("charmed"))
    bout.do("X", "use", feature="Glare", target="A")
    assert bout.do("X", "move", path=[[0, 0]]) == []
    bout.end_turns()
    assert bout.refused("A", "attack", target="X", weapon="bow") == "invalid_target"
    bout.do("A", "attack", [2], target="Y")


def test_condition_4_exhaustion_adds_up_and_kills():
    bout = Bout("AX", A={"exhaustion": 1})
    bout.give("A", "exhaustion")
    assert (bout.has("A"), bout.left) == (["exhaustion"], (1, 20))
    assert bout.do("A", "attack", [13], target="X") == [("A", "attack", 9, 10)]
    bout.gm("gm_exhaustion", target="A", level=6)
    assert bout.has("A") == ["dead"]


def test_condition_5_the_frightened_cannot_approach():
    bout = Bout("X..A.", order="X", X=caused("frightened"))
    bout.do("X", "use", feature="Glare", target="A")
    bout.end_turns()
    assert [node.at for node in bout.ask("A").reach] == [(4, 0)]
    assert bout.refusal("A", "move", path=[[2, 0]]).rule == "CONDITION-5"


def test_condition_9_a_near_hit_is_critical_and_two_saves_fail():
    axe = {"weapons": [{"name": "axe", "damage": "1d6"}], "attacks": 2}
    bout = Bout("AX", A=axe, X=with_("paralyzed"))
    bout.do("A", "attack", [2, 12, 3, 4], target="X")
    assert bout.do("A", "shove", target="X", prone=True) == []
    assert (bout["X"].health, "prone" in bout.has("X")) == (23, True)


def test_condition_10_stone_resists_damage_and_poison():
    bout = Bout("AX", X=with_("petrified"))
    bout.do("A", "attack", [2, 12], target="X")
    bout.give("X", "poisoned")
    assert (bout["X"].health, bout.has("X")) == (28, ["incapacitated", "petrified"])


def test_condition_12_the_prone_are_hard_to_hit_from_afar():
    assert Bout("A..X", X=with_("prone")).edges("A", "X", "bow") == ["-CONDITION-12"]


def test_condition_13_the_restrained_dodge_badly():
    bout = Bout("A.", A=with_("restrained"))
    assert bout.do("A", "check", [18, 3], ability="dexterity", kind="save")[0][2] == 3
    assert bout.refused("A", "move", path=[[1, 0]]) == "condition"


def test_attack_2_a_shot_is_spoilt_by_an_enemy_who_can_see_and_act():
    assert Bout("YA..X").edges("A", "X", "bow") == ["-ATTACK-2"]
    assert Bout("YA..X", Y=with_("stunned")).edges("A", "X", "bow") == []


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize(
    ("senses", "is_known", "edges"),
    [
        ({}, False, None),
        ({"darkvision": 60}, False, None),
        ({"blindsight": 10}, False, None),
        ({"blindsight": 15}, True, []),
        ({"truesight": 15}, True, []),
        ({"tremorsense": 15}, True, ["-SIGHT-5"]),
    ],
)
def test_sight_3_the_invisible_are_known_only_to_a_sense_that_finds_them(
    senses, is_known, edges, live
):
    bout = Bout("A..X", A=senses, X=with_("invisible"), live=live)
    assert knows(bout, "X") == is_known
    if is_known:
        assert bout.edges("A", "X", "bow") == edges
    else:
        assert bout.refused("A", "attack", target="X", weapon="bow") == "not_seen"


def test_sight_3_sound_and_tremors():
    assert not knows(Bout("AX", A=with_("deafened"), X=with_("invisible")), "X")
    behind = {"walls": [wall(1, 0, 1, 1)], "A": {"tremorsense": 30}}
    assert knows(Bout("A..X", **behind), "X")
    assert not knows(Bout("A..X", **behind, X={"fly_speed": 30, "altitude": 5}), "X")


def test_sight_1_darkness_and_blindness():
    assert not knows(Bout("A..X", dark=True), "X")
    assert Bout("A..X", dark=True, A={"darkvision": 60}).edges("A", "X", "bow") == ["+SIGHT-5"]
    assert Bout("AX", dark=True).edges("A", "X") == ["+SIGHT-5", "-SIGHT-5"]
    assert Bout("AX", A=with_("blinded") | {"blindsight": 10}).edges("A", "X") == []
    bout = Bout("A" + "." * 14 + "X", live=True)
    bout.give("A", "blinded")
    assert not knows(bout, "X")
    bout.give("A", "blinded", on=False)
    assert knows(bout, "X")


@pytest.mark.parametrize(
    ("x", "darkvision", "edges"),
    [(2, 0, []), (6, 0, ["-SIGHT-4"]), (6, 60, []), (9, 60, ["-SIGHT-4"])],
)
def test_sight_4_dim_light_hampers_perception(x, darkvision, edges):
    lamp = {"at": [0.5, 0.5], "feet": 40}
    bout = Bout("." * x + "A", dark=True, lights=[lamp], A={"darkvision": darkvision})
    bout.do("A", "search", [9] * (1 + len(edges)))
    assert bout.rolled() == edges


def test_sight_5_attacking_a_cell_hits_or_finds_nobody():
    bout = Bout("A..X", A={"attacks": 2}, X=with_("invisible"))
    assert bout.do("A", "attack_unseen", weapon="bow", square=[2, 0]) == []
    bout.do("A", "attack_unseen", [15, 12], weapon="bow", square=[3, 0])
    assert (bout["X"].health, bout.rolled()) == (27, ["-SIGHT-5"])
    assert bout.refused("A", "attack_unseen", weapon="bow", square=[3, 0]) == "no_actions"


def test_sight_2_degrees_of_cover():
    assert [Bout(row).cover("A", "X") for row in ("A...X", "A..oX", "A.B.X")] == [0, 2, 2]
    assert Bout("A.B.X", options={"creatures_give_cover": False}).cover("A", "X") == 0
    assert Bout("A.B.X", grid="hex-rows").cover("A", "X") == 2
    assert Bout("A...X", walls=[wall(3.9, 0, 3.9, 0.45)]).cover("A", "X") == 5
