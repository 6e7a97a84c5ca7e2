"""Monsters' reactions, legendary actions and Bonus Actions that are neither attacks nor saves."""

import pytest

import rules
from tests.rules.fifth.casting import SWORD, Casting, Fixed
from tests.rules.fifth.duels import HIT, duel, lost
from tests.rules.fifth.field import BOW

HALL = "X....A...... ............ ............ ............"


def use(fight, feature, *dice, **keys):
    return fight.do("X", "use", dice, feature=feature, **keys)


def test_a_leap_costs_ten_feet():
    fight = duel("Half-Dragon", "X_____.A")
    use(fight, "Leap", square=[6, 0])
    assert (fight["X"].at, fight.left[1]) == ((6, 0), 30)


def test_a_troll_charges_half_its_speed_for_nothing():
    fight = duel("Troll", HALL.replace("A......", ".....A."))
    use(fight, "Charge", target="A")
    assert (fight["X"].at, fight.left[1]) == ((3, 0), 30)


def test_hasten_dashes():
    fight = duel("Clay Golem", HALL)
    had = fight.left[1]
    use(fight, "Hasten")
    assert fight.left == (1, 2 * had)


@pytest.mark.parametrize(("health", "more"), [(50, 15), (51, 0)])
def test_rampage_follows_a_blow_on_one_that_was_already_bloodied(health, more):
    fight = duel("Gnoll Warrior", health=health, max_health=100)
    fight.do("X", "attack", [HIT, 3], target="A", weapon="Rend")
    assert (fight.left[1], bool(fight["X"].owed)) == (30 + more, bool(more))


def test_the_lich_hurts_those_that_it_leaves():
    fight = duel("Lich", "XA......", order="A")
    use(fight, "Deathly Teleport", 3, 4, square=[7, 0])
    assert (fight["X"].at, lost(fight), lost(fight, "X")) == ((7, 0), 7, 0)


def test_the_solar_hurts_those_that_it_comes_to():
    fight = duel("Solar", HALL, order="A")
    use(fight, "Radiant Teleport", 3, 4, 1, square=[7, 0])
    assert (lost(fight), lost(fight, "X")) == (7, 0)


def test_cloaked_flight_hides_and_then_moves():
    fight = duel("Adult Blue Dragon", HALL, order="A")
    use(fight, "Cloaked Flight")
    assert (fight.has("X"), fight.prompt) == (["invisible"], ("X", "overwatch_move"))


def test_the_tarrasque_shakes_the_ground_after_its_move():
    fight = duel("Tarrasque", HALL, order="A")
    use(fight, "World-Shaking Movement")
    fight.do("X", "answer", accept=False)
    assert (fight.has("A"), fight.has("X")) == (["prone"], [])


def test_psychic_drain_needs_a_captive():
    fight = duel("Aboleth", "X.A. ....", X={"health": 100})
    assert fight.refused("X", "use", feature="Psychic Drain", target="A")
    fight.do("X", "attack", [HIT, 1, 1], target="A", weapon="Tentacle")
    fight.end_turns()
    use(fight, "Psychic Drain", 1, 1, 1, 1, 7, target="A")
    assert fight["X"].health == 107


def test_a_phase_spider_is_out_of_reach_until_it_comes_back():
    fight = duel("Phase Spider", "X.A. ....")
    use(fight, "Ethereal Jaunt")
    assert fight.refused("X", "attack", target="A") == "invalid_target"
    fight.end_turns(2)
    use(fight, "Ethereal Jaunt")
    assert (fight.has("X"), fight["X"].effects) == ([], ())


def test_an_imp_moves_as_its_form_does():
    fight = duel("Imp", HALL)
    use(fight, "Shape-Shift", choice="Rat")
    assert fight.ask("X").modes == ("walk",)
    fight.end_turns(2)
    use(fight, "Shape-Shift", choice="Raven")
    assert rules.feet_left(fight.game, "fly") == 60


def test_darkness_goes_with_a_darkmantle_and_light_with_a_magmin():
    for monster, feature, looks in (
        ("Darkmantle", "Darkness Aura", ("darkness", 0)),
        ("Magmin", "Ignited Illumination", (None, 20)),
    ):
        fight = duel(monster, HALL)
        use(fight, feature)
        (zone,) = fight.game.zones.values()
        assert (zone.follows, (zone.murk, zone.light)) == ("X", looks)


def test_phantasms_fade_in_bright_light():
    fight = duel("Cloaker", HALL)
    use(fight, "Phantasms")
    assert fight["X"].effects
    fight.end_turns()
    assert not fight["X"].effects


def test_a_sword_splits_a_pudding():
    fight = duel("Black Pudding", "X.A. .... ....", order="A", weapons=[SWORD])
    fight.game = rules.apply(
        fight.game, {"type": "attack", "actor": "A", "target": "X"}, Fixed(10)
    ).game
    halves = [(x.sheet.size, x.health) for x in fight.game.creatures.values() if x.id != "A"]
    assert halves == [("medium", 34)] * 2


def test_a_goblin_boss_puts_an_ally_in_the_way():
    fight = duel("Goblin Boss", "AXY", order="A", weapons=[SWORD], Y={"health": 50})
    fight.do("A", "attack", [HIT, 4], target="X")
    assert (fight["X"].at, lost(fight, "X"), lost(fight, "Y")) == ((2, 0), 0, 7)


def test_a_shield_guardian_shelters_the_wearer():
    fight = duel("Shield Guardian", "X.YA ....", weapons=[SWORD], Y={"health": 50, "ac": 12})
    use(fight, "Wears the amulet", target="Y")
    fight.end_turns()
    fight.do("A", "attack", [10], target="Y")
    assert (lost(fight, "Y"), fight["X"].has_reaction) == (0, False)


def test_a_sphinx_turns_an_allys_save():
    fight = Casting(
        "A.XY", "Hold Person", Y={"monster": "Sphinx of Wonder", "health": 9, "reactions": "always"}
    )
    fight.cast("Hold Person", "X", dice=[11])
    assert fight.has("X") == []


def test_a_stone_giant_flings_back_what_it_wholly_stops():
    fight = duel("Stone Giant", HALL, order="A", weapons=[BOW])
    fight.do("A", "attack", [HIT, 5, 1, 2, 1], target="X")
    assert (lost(fight, "X"), lost(fight)) == (0, 8)


def test_an_octopus_inks_the_water_and_swims_off():
    fight = duel("Giant Octopus", "wwAww wwwww", X={"at": [0, 0]}, order="A", weapons=[SWORD])
    fight.do("A", "attack", [HIT, 1], target="X")
    assert [zone.murk for zone in fight.game.zones.values()] == ["fog"]
    assert fight.prompt == ("X", "overwatch_move")


def test_a_marilith_reacts_on_every_turn():
    fight = duel("Marilith", "X.A. ..B.", order="AB", weapons=[SWORD], B={"health": 9})
    fight.do("A", "attack", [12], target="X")
    assert not fight["X"].has_reaction
    fight.end_turns()
    assert fight["X"].has_reaction


def test_a_frog_jumps_ten_feet_from_standing():
    fight = duel("Frog", "X_..A")
    fight.do("X", "jump", square=[2, 0])
    assert fight["X"].at == (2, 0)


def test_a_golem_keeps_its_form():
    fight = Casting(HALL, "Polymorph", X={"monster": "Iron Golem"})
    fight.cast("Polymorph", "X", dice=[1, 1])
    assert fight["X"].sheet.true_form is None
