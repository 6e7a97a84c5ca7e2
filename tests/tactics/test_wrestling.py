"""Tactics grapple, shove, hide and keep out of traps, where that pays."""

from tests.rules.fights import Fight
from tests.tactics.turns import ARCHER, FIGHTER, kinds, turn_of

STRONG = FIGHTER | {"modifiers": {"strength": 6}}
CRUSH = {"name": "Crush", "on": "turn_start", "whom": "held"}
SPIKES = {"name": "Spikes", "outcomes": [{"do": "damage", "dice": "5"}], "who": "anybody"}


def trap(*cells, **more):
    return {"spikes": SPIKES | {"cells": cells} | more}


def test_it_grapples_when_a_trait_rewards_that_and_then_strikes():
    coils = STRONG | {"knacks": [CRUSH | {"outcomes": [{"do": "damage", "dice": "3d6"}]}]}
    weakling = {"health": 99, "modifiers": {"strength": -30}}
    assert kinds(turn_of(Fight("XA", "X", X=coils, A=weakling), "X")) == ["grapple", "attack"]
    assert kinds(turn_of(Fight("XA", "X", X=STRONG, A=weakling), "X")) == ["attack", "attack"]


def test_it_shoves_an_enemy_over_a_drop():
    fight = Fight("XA_", "X", X=STRONG, A={"health": 99}, options={"height": True})
    assert kinds(turn_of(fight, "X"))[0] == "push"


def test_it_shoves_an_enemy_into_a_trap_only_if_its_side_knows_of_it():
    for found_by, first in ((["foes"], "push"), ([], "attack")):
        fight = Fight("XA.", "X", X=STRONG, regions=trap([2, 0], found_by=found_by))
        assert kinds(turn_of(fight, "X"))[0] == first


def test_it_walks_round_a_known_trap():
    regions = trap([2, 0], [2, 1], [3, 0], [3, 1], found_by=["foes"])
    fight = Fight("X....A ...... ......", "X", X=FIGHTER, A={"health": 99}, regions=regions)
    assert "attack" in kinds(turn_of(fight, "X"))
    assert fight["X"].health == 30


def test_it_crosses_a_known_trap_when_there_is_no_other_way():
    regions = trap([2, 0], found_by=["foes"])
    fight = Fight("X....A", "X", X=FIGHTER, A={"health": 99}, regions=regions)
    assert kinds(turn_of(fight, "X")) == ["charge"]
    assert fight["X"].health == 25


def test_it_hides_before_it_shoots_when_a_trait_rewards_that():
    ambush = {"name": "Ambush", "when": ["hidden"], "damage": "4d6"}
    sniper = ARCHER | {"knacks": [ambush], "modifiers": {"stealth": 30}}
    fight = Fight("Xo......A", "X", X=sniper, A={"health": 99})
    assert kinds(turn_of(fight, "X")) == ["hide", "attack"]


def test_it_keeps_off_stairs_that_would_take_it_out_of_the_fight():
    stairs = {"name": "Stairs", "shown": "always", "who": "anybody", "leads_to": {"scene": "s"}}
    regions = {"stairs": stairs | {"cells": [[2, 0], [2, 1], [3, 0], [3, 1]]}}
    fight = Fight("X....A ...... ......", "X", X=FIGHTER, A={"health": 99}, regions=regions)
    assert "attack" in kinds(turn_of(fight, "X"))
    assert list(fight["X"].at) not in regions["stairs"]["cells"]
