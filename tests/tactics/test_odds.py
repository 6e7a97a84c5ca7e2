"""Whole fights: their odds, their replays, and the commands that ask for them."""

import json
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import islice, product
from math import sqrt
from random import Random

import pytest
from msgspec.structs import replace

import rules
from benchmarks.tactics.speed import DUEL
from rules.__main__ import main
from rules.host import odds_of, replay_fight
from rules.scenario import play_scenario
from rules.tactics.playing import play_turn
from rules.tactics.recalling import Recall
from tests.rules.fights import Fight, door
from tests.tactics.turns import ARCHER, FIGHTER

SMOKE = {"name": "smoke", "terrain": "s", "area": {"shape": "burst", "feet": 10}}
STAR = {"name": "star", "damage": "9d6", "uses": 1, "range": 60}


def skirmish():
    archer = ARCHER | {"powers": [SMOKE, STAR]}
    return Fight("A..o....X B.......Y", A=FIGHTER, B=archer, X=FIGHTER, Y=ARCHER).game


def blows(needed, dice, sides, bonus):
    """The chance of each amount of damage from one attack."""
    chances = Counter({0: (needed - 1) / 20})
    for rolled, chance in ((dice, (20 - needed) / 20), (2 * dice, 1 / 20)):
        for faces in product(range(1, sides + 1), repeat=rolled):
            chances[sum(faces) + bonus] += chance / sides**rolled
    return chances


def exact_duel():
    hero, ogre = blows(5, 1, 12, 4), blows(12, 2, 8, 4)

    @cache
    def wins(mine, its):
        total = 0
        for dealt, p in hero.items():
            if dealt >= its:
                total += p
                continue
            taken = ((hit, q) for hit, q in ogre.items() if (hit or dealt) and hit < mine)
            total += p * sum(q * wins(mine - hit, its - dealt) for hit, q in taken)
        return total / (1 - hero[0] * ogre[0])

    return wins(44, 68)


@pytest.mark.slow
def test_the_duel_with_an_ogre_agrees_with_arithmetic():
    game, fights = rules.new_game(rules.load_scenario(DUEL)), 1500
    odds = odds_of(game, rules.simulate(game, fights, seed=1))
    assert round(exact_duel(), 3) == 0.479
    assert abs(odds.wins["party"] - exact_duel()) < 3 * sqrt(0.25 / fights)
    assert odds.draws == 0


def test_runs_merge_in_any_order():
    game = skirmish()
    whole = list(rules.simulate(game, 12, seed=3))
    parts = [*rules.simulate(skirmish(), 5, 3, first=7), *rules.simulate(game, 7, 3)]
    assert odds_of(game, parts) == odds_of(game, whole)
    assert whole != list(rules.simulate(game, 12, seed=4))


@pytest.mark.parametrize("tactics", ["plain", None])
def test_a_fight_that_recalls_earlier_choices_is_the_same_as_one_played_afresh(tactics):
    creatures = [one | {"tactics": tactics} for one in DUEL["creatures"]]
    game = rules.new_game(rules.load_scenario(DUEL | {"creatures": creatures}))
    afresh = [fight for number in range(12) for fight in rules.simulate(game, 1, first=number)]
    assert list(rules.simulate(game, 12)) == afresh


def test_a_choice_made_before_a_trap_was_found_is_not_recalled_after():
    spikes = {"name": "Spikes", "cells": [[2, 0]], "outcomes": [{"do": "damage", "dice": "5"}]}
    strong = FIGHTER | {"modifiers": {"strength": 6}}
    before = Fight("XA.", "X", X=strong, regions={"spikes": spikes}).game
    found = replace(before.regions["spikes"], found_by=("foes",))
    after, recall = replace(before, regions={"spikes": found}), Recall(before)
    assert [recall.choice(game, "X")[0].type for game in (before, after)] == ["attack", "push"]


def test_the_odds_say_who_falls_where_and_what_is_spent_or_unused():
    game = skirmish()
    fights = list(rules.simulate(game, 12))
    odds = odds_of(game, fights)
    assert odds.wins["party"] == sum(one.winner == "party" for one in fights) / 12
    assert odds.falls["X"] >= odds.wins["party"] > 0
    assert sum(count for _, count in odds.places) == round(12 * (odds.falls["A"] + odds.falls["B"]))
    assert (odds.spent, odds.unused) == ({"B": {"star": 1}}, {"B": ("smoke",)})
    ranked = [fights[number].health for number in (odds.worst, odds.typical, odds.best)]
    leads = [health["party"] - health["foes"] for health in ranked]
    assert leads == sorted(leads) and leads[0] < leads[2]


def test_a_replay_is_the_same_fight_and_every_command_of_it_is_legal():
    game = skirmish()
    (fight,) = rules.simulate(game, 1, seed=5, first=2)
    (_, (before, _)), *steps = replay_fight(game, 5, 2)
    for command, (after, events) in steps:
        assert events and isinstance(
            rules.apply(before, command, rules.RandomDice(Random(0))), rules.Applied
        )
        before = after
    assert {one.side for one in before.creatures.values() if one.health} == {fight.winner}
    assert before.combat.round == fight.rounds


def test_sides_that_cannot_meet_draw_after_fifty_rounds():
    (fight,) = rules.simulate(Fight("A.#.X").game, 1)
    assert (fight.winner, fight.rounds) == (None, 50)


def test_a_live_game_rolls_initiative_and_shows_the_hidden():
    game = Fight(
        "AX", live=True, combat=False, A={"health": 1}, X={"health": 1, "hidden": True}
    ).game
    assert {fight.winner for fight in rules.simulate(game, 20)} == {"party", "foes"}


@pytest.mark.slow
def test_the_command_gives_one_answer_on_any_number_of_cores(tmp_path):
    (file := tmp_path / "fight.json").write_text(json.dumps(rules.to_scenario(skirmish())))
    command = [sys.executable, "-m", "rules", "odds", file, "--fights", "52", "--seed", "7"]
    one, three = (subprocess.check_output([*command, "--workers", n]) for n in "13")
    odds = json.loads(one)
    assert one == three
    assert (odds["fights"], sum(odds["wins"].values()) + odds["draws"]) == (52, pytest.approx(1))


def test_the_command_says_why_a_game_has_no_odds(tmp_path, capsys):
    (file := tmp_path / "free.json").write_text(
        '{"system": "free", "map": [2, 2], "creatures": []}'
    )
    assert main(["odds", str(file)]) == 2
    assert "In Free table, creatures cannot play themselves" in capsys.readouterr().err


def test_play_turn_in_a_scenario():
    turns = [{"type": "play_turn", "actor": id} for id in "XAAN"] + [{"type": "play_turn"}]
    scenario = rules.to_scenario(Fight("AX", A=FIGHTER, X=FIGHTER).game)
    scenario |= {"commands": turns, "dice": [15, 2, 1]}
    outcome = play_scenario(rules.load_scenario(scenario), rules.ScriptedDice(()))
    codes = [one.get("code") for one in outcome["results"]]
    assert codes == ["not_your_turn", None, "not_your_turn", "bad_command", "bad_command"]
    assert (outcome["turn"], outcome["creatures"]["X"]["health"]) == ("X", 25)


def test_play_turn_stops_for_somebody_else_s_prompt():
    braced = {"health": 99, "conditions": ["braced"], "reactions": "ask"}
    fight = Fight("X...A", "X", X=FIGHTER, A=braced)
    game, _ = play_turn(fight.game, "X", rules.ScriptedDice(()))
    assert (game.prompt.actor, game.combat.turn) == ("A", "X")


def test_everything_legal_is_accepted_and_the_first_needs_no_search(monkeypatch):
    sheet = FIGHTER | {"powers": [SMOKE, STAR]}
    game = Fight("AX.. .... ...Y", A=sheet, walls=[door(0, 0, 1, 0)]).game
    commands = list(rules.legal(game, "A"))
    for command in commands:
        assert isinstance(rules.apply(game, command, rules.RandomDice(Random(0))), rules.Applied)
    wanted = {"attack", "power", "door", "overwatch", "grapple", "move", "end_turn"}
    assert wanted <= {one["type"] for one in commands}
    assert list(rules.legal(game, "X")) == list(rules.legal(game, "nobody")) == []
    monkeypatch.delattr("rules.actions.move.reach_of")
    assert list(islice(rules.legal(game, "A"), 3)) == commands[:3]
