"""Spells that change a creature's form, size, height or plane, and those that summon."""

import pytest

from rules.events import Checked
from rules.tactics.playing import play_turn
from tests.rules.fifth.casting import Casting, Fixed

ROOM = "A.X..... ........ ........ ........"


def lose_focus(fight):
    fight.always(1, "gm_damage", targets=["A"], dice="1")


def summoned(fight):
    return [one for one in fight.game.creatures.values() if any(x.summons for x in one.effects)]


def test_polymorph_lends_a_beasts_body_until_its_hit_points_are_gone():
    fight = Casting(ROOM, "Polymorph", X={"challenge": "1"})
    own = fight["X"].sheet
    fight.cast("Polymorph", "X", dice=[1], choice="Brown Bear")
    bear = fight["X"]
    assert (bear.sheet.size, bear.sheet.name, bear.health, bear.temp_health) == (
        "large",
        own.name,
        100,
        22,
    )
    assert "Claw" in [one.name for one in bear.sheet.features]
    fight.always(1, "gm_damage", targets=["X"], dice="25")
    assert (fight["X"].sheet, fight["X"].health) == (own, 97)


def test_a_form_that_is_too_mighty_gives_way_and_spent_slots_stay_spent():
    fight = Casting(ROOM, "Polymorph", A={"level": 2})
    fight.cast("Polymorph", "A", choice="Tyrannosaurus Rex")
    assert fight["A"].sheet.challenge == "2"
    lose_focus(fight)
    assert (fight["A"].temp_health, fight["A"].pools["Level 4 slots"]) == (0, 3)
    assert fight["A"].sheet.true_form is None


@pytest.mark.parametrize(("choice", "size"), [("enlarge", "large"), ("reduce", "small")])
def test_enlarge_reduce_changes_the_size_while_it_lasts(choice, size):
    fight = Casting(ROOM, "Enlarge/Reduce")
    fight.cast("Enlarge/Reduce", "X", dice=[1], choice=choice)
    assert fight["X"].sheet.size == size
    lose_focus(fight)
    assert fight["X"].sheet.size == "medium"


def test_the_banished_cannot_be_reached_and_come_back_beside_whoever_took_their_place():
    fight = Casting(ROOM, "Banishment")
    fight.cast("Banishment", "X", dice=[1])
    fight.do("A", "move", path=[[1, 0], [2, 0]])
    fight.end_turn()
    assert fight.refused("A", "attack", target="X") == "invalid_target"
    lose_focus(fight)
    assert fight.has("X") == []
    assert fight["X"].at != fight["A"].at


@pytest.mark.parametrize(("type", "gone"), [("fiend", True), ("humanoid", False)])
def test_a_full_minute_sends_a_fiend_home(type, gone):
    fight = Casting(ROOM, "Banishment", X={"type": type})
    fight.cast("Banishment", "X", dice=[1])
    fight.end_turns(10)
    assert fight.effects("X") == ["On another plane"] * gone


def test_flesh_to_stone_lasts_if_it_is_kept_up():
    fight = Casting(ROOM, "Flesh to Stone")
    fight.cast("Flesh to Stone", "X", dice=[1])
    while fight.game.combat.round < 12:
        fight.always(1, "end_turn", actor=fight.turn)
    assert "petrified" in fight.has("X")


def test_blink_comes_back_within_ten_feet():
    fight = Casting(ROOM, "Blink")
    fight.cast("Blink")
    fight.end_turn(4)
    fight.end_turn()
    fight.use("Reappear elsewhere", square=[0, 2])
    assert (fight["A"].at, fight.effects("A")) == ((0, 2), ["Blink"])


def test_levitate_lifts_and_sets_down_gently():
    fight = Casting(ROOM, "Levitate")
    fight.cast("Levitate", "X", dice=[1])
    fight.end_turns(2)
    fight.use("Raise or lower", "X", choice="up 10 ft")
    assert fight["X"].altitude == 30
    lose_focus(fight)
    assert (fight["X"].altitude, fight.lost("X"), fight.has("X")) == (0, 0, [])


def test_one_that_levitates_moves_only_along_a_wall():
    fight = Casting("A...X #....", "Levitate", combat=False)
    fight.cast("Levitate", "A")
    fight.use("Pull along the wall", square=[3, 0])
    assert fight["A"].at == (3, 0)
    assert fight.refused("A", "use", feature="Pull along the wall", square=[2, 0]) == "condition"


def test_feather_fall_catches_an_ally_that_is_dropped():
    caster = {"reactions": "ask"}
    fight = Casting("AB.X", "Feather Fall", A=caster, B={"fly_speed": 30}, order="B")
    fight.do("B", "altitude", to=20)
    fight.always(6, "gm_condition", target="B", condition="stunned", on=True)
    assert fight.prompt == ("A", "reaction")
    fight.do("A", "answer", accept=True)
    assert (fight["B"].altitude, fight.lost("B"), fight.has("B")) == (
        0,
        0,
        ["incapacitated", "stunned"],
    )


def test_jump_leaps_a_chasm_for_ten_feet():
    fight = Casting("A_____.X", "Jump")
    fight.cast("Jump", "A")
    fight.use("Leap", square=[6, 0])
    assert (fight["A"].at, fight.left[1]) == ((6, 0), 20)


@pytest.mark.parametrize(
    ("spell", "level", "choice", "figures", "count"),
    [
        ("Find Steed", 4, "fey", (14, 45, 60), 1),
        ("Giant Insect", 6, "wasp", (17, 50, 40), 1),
        ("Summon Dragon", 7, "fire", (21, 70, 60), 1),
        ("Animate Objects", 5, "medium", (15, 10, 0), 3),
        ("Animate Objects", 5, "huge", (15, 40, 0), 1),
        ("Animate Dead", 4, "Zombie", (8, 15, 0), 3),
    ],
)
def test_what_is_summoned_has_the_figures_of_its_slot(spell, level, choice, figures, count):
    fight = Casting(ROOM, spell, combat=False)
    fight.cast(spell, square=[1, 1], level=level, choice=choice)
    sheets = [one.sheet for one in summoned(fight)]
    assert [(one.ac, one.max_health, one.fly_speed) for one in sheets] == [figures] * count


def test_a_draconic_spirit_rends_twice_and_breathes_with_its_casters_numbers():
    fight = Casting(ROOM, "Summon Dragon")
    fight.cast("Summon Dragon", square=[3, 1], choice="fire")
    fight.end_turn()
    id = summoned(fight)[0].id
    assert fight.swing(id, "X", 10, 1) + fight.swing(id, "X", 2) == [
        (id, "attack", 15, 12),
        (id, "attack", 7, 12),
    ]
    fight.always(1, "use", actor=id, feature="Breath Weapon", square=[2, 0])
    assert {seen.event.against for seen in fight.told(Checked) if seen.event.actor == "X"} == {13}


def test_a_familiar_never_attacks_replaces_the_last_and_delivers_a_touch():
    fight = Casting("A..X ....", "Find Familiar", "Shocking Grasp", combat=False)
    fight.cast("Find Familiar", square=[1, 0], choice="Owl")
    fight.cast("Find Familiar", square=[2, 0], choice="Cat")
    (cat,) = summoned(fight)
    assert fight.refused(cat.id, "attack", target="X") == "condition"
    fight.gm("start_combat", order=["A", cat.id, "X"])
    fight.cast("Shocking Grasp", "X", dice=[15, 5])
    assert (fight.lost("X"), fight[cat.id].has_reaction) == (5, False)


def test_finger_of_death_raises_its_victim():
    fight = Casting(ROOM, "Finger of Death", X={"health": 5}, Y={"at": [7, 3]})
    fight.always(1, "cast", actor="A", spell="Finger of Death", target="X")
    assert [(one.sheet.name, one.side, one.at) for one in summoned(fight)] == [
        ("Zombie", fight["A"].side, (2, 0))
    ]


def test_telekinesis_carries_what_it_holds():
    fight = Casting(ROOM, "Telekinesis")
    fight.cast("Telekinesis", "X", dice=[1])
    fight.use("Move what is held", square=[7, 0])
    assert fight["X"].at == (7, 0)


def test_alter_self_grows_claws_and_then_gills():
    fight = Casting("AX", "Alter Self", combat=False)
    fight.cast("Alter Self", choice="claws")
    fight.use("Strike with claws", "X", dice=[15, 4])
    fight.use("Alter yourself again", choice="gills")
    assert (fight.lost("X"), fight.ask("A").modes) == (7, ("walk", "swim"))


def test_dimension_door_takes_a_friend_through_a_wall():
    fight = Casting("AB#...X", "Dimension Door", A={"reactions": "ask"})
    fight.cast("Dimension Door", square=[3, 0])
    fight.do("A", "answer", accept=True, choice="pick 1")
    assert (fight["A"].at, fight["B"].at) == ((3, 0), (4, 0))


def test_dimension_door_hurts_where_the_place_is_taken():
    fight = Casting("A#X", "Dimension Door")
    fight.cast("Dimension Door", square=[2, 0], dice=[1, 2, 3, 4])
    assert (fight["A"].at, fight.lost("A")) == ((0, 0), 10)


def test_a_bead_bursts_when_its_casters_concentration_breaks():
    fight = Casting("A.......X", "Delayed Blast Fireball")
    fight.cast("Delayed Blast Fireball", square=[8, 0])
    fight.end_turn()
    lose_focus(fight)
    assert (fight.lost("X"), fight.game.zones) == (13, {})


def test_a_second_spell_ends_modify_memory():
    fight = Casting("AX", "Modify Memory", "Cure Wounds", combat=False)
    fight.cast("Modify Memory", "X", dice=[1])
    fight.cast("Cure Wounds", "X", dice=[1, 1])
    assert fight.has("X") == []


def test_the_tactics_play_on_past_a_wall_a_thrall_and_a_beast():
    spells = "Wall of Force", "Dominate Person", "Polymorph"
    for spell, aim in zip(
        spells, ({"square": [1, 0]}, {"target": "X"}, {"target": "X"}), strict=True
    ):
        fight = Casting(ROOM, spell, Y={"at": [7, 3]}, order="AXY")
        fight.always(1, "cast", actor="A", spell=spell, **aim)
        fight.end_turn()
        played = play_turn(fight.game, "X", Fixed(2))
        assert played.game.combat.turn == "Y"
