"""A turn's economy, movement, and Opportunity Attacks."""

import pytest

from tests.rules.fifth.bouts import SWORD, Bout, trait
from tests.rules.fights import door, row

NIMBLE = trait({"gives": "bonus_action", "actions": ["dash", "disengage", "hide"]})
GRIDS = ("squares", "hex-rows", "hex-columns")


def test_turn_2_one_action_one_bonus_action_and_a_move():
    bout = Bout("A" + "." * 20 + "X", A=NIMBLE)
    assert bout.left == (1, 30)
    offer = bout.offer("A", "Dash (Bonus)")
    assert (offer.actions, offer.bonus, offer.refusal) == (0, True, None)
    bout.do("A", "dash", bonus=True)
    assert bout.refused("A", "disengage", bonus=True) == "no_actions"
    bout.do("A", "dash")
    assert bout.left == (0, 90)
    assert bout.refused("A", "dodge") == "no_actions"
    bout.end_turns()
    assert bout.refused("X", "dash", bonus=True) == "bad_command"


def test_turn_2_a_ban_on_actions_leaves_the_move():
    ban = {"do": "effect", "grants": [{"gives": "forbids", "what": ["take an action", "react"]}]}
    daze = {"name": "Daze", "cost": "free", "aim": {"at": "self"}, "outcomes": [ban]}
    bout = Bout("A..X.", A={"features": [daze]})
    bout.do("A", "use", feature="Daze")
    assert bout.refused("A", "dodge") == "condition"
    bout.do("A", "move", path=row(1, 2))
    bout.end_turns()
    assert bout.do("X", "move", path=[[4, 0]]) == []


def test_turn_2_the_reaction_returns_with_its_owner_s_turn():
    bout = Bout("...AX. .....B", order="AXB")
    bout.end_turns(2)
    bout.do("B", "move", path=[[4, 1], [3, 1]])
    bout.do("B", "move", [2], path=[[2, 1]])
    bout.end_turns()
    assert (bout.game.combat.round, bout["X"].has_reaction) == (2, False)
    bout.do("A", "move", path=row(2, 1))
    bout.end_turns()
    assert bout["X"].has_reaction


def test_turn_3_only_a_creature_that_can_do_nothing_loses_its_turn():
    bout = Bout("A.X.Y.", X={"conditions": ["paralyzed"]}, Y={"conditions": ["stunned"]})
    bout.end_turns()
    assert bout.turn == "Y"
    assert bout.refused("Y", "dash") == "condition"
    bout.do("Y", "move", path=[[5, 0]])


def test_turn_3_a_turn_ends_when_its_creature_falls():
    bout = Bout("..AX", A={"health": 4, "max_health": 30})
    bout.do("A", "move", [15], path=row(1, 0))
    assert (bout["A"].at, bout.turn) == ((2, 0), "X")


def test_turn_4_outside_combat_moving_is_free():
    bout = Bout("A" + "." * 12, combat=False)
    bout.do("A", "move", path=row(1, 12))
    assert bout.refused("A", "dash") == "not_in_combat"


def test_turn_5_surprise_and_invisibility_bear_on_initiative():
    bout = Bout("A.X.Y", combat=False, Y={"conditions": ["invisible"]})
    checks = bout.gm("start_combat", [18, 3, 10, 2, 12], surprised=["A"])
    assert [total for _, _, total, _ in checks] == [3, 10, 12]
    assert (bout.game.combat.order, bout["A"].conditions) == (("Y", "X", "A"), set())


@pytest.mark.parametrize("grid", GRIDS)
def test_move_1_a_move_is_split_and_never_takes_the_action(grid):
    bout = Bout("A......X", grid=grid)
    bout.do("A", "move", path=row(1, 2))
    bout.do("A", "attack", [2], target="X", weapon="bow")
    assert max(node.feet for node in bout.ask("A").reach) == 20
    bout.do("A", "move", path=row(3, 6))
    assert bout.refused("A", "move", path=[[5, 0]]) == "too_far"


def test_move_3_crawling_on_difficult_ground_costs_triple():
    bout = Bout("A.~..", A={"conditions": ["prone"]})
    assert [node.feet for node in bout.ask("A").reach] == [10, 25]
    bout.do("A", "move", path=row(1, 2))
    assert bout.left == (1, 5)


def test_move_3_a_swim_speed_spares_the_cost_of_water():
    bout = Bout("Awww Bwww", B={"swim_speed": 30})
    bout.do("A", "move", path=row(1, 3))
    assert bout.left == (1, 0)
    bout.end_turns()
    bout.do("B", "move", path=row(1, 3, 1), mode="swim")
    assert bout.left == (1, 15)


@pytest.mark.parametrize(
    ("other", "feet"),
    [
        ({}, None),
        ({"side": "party"}, 10),
        ({"size": "tiny"}, 10),
        ({"conditions": ["stunned"]}, 15),
        (trait({"gives": "flag", "name": "shares_space"}), 15),
    ],
)
def test_move_5_passing_through_another(other, feet):
    bout = Bout("AX.", X=other)
    assert {node.at: node.feet for node in bout.ask("A").reach}.get((2, 0)) == feet


def test_move_5_two_sizes_apart_can_pass():
    bout = Bout("AX... .....", A={"size": "small"}, X={"size": "large"})
    bout.do("A", "move", path=row(1, 3))
    assert bout.left == (1, 5)


def test_move_4_nobody_stops_in_another_s_space():
    assert Bout("AX.", X={"size": "tiny"}).refused("A", "move", path=[[1, 0]]) == "occupied"
    Bout("AB.", A={"size": "tiny"}, B={"size": "tiny"}).do("A", "move", path=[[1, 0]])


@pytest.mark.parametrize("grid", GRIDS)
def test_move_6_leaving_reach_provokes_as_previewed(grid):
    bout = Bout("XA...", grid=grid, order="A")
    assert {node.provokes for node in bout.ask("A").reach} == {("X",)}
    assert bout.do("A", "move", [15], path=row(2, 3)) == [("X", "attack", 15, 10)]
    assert (bout["A"].at, bout["A"].health) == ((3, 0), 26)


def test_move_6_circling_provokes_nothing():
    bout = Bout(".A. .X. ...")
    assert {node.provokes for node in bout.ask("A").reach} == {()}
    bout.do("A", "move", path=[[2, 1], [1, 2]])


def test_move_6_a_long_reach_is_left_later_and_is_secret():
    bout = Bout("XA...", order="A", X={"weapons": [SWORD | {"reach": 10}]})
    assert bout.ask("A").reach[0].provokes == ("X",)
    assert [node.provokes for node in bout.ask("A", True).reach][:2] == [(), ("X",)]
    bout.do("A", "move", path=[[2, 0]])
    bout.do("A", "move", [2], path=[[3, 0]])


@pytest.mark.parametrize(
    ("mover", "enemy"),
    [
        ({"conditions": ["invisible"]}, {}),
        ({}, {"conditions": ["stunned"]}),
        ({}, {"reactions": "never"}),
        (trait({"gives": "flag", "name": "unprovoking"}), {}),
    ],
)
def test_move_6_no_attack_without_sight_reaction_or_will(mover, enemy):
    assert Bout("XA..", order="A", A=mover, X=enemy).do("A", "move", path=row(2, 3)) == []


def test_move_6_the_prompt_offers_weapons_and_habits():
    club = SWORD | {"name": "club", "damage": "1"}
    bout = Bout("XA..", order="A", X={"reactions": "ask", "weapons": [club, SWORD]})
    bout.do("A", "move", path=[[2, 0]])
    assert (bout.prompt, bout.ask("X").attacks[0].weapon) == (("X", "opportunity"), "sword")
    asked = bout.game
    bout.do("X", "answer", [15], accept=True, choice="with club")
    assert (bout["A"].health, bout["A"].at) == (29, (2, 0))
    bout.game = asked
    bout.do("X", "answer", accept=False, choice="never")
    bout.do("A", "move", path=[[1, 0], [2, 0]])
    assert bout.prompt is None


def test_move_6_flying_up_out_of_reach_provokes():
    bout = Bout("AX", A={"fly_speed": 30})
    assert bout.do("A", "altitude", [15], to=10) == [("X", "attack", 15, 10)]
    assert (bout["A"].altitude, bout.left) == (10, (1, 20))


def test_action_2_disengage_lasts_for_the_turn():
    bout = Bout("XA..", order="A")
    bout.do("A", "disengage")
    assert {node.provokes for node in bout.ask("A").reach} == {()}
    bout.do("A", "move", path=[[2, 0], [1, 0]])
    bout.end_turns(2)
    bout.do("A", "move", [2], path=[[2, 0]])


def test_move_7_standing_costs_half_its_speed():
    bout = Bout("A....")
    bout.do("A", "drop_prone")
    assert bout.offer("A", "Stand up").feet == 15
    bout.do("A", "stand")
    assert (bout.has("A"), bout.left) == ([], (1, 15))
    bout.do("A", "move", path=[[1, 0]])
    bout.do("A", "drop_prone")
    assert bout.refused("A", "stand") == "too_far"


def test_move_9_one_door_or_object_is_free():
    bout = Bout("A.", walls=[door(1, 0, 1, 1)])
    bout.do("A", "interact", object="lever")
    assert bout.left == (1, 30)
    bout.do("A", "door", door="door")
    assert bout.refused("A", "utilize") == "no_actions"


def test_height_2_a_climb_speed_halves_the_climb():
    for sheet, left in (({}, 5), ({"climb_speed": 30}, 15)):
        bout = Bout("A.", heights=[[1, 0, 10]], A=sheet)
        bout.do("A", "move", path=[[1, 0]])
        assert bout.left == (1, left)


def test_height_3_a_flier_that_is_knocked_prone_falls_unless_it_hovers():
    flier = {"fly_speed": 30, "altitude": 20}
    bout = Bout("A.B", A=flier, B=flier | {"hovers": True})
    bout.give("B", "prone")
    bout.gm("gm_condition", [3, 4], target="A", condition="prone", on=True)
    assert [(bout[id].altitude, bout[id].health) for id in "AB"] == [(0, 23), (20, 30)]


def test_height_4_a_jump_goes_by_strength_and_the_run_up():
    bout = Bout("A.._~", A={"abilities": {"str": 12}})
    assert bout.refused("A", "jump", square=[2, 0]) == "too_far"
    bout.do("A", "move", path=row(1, 2))
    assert bout.do("A", "jump", [9], square=[4, 0]) == [("A", "landing", 9, 10)]
    assert (bout.has("A"), bout.left) == (["prone"], (1, 10))


@pytest.mark.parametrize(
    ("resistance", "health", "conditions"), [("resistant", 25, ["prone"]), ("immune", 30, [])]
)
def test_height_5_a_fall_is_bludgeoning(resistance, health, conditions):
    bout = Bout("AX_", X={"resistances": {"bludgeoning": resistance}})
    assert bout.preview("A", "shove", target="X").falls[0].dice == "3d6"
    bout.do("A", "shove", [1, 3, 3, 4], target="X")
    assert (bout["X"].health, bout.has("X")) == (health, conditions)


@pytest.mark.parametrize("grid", GRIDS)
def test_charge_1_is_a_house_rule(grid):
    assert "Charge" not in [one.label for one in Bout("A...X", grid=grid).ask("A").actions]
    bout = Bout("A...X", grid=grid, options={"charge": True})
    (lane,) = bout.ask("A").lanes
    assert (lane.target, lane.waypoints, lane.feet) == ("X", ((3, 0),), 15)
    assert bout.refused("A", "charge", waypoints=[[1, 0]], target="X") == "too_short"
    assert bout.refused("A", "charge", waypoints=[[2, 0]], target="X") == "out_of_range"
    assert bout.do("A", "charge", [2, 12], waypoints=[[3, 0]], target="X") == [
        ("A", "attack", 12, 10)
    ]
    assert (bout["X"].health, bout.left) == (26, (0, 30))
    bout.end_turns()
    assert bout.do("X", "attack", [8], target="A") == [("X", "attack", 8, 8)]


@pytest.mark.parametrize(("drawing", "edges"), [("AXB ...", ["+FLANK-1"]), ("AX. ..B", [])])
def test_flank_1_is_a_house_rule(drawing, edges):
    assert Bout(drawing).edges("A", "X") == []
    assert Bout(drawing, options={"flanking": True}).edges("A", "X") == edges
