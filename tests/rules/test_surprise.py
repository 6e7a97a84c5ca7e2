from tests.rules.fights import BOW, Fight

SNEAK = {"at": [0, 0], "conditions": ["stealth"]}
SURPRISED = {"conditions": ["surprised"]}


def test_surprise_1_the_gm_marks_them_as_combat_starts():
    fight = Fight("A.X", combat=False)
    fight.gm("start_combat", order=["X", "A"], surprised=["X"])
    assert (fight.turn, fight.has("X")) == ("A", ["surprised"])


def test_surprise_2_a_hostile_that_it_has_not_noticed_keeps_the_advantage():
    fight = Fight("AXB", X=SURPRISED)
    fight.do("A", "attack", [2, 3], target="X")
    fight.end_turns()
    fight.do("B", "attack", [2, 3], target="X")
    fight.do("B", "attack", [2], target="X")


def test_surprise_3_onlookers_notice_and_those_who_cannot_see_do_not():
    fight = Fight("AXY#Z", X=SURPRISED, Y=SURPRISED, Z=SURPRISED)
    fight.do("A", "push", [1, 10], target="X")
    assert [fight.has(id) for id in "XYZ"] == [["reeling"], ["reeling"], ["surprised"]]


def test_surprise_3_a_failed_charge_alerts_and_stealth_is_not_noticed():
    fight = Fight("A~.X", X=SURPRISED)
    fight.do("A", "charge", [1], waypoints=[[2, 0]], target="X")
    assert fight.has("X") == ["reeling"]
    hidden = Fight("s.X", A=SNEAK, X=SURPRISED)
    hidden.end_turns()
    assert hidden.has("X") == ["surprised"]


def test_surprise_3_the_gm_alerts_it_to_everyone():
    fight = Fight("AX", X=SURPRISED)
    assert fight.refused(None, "gm_alert", target="A") == "invalid_target"
    fight.gm("gm_alert", target="X")
    assert (fight.do("A", "attack", [2], target="X")[0][2], fight.has("X")) == (2, ["reeling"])


def test_surprise_3_two_surprised_sides_notice_each_other_and_play_goes_on():
    fight = Fight("A.X", A=SURPRISED, X=SURPRISED)
    assert (fight.game.combat.round, fight.turn, fight.has("X")) == (2, "A", [])


def test_surprise_4_its_overwatch_waits_for_the_next_round():
    fight = Fight("A..X", A={"weapons": [BOW]}, X=SURPRISED | {"weapons": [BOW]})
    fight.do("A", "attack", [2, 3], target="X")
    fight.end_turns()
    assert fight.left == (1, 0)
    fight.watch("X", "moves_in_sight")
    assert len(fight.do("A", "move", [2], path=[[1, 0]])) == 1


def test_surprise_5_several_take_their_late_turns_in_initiative_order_and_only_once():
    fight = Fight("XAY", "YXA", X=SURPRISED, Y=SURPRISED)
    fight.do("A", "attack", [2, 3], target="X")
    turns = []
    for _ in range(4):
        fight.end_turns()
        turns.append((fight.game.combat.round, fight.turn, fight.left[0]))
    assert turns == [(1, "Y", 1), (1, "X", 1), (2, "Y", 2), (2, "X", 2)]
