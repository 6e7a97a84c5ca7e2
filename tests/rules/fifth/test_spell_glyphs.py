"""Glyphs, circles, cages and auras."""

import pytest

from tests.rules.fifth.casting import Casting
from tests.rules.fifth.field import field, walk
from tests.rules.fights import row

STEPPER = {"spells": ["Misty Step"]}


def inscribed(spell, choice):
    fight = Casting("A" + "." * 14 + "X" + "." * 8, spell, combat=False, A={"at": [13, 0]})
    fight.cast(spell, square=[14, 0], choice=choice)
    fight.do("A", "move", path=row(12, 0))
    return fight


@pytest.mark.parametrize(
    ("choice", "lost", "has"),
    [
        ("death", 10, []),
        ("pain", 0, ["incapacitated"]),
        ("stunning", 0, ["incapacitated", "stunned"]),
    ],
)
def test_a_symbol_goes_off_under_an_enemy(choice, lost, has):
    fight = inscribed("Symbol", choice)
    fight.always(1, "move", actor="X", path=[[14, 0]])
    assert (fight.lost("X"), fight.has("X"), fight.lost("A")) == (lost, has, 0)
    assert fight.zone().name == "Glowing Symbol"


def test_a_symbol_of_fear_drives_its_victim_from_the_glyph():
    fight = inscribed("Symbol", "fear")
    fight.use("Set off a glyph", square=[14, 0], dice=[1])
    fight.gm("start_combat", order=["X", "A"])
    assert (fight.has("X"), fight["X"].at) == (["frightened"], (21, 0))


def test_a_rune_can_be_found_and_explodes_once():
    fight = inscribed("Glyph of Warding", "cold")
    for die, secret in ((12, True), (13, False)):
        fight.do("X", "search", [die])
        assert fight.zone().secret == secret
    fight.always(2, "move", actor="X", path=[[14, 0]])
    assert (fight.lost("X"), fight.game.zones) == (10, {})


def test_forbiddance_burns_the_chosen_type_and_lets_nobody_teleport_in():
    foes = {"X": {"type": "fiend"} | STEPPER, "Y": {"type": "undead"}}
    fight = Casting("A" + "." * 19 + "YX", "Forbiddance", combat=False, **foes)
    fight.cast("Forbiddance", square=[0, 0], choice="fiend, necrotic")
    fight.cast("Misty Step", by="X", square=[17, 0])
    assert fight["X"].at == (21, 0)
    fight.do("Y", "move", path=row(19, 16))
    fight.do("X", "move", [2] * 5, path=row(20, 19))
    assert (fight.lost("X"), fight.lost("Y")) == (10, 0)


@pytest.mark.parametrize(("die", "at"), [(12, (7, 3)), (13, (12, 3))])
def test_forcecage_is_left_only_by_teleporting_with_a_save(die, at):
    fight = Casting(field("A......X"), "Forcecage", X=STEPPER)
    fight.cast("Forcecage", square=[7, 3], choice="cage of 10 ft")
    fight.end_turn()
    walk(fight, "X", 8)
    fight.cast("Misty Step", by="X", square=[12, 3], dice=[die])
    assert fight["X"].at == at


def test_a_box_of_force_stops_spells_and_expels_what_does_not_fit():
    fight = Casting(field("A.....X"), "Forcecage", "Fire Bolt", Y={"at": [7, 2], "size": "large"})
    fight.cast("Forcecage", square=[7, 3], choice="box of 10 ft")
    fight.end_turns(3)
    assert fight.refused("A", "cast", spell="Fire Bolt", target="X") == "invalid_target"
    assert (fight.effects("X"), fight.effects("Y")) == (["Inside Forcecage"], [])


@pytest.mark.parametrize(("die", "at"), [(12, (8, 3)), (13, (4, 3))])
def test_teleporting_into_a_magic_circle_takes_a_save(die, at):
    fight = Casting(field("..A.....X"), "Magic Circle", combat=False, X={"type": "fey"} | STEPPER)
    fight.cast("Magic Circle", square=[4, 3], choice="fey")
    fight.cast("Misty Step", by="X", square=[4, 3], dice=[die])
    assert fight["X"].at == at


def test_a_reversed_circle_keeps_its_type_in_and_guards_those_outside():
    fiend = {"type": "fiend", "spells": ["Charm Person"]}
    fight = Casting(field("...A.X"), "Magic Circle", combat=False, X=fiend)
    fight.cast("Magic Circle", square=[5, 3], choice="fiend, reversed")
    walk(fight, "A", 0)
    fight.always(1, "cast", actor="X", spell="Charm Person", target="A")
    assert fight.has("A") == []
    walk(fight, "X", 9)
    assert fight["X"].at == (6, 3)


@pytest.mark.parametrize(
    ("choice", "has", "x"), [("antipathy, fey", "frightened", 16), ("sympathy, fey", "charmed", 4)]
)
def test_antipathy_repels_and_sympathy_draws(choice, has, x):
    spell = "Antipathy/Sympathy"
    fight = Casting("AB........X........Y", spell, combat=False, X={"type": "fey"})
    fight.cast(spell, "B", choice=choice, dice=[1])
    fight.gm("start_combat", order=["X", "A", "B", "Y"])
    assert (fight.has("X"), fight["X"].at, fight.has("Y")) == ([has], (x, 0), [])


def holding(spell, level=3, **choice):
    fight = Casting("A.X......Y ..........", "Glyph of Warding", spell, "Bless", combat=False)
    fight.cast("Glyph of Warding", square=[1, 0], choice="a stored spell", level=level)
    fight.use(f"Store {spell}", **choice)
    fight.do("A", "move", path=row(1, 8, y=1))
    return fight


def test_a_glyph_offers_to_hold_the_spells_that_fit_it():
    spells = "Fireball", "Bless", "Shield", "Ice Storm", "Misty Step", "Fire Bolt"
    fight = Casting("A.X", "Glyph of Warding", *spells, combat=False)
    fight.cast("Glyph of Warding", square=[1, 0], choice="a stored spell")
    (offers,) = (x.features for x in fight["A"].effects if x.name == "Inscribing a glyph")
    assert {one.name: one.choices for one in offers} == {
        "Store Fireball": ("level 3",),
        "Store Fire Bolt": (),
    }


@pytest.mark.parametrize(
    ("spell", "choice", "lost"),
    [
        ("Fireball", "level 4", 18),
        ("Magic Missile", "level 2", 12),
        ("Burning Hands", "level 1", 6),
    ],
)
def test_a_stored_spell_takes_its_slot_at_once_and_befalls_whoever_steps_there(spell, choice, lost):
    fight = holding(spell, level=4, choice=choice)
    assert fight["A"].pools[f"{choice.title()} slots"] == (2 if "4" in choice else 3)
    assert "Inscribing a glyph" not in fight.effects("A")
    fight.always(2, "move", actor="X", path=[[1, 0]])
    assert (fight.lost("X"), fight.lost("Y"), fight.game.zones) == (lost, 0, {})


def test_a_stored_attack_is_made_even_when_its_caster_is_dead():
    fight = holding("Fire Bolt")
    fight.give("A", "dead")
    fight.always(15, "move", actor="X", path=[[1, 0]])
    assert fight.lost("X") == 10


def test_a_stored_spell_needs_no_concentration():
    fight = holding("Hold Person")
    fight.cast("Bless", "A")
    fight.do("X", "move", [1], path=[[1, 0]])
    assert "Bless" in fight.effects("A")
    fight.give("A", "stunned")
    assert "paralyzed" in fight.has("X")
