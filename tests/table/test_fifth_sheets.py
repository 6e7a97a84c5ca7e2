"""What the fifth edition's character sheet needs of the table."""

import pytest

from tests.table.scenes import character

FIELD = {
    "system": "fifth",
    "map": [8, 8],
    "creatures": [
        {"id": "cy", "side": "party", "at": [1, 1], "class": "Rogue", "temp_health": 3},
        {"id": "ogre", "side": "foes", "at": [3, 3], "monster": "Ogre", "temp_health": 5},
    ],
}


@pytest.fixture
def gm(server):
    return server.campaign(system="fifth")


@pytest.fixture
def pat(gm):
    gm.show(FIELD)
    return gm.invite_to_play("cy")


def test_counts_are_told_only_to_those_who_see_the_health(gm, pat):
    creatures = pat.view()["creatures"]
    assert creatures["cy"]["counts"] == {"temp_health": 3}
    assert "counts" not in creatures["ogre"]
    assert gm.view()["creatures"]["ogre"]["counts"] == {"temp_health": 5}


def test_a_failed_death_save_is_counted(gm, pat):
    gm.do("gm_damage", targets=["cy"], dice="11")
    gm.do("gm_damage", targets=["cy"], dice="1")
    assert pat.view()["creatures"]["cy"]["counts"] == {"saves_failed": 1}


def test_a_player_sets_the_habit_of_one_feature(pat):
    pat.do("set_habits", actor="cy", habits={"Sneak Attack": "ask"})
    sheet = pat.view()["creatures"]["cy"]["sheet"]
    assert sheet["habits"] == {"Sneak Attack": "ask"}
    assert "overrides" not in sheet["build"]
    assert character(pat)["creature"]["sheet"]["habits"] == {"Sneak Attack": "ask"}
