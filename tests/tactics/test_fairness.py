"""Twin games that differ only in what a side cannot know get the same choice."""

from random import Random

import msgspec
import pytest

import rules
from rules.tactics import observation
from rules.tactics.observation import Observation
from tests.rules.fights import Fight, door, wall
from tests.tactics.turns import ARCHER, BOW, FIGHTER, SWORD

DRAWING = "A.....X.....B. .............. ......Y....... ############## .............."
STAR = {"name": "star", "damage": "3d6", "uses": 1, "area": {"shape": "burst", "feet": 10}}
HURT = {"health": 20, "max_health": 30}
BOON = {"name": "Boon", "adjustments": [{"on": "defence", "value": 9}]}
BANE = {"name": "Boon", "adjustments": [{"on": "defence", "value": -9}]}
SECRETS = {
    "armour": ({"A": {"ac": 2}}, {"A": {"ac": 30}}),
    "health": ({"A": {"health": 2, "max_health": 3}}, {"A": {"health": 900, "max_health": 901}}),
    "weapons": ({"B": {"weapons": [BOW], "speed": 5}}, {"B": {"weapons": [SWORD], "speed": 90}}),
    "resistances": ({"A": {"resistances": {"fire": "immune"}}}, {}),
    "an effect's numbers": ({"A": {"effects": [BOON]}}, {"A": {"effects": [BANE]}}),
    "a secret condition": ({"B": {"effects": [{"name": "prone", "secret": True}]}}, {}),
    "somebody behind a wall": ({"C": {"at": [6, 4]}}, {}),
    "somebody hidden": ({"C": {"at": [7, 0], "hidden": True}}, {}),
    "a lock": ({"walls": [door(9, 0, 9, 1, state="locked")]}, {"walls": [door(9, 0, 9, 1)]}),
    "a secret door": (
        {"walls": [door(9, 0, 9, 1, secret=True)]},
        {"walls": [wall(9, 0, 9, 1, id="door")]},
    ),
    "a trap": ({"regions": {"pit": {"name": "Pit", "cells": [[7, 0], [5, 0]], "stop": True}}}, {}),
}


def twin(secret, sheet, live=False):
    given = secret | {id: HURT | secret.get(id, {}) for id in "AB"}
    return Fight(DRAWING, "XY", live, X=sheet, Y=FIGHTER, **given).game


@pytest.mark.parametrize("name", SECRETS)
@pytest.mark.parametrize("live", [False, True])
def test_a_secret_changes_neither_the_observation_nor_the_choice(name, live):
    for sheet in (FIGHTER, ARCHER | {"powers": [STAR]}, ARCHER | {"tactics": "plain"}):
        one, other = (twin(secret, sheet, live) for secret in SECRETS[name])
        assert one != other
        assert rules.choose(one, "X") == rules.choose(other, "X")
    seen = [msgspec.json.encode(Observation(game, "X").game) for game in (one, other)]
    assert seen[0] == seen[1]


def test_what_is_plain_to_see_does_change_the_choice():
    bloodied = [twin({id: {"health": 3}}, ARCHER) for id in "AB"]
    assert [rules.choose(game, "X").target for game in bloodied] == ["A", "B"]


def test_the_twins_notice_a_leak(monkeypatch):
    monkeypatch.setattr(observation, "_as_it_looks", lambda creature: creature)
    games = (twin(secret, ARCHER) for secret in SECRETS["armour"])
    assert len({msgspec.json.encode(Observation(game, "X").game) for game in games}) == 2


def test_where_an_enemy_went_out_of_sight_makes_no_difference():
    def plan(way):
        rows = ["######."] * 3
        fight = Fight(" ".join([*rows, "X....A.", *rows]), "A", X=FIGHTER)
        fight.do("A", "move", path=[[6, 3], *([6, 3 + way * n] for n in (1, 2, 3))])
        fight.end_turns()
        return rules.choose(fight.game, "X")

    assert plan(1) == plan(-1)


@pytest.mark.parametrize("seed", range(4))
def test_fifth_edition_figures_are_as_secret(seed):
    def game(random):
        heroes = [
            {
                "id": f"h{n}", "side": "party", "at": [6, 2 * n], "ac": random.randint(5, 25),
                "health": random.randint(5, 200), "temp_health": random.randint(0, 9),
                "abilities": {"dex": random.randint(1, 30), "wis": random.randint(1, 30)},
                "resistances": {"fire": random.choice(["immune", "vulnerable"])},
                "immunities": random.choice([[], ["paralyzed"]]),
            }
            for n in range(3)
        ]  # fmt: skip
        name = ("Mage", "Ogre", "Priest", "Young Red Dragon")[seed]
        monster = {"id": "m", "side": "foes", "at": [0, 1], "monster": name}
        scenario = {"system": "fifth", "map": [12, 6], "creatures": [monster, *heroes]}
        return rules.new_game(rules.load_scenario(scenario))

    one, other = game(Random(seed)), game(Random(seed + 100))
    assert rules.choose(one, "m") == rules.choose(other, "m")
    assert Observation(one, "m").game == Observation(other, "m").game
