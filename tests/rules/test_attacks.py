import pytest

from rules.events import Declared
from tests.rules.fights import ACID, BOW, PIKE, Fight, row

ALWAYS = {"opportunity_attacks": "always"}


def test_attack_1_smoke_hinders_only_shots_at_a_creature_wholly_in_it():
    fight = Fight("As ..", A={"weapons": [BOW, PIKE]}, X={"at": [1, 0]})
    assert fight.do("A", "attack", [15, 4], target="X")[0][2] == 4
    assert fight.do("A", "attack", [15], target="X", weapon="pike")[0][2] == 15
    partly = Fight("Ass .s.", A={"weapons": [BOW]}, X={"at": [1, 0], "size": "large"})
    assert partly.do("A", "attack", [15], target="X")[0][2] == 15


def test_attack_1_needs_a_living_other_and_a_weapon_that_is_not_thrown():
    fight = Fight("AX", A={"weapons": [PIKE, ACID]}, X={"conditions": ["dead"]})
    assert fight.refused("A", "attack", target="A") == "invalid_target"
    assert fight.refused("A", "attack", target="X") == "invalid_target"
    assert fight.refused("A", "attack", target="X", weapon="acid") == "bad_command"
    assert fight.refused("A", "attack") == "bad_command"


def test_attack_2_a_20_always_hits_and_damage_is_never_negative():
    fight = Fight("AX", A={"weapons": [{"name": "twig", "damage": "1d4-3"}]}, X={"ac": 99})
    fight.do("A", "attack", [20, 1, 1], target="X")
    assert fight["X"].health == 10
    fight.do("A", "attack", [20, 4, 4], target="X")
    assert fight["X"].health == 5


def test_attack_3_taking_cover_helps_only_from_behind_the_obstacle():
    fight = Fight("X.oA..Y", X={"weapons": [BOW]}, Y={"weapons": [BOW]})
    fight.do("A", "take_cover")
    assert fight.refused("A", "take_cover") == "already_active"
    fight.end_turns()
    assert fight.do("X", "attack", [2], target="A")[0][3] == 14
    fight.end_turns()
    assert fight.do("Y", "attack", [2], target="A")[0][3] == 10


def test_attack_3_it_ends_on_moving_or_being_moved():
    fight = Fight("oo. XA.")
    fight.do("A", "take_cover")
    fight.end_turns()
    fight.do("X", "push", [10, 1], target="A")
    assert fight.has("A") == []
    fight.end_turns()
    fight.do("A", "take_cover")
    fight.do("A", "move", path=[[1, 1]])
    assert fight.has("A") == []


@pytest.mark.parametrize("condition", ["surprised", "reeling", "stunned", "grasping", "dead"])
def test_attack_4_those_who_cannot_react_threaten_nothing(condition):
    fight = Fight("XA.", X={"conditions": [condition]}, options=ALWAYS)
    assert fight.do("A", "move", path=[[2, 0]]) == []


def test_attack_4_the_first_melee_weapon_that_reaches_is_used():
    fight = Fight("X.A.", X={"weapons": [BOW, {"name": "knife"}, PIKE]}, options=ALWAYS)
    fight.do("A", "move", [2], path=[[3, 0]])
    assert fight.told(Declared)[0].event.using == "pike"


def test_attack_4_it_counts_as_an_attack_for_overwatch():
    fight = Fight("XA..B", "BA", B={"weapons": [BOW]}, options=ALWAYS)
    fight.watch("B", "attacks", target="ally")
    assert [check[0] for check in fight.do("A", "move", [2, 3], path=row(2, 3))] == ["B", "X"]


def test_attack_4_a_player_s_creature_is_asked_unless_its_sheet_says_otherwise():
    fight = Fight("XA.", options=ALWAYS)
    fight.gm("set_owner", target="X", owner=2)
    fight.do("A", "move", path=[[2, 0]])
    assert (fight.prompt, fight["A"].at) == (("X", "opportunity"), (1, 0))


def test_dodge_1_is_not_taken_twice():
    fight = Fight("A.X")
    fight.do("A", "dodge")
    assert fight.refused("A", "dodge") == "already_active"


@pytest.mark.parametrize("condition", ["stunned", "restrained", "prone", "grasping"])
def test_dodge_2_it_ends_and_cannot_start_in_these_states(condition):
    fight = Fight("A.X")
    fight.do("A", "dodge")
    fight.give("A", condition)
    assert "dodging" not in fight.has("A")
    assert fight.refused("A", "dodge") == "condition"


def test_dodge_2_a_speed_of_0_ends_it_but_spent_feet_do_not():
    fight = Fight("A......X")
    fight.do("A", "dodge")
    fight.do("A", "move", path=row(1, 6))
    assert fight.has("A") == ["dodging"]
    slow = Fight("AX", A={"speed": 1})
    slow.do("A", "dodge")
    slow.do("A", "grapple", [10, 1], target="X")
    assert slow.has("A") == ["grappling"]
    assert Fight("A.X", A={"speed": 0}).refused("A", "dodge") == "condition"


def test_prone_1_the_prone_attack_as_usual():
    fight = Fight("AX", A={"conditions": ["prone"]})
    assert fight.do("A", "attack", [10], target="X") == [("A", "attack", 10, 10)]


def test_prone_2_dropping_is_free_and_the_restrained_cannot_stand():
    fight = Fight("A.X", A={"conditions": ["restrained"]})
    fight.do("A", "drop_prone")
    assert fight.left == (2, 0)
    assert fight.refused("A", "drop_prone") == "already_active"
    assert fight.refused("A", "stand") == "condition"
