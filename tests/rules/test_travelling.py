"""TURN-6: creatures go from one scene's game to another's."""

from itertools import permutations

import pytest
from msgspec.structs import replace

import rules
from rules.gm.travelling import Arrive, Depart
from tests.rules.fights import Fight, reloaded

STUN = {"powers": [{"name": "stun", "condition": "stunned", "rounds": 1}]}


def travel(origin, to, ids, dice=(), **keys):
    arrival = Arrive(origin=origin.game, travellers={id: id for id in ids}, **keys)
    for fight, command, rolls in ((origin, Depart(travellers=tuple(ids)), ()), (to, arrival, dice)):
        outcome = rules.apply(fight.game, command, rules.ScriptedDice(rolls))
        assert isinstance(outcome, rules.Applied), outcome
        fight.game, fight.events = reloaded(outcome.game), outcome.events


def elsewhere(**given):
    return Fight("..... ..... ....Z", combat=False, **given)


def placeless(creatures):
    return {id: replace(one, serial=0) for id, one in creatures.items()}


def test_turn_6_leaving_on_the_last_turn_of_a_round_kills_nobody_and_passes_nothing():
    fight, cave = Fight("AB.X", "XBA", B={"health": 0, "death_turns": 1}), elsewhere()
    fight.end_turns()
    before = fight.game
    assert (fight.turn, fight["B"].death_turns) == ("A", 1)
    travel(fight, cave, "AB")
    assert (fight.events, cave.events) == ((), ())
    assert (fight.game.combat.round, fight["X"]) == (1, before.creatures["X"])
    assert replace(cave["B"], at=(1, 0), serial=1) == before.creatures["B"]


@pytest.mark.parametrize("returning", list(permutations("ABC")))
def test_turn_6_a_fight_is_taken_up_as_it_was_left(returning):
    fight, cave = Fight("A.B.C ..... X...Y", combat=False, X=STUN), elsewhere()
    fight.gm("start_combat", [20, 3, 9, 11, 14])
    fight.gm("set_order", order=list("XBCAY"))
    fight.end_turns()
    fight.do("X", "power", power="stun", target="C")
    fight.end_turns()
    fight.do("B", "move", path=[[3, 0]])
    before = fight.game
    travel(fight, cave, "B")
    travel(fight, cave, "CA")
    fight.gm("set_dark", dark=False)
    for id in returning:
        travel(cave, fight, id)
    assert fight.game.combat == before.combat
    assert placeless(fight.game.creatures) == placeless(before.creatures)


def test_turn_6_a_newcomer_does_not_take_the_turn_of_one_who_is_away():
    fight, cave = Fight("A..X", combat=False), elsewhere()
    fight.gm("start_combat", [15, 5])
    travel(fight, cave, "A")
    fight.gm("add_creature", [10], id="Y", side="foes", sheet={"name": "Rat"}, at=[2, 0])
    travel(cave, fight, "A")
    assert (fight.turn, fight.game.combat.initiative["A"]) == ("A", 15)
    assert set(fight.game.combat.order) == set("AXY")


def test_turn_6_those_who_stay_can_fight_on_and_the_traveller_keeps_its_place():
    fight, cave = Fight("AB.X", "BAX"), elsewhere()
    fight.end_turns()
    travel(fight, cave, "A")
    fight.gm("skip_turn")
    fight.end_turns()
    travel(cave, fight, "A")
    assert (fight.game.combat.round, fight.turn) == (2, "B")
    assert fight.game.combat.order == ("B", "A", "X")


@pytest.mark.parametrize(("turns_before_leaving", "turns_lost"), [(1, 1), (2, 0)])
def test_turn_6_a_timed_condition_costs_only_the_turns_that_it_had_left(
    turns_before_leaving, turns_lost
):
    fight, cave = Fight("ABC.X", "XBAC", X=STUN), elsewhere()
    fight.end_turns(8)
    fight.do("X", "power", power="stun", target="A")
    fight.end_turns(turns_before_leaving)
    travel(fight, cave, "A")
    assert cave.has("A") == ["stunned"]
    cave.gm("start_combat", order=["A", "Z"])
    cave.end_turns(turns_lost)
    assert (cave.game.combat.round, cave.turn, cave.has("A")) == (1 + turns_lost, "A", [])


def test_turn_6_a_hold_lasts_only_between_two_who_travel_together():
    fight, cave = Fight("AX.BY", "XYAB"), elsewhere()
    for grappler, held in ("XA", "YB"):
        fight.do(grappler, "grapple", [20, 1], target=held)
        fight.end_turns()
    travel(fight, cave, "AXB", at=(0, 0))
    assert (cave["X"].holding, cave.has("A")) == (("A",), ["grappled", "restrained"])
    assert (cave.has("B"), fight.has("Y")) == ([], [])


def test_turn_6_a_traveller_rolls_to_join_another_fight_unless_it_replaces_its_copy_there():
    fight, cave = Fight("AB", combat=False, A={"health": 3}), Fight("A...Z", combat=False)
    cave.gm("start_combat", [15, 5])
    travel(fight, cave, "AB", [9])
    assert (cave.game.combat.order, cave.turn, cave["A"].health) == (("A", "B", "Z"), "A", 3)


def test_turn_6_a_prompt_does_not_outlive_the_mover_that_it_is_about():
    fight, cave = Fight("A..... ....X.", X={"reactions": "ask"}), elsewhere()
    fight.do("A", "charge", waypoints=[[5, 0]], target="X", actions=2)
    assert fight.prompt == ("X", "opportunity")
    travel(fight, cave, "A")
    assert (fight.prompt, fight.game.stack, fight.turn) == (None, (), "A")
