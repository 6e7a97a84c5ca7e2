import pytest

import rules
from rules.combat.watch_text import describe_watch
from rules.combat.watching import awaits_call
from rules.events import Burst, Halted
from tests.rules.fights import ACID, BOW, MAUL, Fight, door, row

ARCHER = {"weapons": [BOW]}
ZAP = {"name": "zap", "damage": "1", "uses": 1}


@pytest.mark.parametrize(
    "trigger",
    [
        {"on": "moves_within"},
        {"on": "enters_area"},
        {"on": "enters_area", "squares": [[9, 9]]},
        {"on": "called"},
        {"on": "sneezes"},
    ],
)
def test_watch_1_a_trigger_must_be_whole(trigger):
    fight = Fight("A.X")
    assert (
        fight.refused("A", "overwatch", trigger=trigger, response={"type": "attack"})
        == "bad_command"
    )


@pytest.mark.parametrize(("who", "mover"), [("hostile", "X"), ("anyone", "B"), ("Y", "Y")])
def test_watch_2_who(who, mover):
    fight = Fight("ABXY ....", A=ARCHER)
    fight.watch("A", "moves_in_sight", who=who)
    for x, id in enumerate("BXY", 1):
        fight.do(id, "move", [2] * (id == mover), path=[[x, 1]])
        fight.do(id, "end_turn")


def test_watch_2_its_own_acts_and_being_pushed_or_dragged_never_count():
    fight = Fight("A.... .BX..", A=ARCHER)
    fight.do(
        "A", "overwatch", trigger={"on": "moves_in_sight", "who": "X"}, response={"type": "attack"}
    )
    fight.do("A", "move", path=[[1, 0]])
    fight.end_turns()
    fight.do("B", "grapple", [10, 1], target="X")
    fight.do("B", "move", path=[[0, 1]])
    fight.gm("gm_actions", actions=1)
    fight.do("B", "push", [10, 1], target="X")
    assert (fight["X"].at, fight.has("A")) == ((2, 1), ["overwatch"])


@pytest.mark.parametrize(
    ("watched", "victim", "fires"),
    [
        ("me", "A", True),
        ("me", "B", False),
        ("ally", "B", True),
        ("ally", "A", False),
        ("ally", "N", False),
        ("anyone", "N", True),
    ],
)
def test_watch_2_whose_attack(watched, victim, fires):
    fight = Fight("AXB .N.", "AX")
    fight.watch("A", "attacks", target=watched)
    assert len(fight.do("X", "grapple", [2] * fires + [1, 9], target=victim)) == 1 + fires


@pytest.mark.parametrize(("watched", "fires"), [("anyone", True), ("me", False)])
def test_watch_2_a_throw_counts_only_for_anyone(watched, fires):
    fight = Fight("A.X", A=ARCHER, X={"weapons": [ACID]})
    fight.watch("A", "attacks", target=watched)
    assert len(fight.do("X", "throw", [2] * fires + [15], square=[0, 0])) == 1 + fires


def test_watch_2_an_opened_door_shows_the_subject():
    fight = Fight("A..X", A=ARCHER, walls=[door(3, 0, 3, 1)])
    fight.watch("A", "opens_door")
    assert fight.do("X", "door", [15], door="door", open=True) == [("A", "attack", 15, 10)]


def test_watch_2_a_large_subject_enters_an_area_with_any_square():
    fight = Fight("X...A .....", A=ARCHER, X={"size": "large"})
    fight.watch("A", "enters_area", squares=[[2, 1]])
    assert len(fight.do("X", "move", [2], path=[[1, 0]])) == 1


def test_watch_2_an_attacker_in_stealth_sets_nothing_off():
    fight = Fight("As", X={"at": [1, 0], "conditions": ["stealth"]})
    fight.watch("A", "attacks")
    assert len(fight.do("X", "attack", [2, 3], target="A")) == 1


@pytest.mark.parametrize(
    "response",
    [
        {"type": "charge", "waypoints": [[2, 0]]},
        {"type": "overwatch"},
        {"type": "end_turn"},
        {"type": "answer", "accept": True},
        {"type": "power", "power": "slow"},
        {"type": "attack", "weapon": "none"},
        {"type": "door"},
        {"type": "end_combat"},
        {},
    ],
)
def test_watch_3_some_things_are_no_response(response):
    fight = Fight("A.X", A={"powers": [{"name": "slow", "actions": 2}]})
    assert (
        fight.refused("A", "overwatch", trigger={"on": "charges"}, response=response)
        == "bad_command"
    )


def test_watch_3_a_throw_goes_to_the_subject_s_nearest_square():
    fight = Fight("....X. ...... A.....", A={"weapons": [ACID]}, X={"size": "large"})
    fight.watch("A", "moves_in_sight", "throw")
    fight.do("X", "move", [15], path=[[3, 0]])
    assert set(fight.told(Burst)[0].event.squares) == {(2, 0), (3, 0), (2, 1), (3, 1)}


def test_watch_3_declining_to_move_still_spends_the_reaction():
    fight = Fight(".AX")
    fight.watch("A", "attacks", "move")
    fight.do("X", "attack", target="A")
    assert fight.refused("A", "answer", accept=True) == "bad_command"
    assert fight.do("A", "answer", [2], accept=False) == [("X", "attack", 2, 10)]
    assert (fight["A"].has_reaction, fight.has("A")) == (False, [])


def test_watch_3_a_door_shut_in_response_stops_the_move():
    fight = Fight("X...A", walls=[door(3, 0, 3, 1, state="open")])
    fight.watch("A", "moves_in_sight", {"type": "door", "door": "door", "open": False})
    fight.do("X", "move", path=row(1, 3))
    assert (fight["X"].at, fight.left) == ((2, 0), (1, 20))


def test_watch_4_a_mover_pushed_off_its_path_stops():
    fight = Fight(".A.. X... ....")
    fight.watch("A", "enters_area", "push", squares=[[1, 1]])
    fight.do("X", "move", [10, 1], path=row(1, 3, 1))
    assert fight["X"].at == (1, 2)


def test_watch_4_a_charger_whose_target_has_gone_runs_on():
    fight = Fight("X...A..")
    fight.watch("A", "charges", "move")
    fight.do("X", "charge", waypoints=[[3, 0]], target="A")
    assert fight.do("A", "answer", accept=True, path=row(5, 6)) == []
    assert (fight["X"].at, len(fight.told(Halted))) == ((3, 0), 1)


@pytest.mark.parametrize(
    ("on", "command"),
    [("uses_power", {"power": "zap", "target": "A"}), ("attacks", {"square": [0, 0]})],
)
def test_watch_4_what_is_prevented_uses_nothing_up(on, command):
    fight = Fight(
        "AX", A={"weapons": [MAUL]}, X={"powers": [ZAP], "weapons": [ACID | {"count": 1}]}
    )
    sheet = fight["X"].sheet
    fight.watch("A", on)
    fight.do("X", "power" if "power" in command else "throw", [15], **command)
    assert (fight["X"].sheet, fight["A"].health, fight.left) == (sheet, 10, (1, 0))


def test_watch_5_an_opportunity_attack_uses_the_same_reaction():
    fight = Fight("AX..", A={"weapons": [BOW, {"name": "knife"}]}, options={"preset": "charger"})
    fight.watch("A", "moves_in_sight")
    assert len(fight.do("X", "move", [2], path=row(2, 3))) == 1
    assert fight.has("A") == ["overwatch"]


@pytest.mark.parametrize("condition", ["stunned", "prone", "restrained"])
def test_watch_6_it_holds_fire_and_fires_again_once_free(condition):
    fight = Fight("A.X..", A=ARCHER, options={"wasted_overwatch": True})
    fight.watch("A", "moves_in_sight")
    fight.give("A", condition)
    fight.do("X", "move", path=[[3, 0]])
    fight.give("A", condition, on=False)
    assert len(fight.do("X", "move", [2], path=[[4, 0]])) == 1


@pytest.mark.parametrize("wasted", [False, True])
def test_watch_7_a_response_out_of_reach_waits_or_is_wasted(wasted):
    fight = Fight("A...X", options={"wasted_overwatch": wasted})
    fight.watch("A", "moves_in_sight")
    fight.do("X", "move", [] if wasted else [2], path=row(3, 1))
    assert (fight.has("A"), fight["A"].has_reaction) == ([], wasted)


def test_watch_8_nobody_fires_at_a_subject_that_is_down_or_has_been_pushed_away():
    for response, dice in (("attack", [15]), ("push", [10, 1])):
        fight = Fight("BA. ..X ...", A={"weapons": [MAUL]}, B=ARCHER)
        fight.watch("A", "moves_within", response, feet=5)
        fight.watch("B", "moves_within", feet=5)
        fight.do("X", "move", dice, path=[[1, 1]])
        assert fight.has("B") == ["overwatch"]


def test_a_called_trigger_is_aimed_by_the_gm():
    fight = Fight("A.X", A=ARCHER)
    assert fight.refused(None, "gm_trigger", target="A") == "invalid_target"
    fight.watch("A", "called", text="the bell rings")
    assert awaits_call(fight["A"])
    fight.gm("gm_trigger", target="A")
    assert fight.events[0].event.detail == 'in vain: Attack needs a "target"'
    assert fight.gm("gm_trigger", [2], target="A", subject="X") == [("A", "attack", 2, 10)]


def test_a_watch_reads_as_a_sentence_that_names_only_the_known():
    fight = Fight("A#X", A=ARCHER, X={"name": "Ogre"})
    fight.watch("A", "moves_within", {"type": "attack", "weapon": "bow"}, feet=10, who="X")
    assert (
        describe_watch(fight.game, fight["A"]) == "When Ogre moves within 10 ft: attack with bow."
    )
    assert "Ogre" not in describe_watch(rules.known(fight.game, "party"), fight["A"])
    assert describe_watch(fight.game, fight["X"]) is None


def watch_for(who):
    return {"trigger": {"on": "moves_in_sight", "who": who}, "response": {"type": "dodge"}}


@pytest.mark.parametrize(
    ("who", "ending"),
    [
        ("enemy", 'Did you mean "hostile"?'),
        ("Hostile", 'Did you mean "hostile"?'),
        ("hostil", 'Did you mean "hostile"?'),
        ("any", 'Did you mean "anyone"?'),
        ("x", 'Did you mean "X"?'),
        ("shape", 'Did you mean "X"?'),
        ("ally", 'not "ally".'),
        ("orcs", 'not "orcs".'),
    ],
)
def test_watch_2_a_slip_for_who_is_refused(who, ending):
    fight = Fight("AX", X={"side": "orcs", "alias": "Shape"})
    refusal = fight.refusal("A", "overwatch", **watch_for(who))
    assert (refusal.code, refusal.message[-len(ending) :]) == ("bad_command", ending)


@pytest.mark.parametrize("who", ["Y", "y", "Grub", "orcs", "invented"])
def test_sight_3_who_tells_nothing_of_an_unknown_creature(who):
    fight = Fight("A#Y", Y={"name": "Grub", "side": "orcs"})
    fight.do("A", "overwatch", **watch_for(who))
    assert fight.has("A") == ["overwatch"]


def test_watch_4_a_charge_whose_target_has_gone_declares_no_attack():
    fight = Fight("A..X... ......Y", order="XYA", Y=ARCHER)
    fight.watch("X", "charges", "move")
    fight.watch("Y", "attacks", target="ally")
    fight.do("A", "charge", waypoints=[[2, 0]], target="X")
    assert fight.do("X", "answer", accept=True, path=[[4, 0]]) == []
    assert (fight["A"].at, fight.has("Y")) == ((2, 0), ["overwatch"])
