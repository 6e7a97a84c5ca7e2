"""Spells that seize, lift, shake or are thrown by hand."""

import pytest

from tests.rules.fifth.casting import BODY, Casting
from tests.rules.fifth.field import field


def hand_of(fight):
    return next((x for x in fight.game.creatures.values() if x.sheet.name == "Arcane Hand"), None)


def test_the_hand_strikes_grasps_and_crushes():
    fight = Casting(field("A......X"), "Arcane Hand")
    fight.cast("Arcane Hand", "X", dice=[15, *[2] * 5])
    assert fight.refused("A", "use", feature="Grasping Hand", target="X") == "condition"
    fight.end_turns(2)
    assert fight.refused("A", "use", feature="Crushing Hand", target="X") == "invalid_target"
    fight.use("Grasping Hand", "X", dice=[1])
    fight.end_turns(2)
    fight.use("Crushing Hand", "X", dice=[1] * 4)
    assert (fight.lost("X"), fight.has("X")) == (10 + 7, ["grappled"])


def test_the_hand_pushes_and_follows():
    fight = Casting(field("A......X"), "Arcane Hand")
    fight.cast("Arcane Hand", "X", choice="Forceful Hand", dice=[1])
    assert (fight["X"].at[0], hand_of(fight).at[0]) == (11, 9)


def test_the_hand_gives_cover_and_can_be_destroyed():
    bow = {"name": "bow", "kind": "ranged", "bonus": 5, "damage": "100", "range": [80, 320]}
    fight = Casting(field("A......X"), "Arcane Hand", X={"weapons": [bow], "attacks": 2})
    fight.cast("Arcane Hand", "X", choice="Interposing Hand")
    fight.end_turn()
    assert fight.swing("X", "A", 2) == [("X", "attack", 7, 14)]
    fight.swing("X", hand_of(fight).id, 15)
    assert (hand_of(fight), fight.effects("A")) == (None, [])


def test_telekinesis_lifts_one_creature_and_drops_it_for_another():
    fight = Casting("A...X...Y", "Telekinesis")
    fight.cast("Telekinesis", "X", dice=[1])
    fight.use("Move what is held", square=[4, 0], choice="up")
    fight.end_turns(3)
    assert (fight["X"].altitude, fight.has("X")) == (30, ["restrained"])
    fight.use("Seize by thought", "Y", choice="its weapon", dice=[1, 2, 2, 2])
    assert (fight.lost("X"), fight.has("X"), fight.has("Y")) == (6, ["prone"], [])
    assert fight.zone().at == (2, 0)


def test_an_earthquake_opens_fissures_and_buries():
    fight = Casting(" ".join(["A" + "." * 29 + "X...Y", *["." * 35] * 2]), "Earthquake")
    fight.cast("Earthquake", square=[30, 0], dice=[20, 20, 1])
    fight.use("Open a fissure", square=[30, 0], dice=[1, 2, 3, 3])
    assert (fight["X"].elevation, fight.lost("X"), fight.has("X")) == (-20, 6, ["prone"])
    assert fight.refused("A", "use", feature="Open a fissure", square=[20, 0]) == "bad_command"
    fight.always(1, "use", actor="A", feature="A structure collapses", square=[34, 0])
    assert (fight.lost("Y"), "Buried" in fight.effects("Y")) == (12, True)


@pytest.mark.parametrize(
    ("choice", "dice", "height"), [("open sky", [], 100), ("ceiling at 20 ft", [3, 3], 20)]
)
def test_reverse_gravity_gives_no_save_with_nothing_to_hold(choice, dice, height):
    fight = Casting(field("A............X"), "Reverse Gravity")
    fight.cast("Reverse Gravity", square=[13, 3], choice=choice, dice=dice)
    assert (fight["X"].altitude, fight.lost("X")) == (height, sum(dice))


@pytest.mark.parametrize(("face", "lost"), [(1, (0, 13)), (20, (39, 0))])
def test_a_bead_is_thrown_back_or_bursts_in_the_hand(face, lost):
    fight = Casting("A.......X", "Delayed Blast Fireball")
    fight.cast("Delayed Blast Fireball", square=[8, 0])
    fight.end_turn()
    fight.always(face, "use", actor="X", feature="Throw the bead", square=[0, 0])
    assert (fight.lost("A"), fight.lost("X"), fight.game.zones) == (*lost, {})


def test_a_frigid_globe_is_kept_handed_over_and_thrown():
    fight = Casting("AB......X", "Freezing Sphere", order="AB")
    fight.cast("Freezing Sphere", square=[8, 0], choice="keep it")
    fight.use("Hand over the globe", "B")
    fight.end_turn()
    fight.always(1, "use", actor="B", feature="Throw the globe", square=[8, 0])
    assert (fight.lost("X"), fight.effects("A"), fight.effects("B")) == (10, [], [])


def test_a_globe_that_is_set_down_bursts_after_a_minute():
    fight = Casting("AX", "Freezing Sphere")
    fight.cast("Freezing Sphere", square=[1, 0], choice="keep it")
    fight.use("Set down the globe")
    fight.end_turns(19)
    fight.always(1, "end_turn", actor="X")
    assert (fight.lost("X"), fight.game.zones) == (10, {})


def test_freezing_sphere_traps_swimmers():
    fight = Casting("A" + "." * 14 + "ww.Y", "Freezing Sphere", X=BODY | {"at": [15, 0]})
    fight.always(1, "cast", actor="A", spell="Freezing Sphere", square=[16, 0])
    assert (fight.has("X"), fight.has("Y")) == (["restrained"], [])
