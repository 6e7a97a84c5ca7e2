"""A sound fades with distance, and what stands in its way muffles it."""

import pytest

import rules
from rules.sight.hearing import loudness


def heard(walls=(), *, source=(5.5, 2.5), feet=40, others=(), **ana):
    creatures = [{"id": "ana", "side": "party", "at": [1, 2], **ana}, *others]
    scenario = {"map": [12, 5], "combat": False, "walls": list(walls), "creatures": creatures}
    return loudness(rules.new_game(rules.load_scenario(scenario), live=True), "party", source, feet)


def across(x, **wall):
    return {"from": [x, 0], "to": [x, 5], **wall}


@pytest.mark.parametrize(("x", "level"), [(1.5, 1), (3.5, 0.75), (5.5, 0.5), (9.5, 0), (11.5, 0)])
def test_it_fades_evenly_to_nothing_at_its_reach(x, level):
    assert heard(source=(x, 2.5)) == (level, False)


@pytest.mark.parametrize(
    ("walls", "expected"),
    [
        ([across(3)], (0.15, True)),
        ([across(3, kind="door")], (0.25, True)),
        ([across(3, kind="door", secret=True)], (0.15, True)),
        ([across(3, kind="door", state="open")], (0.5, False)),
        ([across(3, kind="window")], (0.3, True)),
        ([across(3, kind="low")], (0.5, False)),
        ([across(7)], (0.5, False)),
        ([across(3), across(4)], (0, False)),
        ([{"from": [3, 0], "to": [3, 2.5]}, {"from": [3, 2.5], "to": [3, 5]}], (0.15, True)),
    ],
)
def test_what_is_in_the_way_muffles_it(walls, expected):
    assert heard(walls) == expected


def test_a_side_hears_through_its_best_placed_living_member():
    assert heard(others=[{"id": "bo", "side": "party", "at": [7, 2]}]).level == 0.75
    assert heard(others=[{"id": "orc", "side": "foes", "at": [5, 2]}]).level == 0.5
    assert heard(conditions=["dead"]).level == 0
