"""Spells whose area grows, worsens or moves."""

from tests.rules.fifth.casting import Casting


def round_of(fight, face):
    for _ in fight.game.combat.order:
        fight.always(face, "end_turn", actor=fight.turn)


def test_fire_storm_is_ten_cubes_that_touch_and_burn_each_creature_once():
    fight = Casting("A..X.Y" + "." * 22, "Fire Storm")
    more = {"actor": "A", "feature": "Another cube of fire"}
    fight.always(2, "cast", actor="A", spell="Fire Storm", square=[3, 0])
    assert fight.refused("A", "use", feature=more["feature"], square=[6, 0]) == "out_of_range"
    for x in (4, *range(6, 22, 2)):
        fight.always(2, "use", **more, square=[x, 0])
    assert (fight.lost("X"), fight.lost("Y"), fight.game.zones) == (14, 14, {})
    assert fight.refused("A", "use", feature=more["feature"], square=[22, 0]) == "bad_command"


def test_storm_of_vengeance_changes_turn_by_turn():
    fight = Casting("A" + "." * 68 + "X", "Storm of Vengeance")
    fight.always(1, "cast", actor="A", spell="Storm of Vengeance", square=[69, 0])
    losses = [fight.lost("X")]
    for turn in range(2, 7):
        assert (fight.zone().murk == "fog") == (turn == 6)
        round_of(fight, 1)
        if turn == 3:
            fight.always(1, "use", actor="A", feature="Call the six bolts", targets=["X"])
        losses.append(fight.lost("X") - sum(losses))
    assert (losses, fight.has("X")) == ([2, 4, 10, 2, 1, 1], ["deafened"])
    assert fight.zone().difficult == "everyone"


def test_tsunami_carries_its_victims_and_weakens():
    fight = Casting("A.........X" + "." * 40, "Tsunami", combat=False)
    fight.always(1, "cast", actor="A", spell="Tsunami", square=[10, 0])
    fight.always(1, "start_combat", order=["A", "X"])
    assert (fight.lost("X"), fight["X"].at) == (6 + 5, (20, 0))
    fight.end_turn(1)
    assert "Floundering" in fight.effects("X")
    fight.end_turn(1, 1, 1, 1, 1)
    assert (fight.lost("X"), fight["X"].at) == (6 + 5 + 4, (30, 0))
