"""Shapechange, True Polymorph and Animal Shapes."""

from tests.rules.fifth.casting import Casting

ROOM = "A....B.... .......... .......... .........X"


def has(fight, id, feature):
    return feature in [one.name for one in fight[id].sheet.features]


def test_shapechange_keeps_the_mind_and_the_spells_and_changes_form_again():
    fight = Casting(ROOM, "Shapechange", "Fire Bolt", "Bless", A={"level": 17}, combat=False)
    own = fight["A"].sheet
    fight.cast("Shapechange", choice="Adult Red Dragon")
    dragon = fight["A"].sheet
    assert (dragon.ac, dragon.abilities["str"], dragon.modifier("wis")) == (19, 27, 0)
    assert (fight["A"].temp_health, has(fight, "A", "Fire Breath")) == (256, True)
    fight.always(10, "cast", actor="A", spell="Fire Bolt", target="X")
    assert fight.lost("X") == 40
    fight.use("Change form", choice="Wolf")
    assert (fight["A"].temp_health, has(fight, "A", "Fire Breath")) == (256, False)
    fight.cast("Bless", "B")
    assert (fight["A"].sheet, fight["A"].temp_health) == (own, 0)
    assert fight["A"].pools == {"Level 9 slots": 3, "Level 1 slots": 3}


def test_shapechange_offers_no_construct_or_undead():
    fight = Casting(ROOM, "Shapechange")
    assert fight.refused("A", "cast", spell="Shapechange", choice="Zombie") == "bad_command"


def test_true_polymorph_gives_any_form_and_can_be_made_to_last():
    fight = Casting(ROOM, "True Polymorph", "Dispel Magic", B={"level": 5}, combat=False)
    own = fight["B"].sheet
    fight.cast("True Polymorph", "B", choice="Troll")
    fight.use("Keep it up for the hour")
    fight.gm("gm_rest", rest="long_rest", targets=["A", "B"])
    assert (has(fight, "B", "Rend"), fight.effects("A")) == (True, [])
    fight.cast("Dispel Magic", square=[5, 0], level=9)
    assert fight["B"].sheet == own


def test_true_polymorph_makes_an_object_of_one_who_fails():
    fight = Casting("A.X", "True Polymorph")
    fight.cast("True Polymorph", "X", choice="an object", dice=[1])
    assert fight.has("X") == ["incapacitated"]


def test_animal_shapes_are_changed_by_their_caster_and_left_by_their_bearer():
    fight = Casting(ROOM, "Animal Shapes", B={"abilities": {"int": 18}})
    own, huge = fight["B"].sheet, {"target": "B", "choice": "Elephant"}
    assert fight.refused("A", "cast", spell="Animal Shapes", **huge) == "bad_command"
    fight.cast("Animal Shapes", "B", choice="Wolf")
    fight.use("Give some a different form", "B", choice="Brown Bear")
    assert (fight["B"].temp_health, fight["B"].sheet.abilities["int"]) == (22, 18)
    fight.end_turns(3)
    fight.use("Change their forms", "B", choice="Cat")
    assert (fight["B"].temp_health, fight["B"].sheet.size) == (22, "tiny")
    fight.end_turn()
    fight.use("Return to your own form", by="B")
    assert (fight["B"].sheet, fight["B"].temp_health) == (own, 0)
