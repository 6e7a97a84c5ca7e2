"""Spells with a choice in mid-cast, a limit, or a rider of their own."""

import pytest
from msgspec.structs import replace

from rules.sight import known
from tests.rules.fifth.casting import SWORD, Casting

ASKS = {"reactions": "ask"}


def test_the_caster_picks_where_an_orb_leaps():
    fight = Casting("A..XY.Z", "Chromatic Orb", A=ASKS, options={"creatures_give_cover": False})
    fight.cast("Chromatic Orb", "X", dice=[15, 2, 2, 3])
    fight.do("A", "answer", [15, 1, 2, 3], accept=True, choice="pick 1")
    assert [fight.lost(id) for id in "XYZ"] == [7, 0, 6]


@pytest.mark.parametrize("accept", [True, False])
def test_sanctuary_lets_an_attacker_that_fails_pick_another(accept):
    fight = Casting("AXB", "Sanctuary", X=ASKS, order="AX")
    fight.cast("Sanctuary", "A")
    fight.end_turn()
    assert fight.swing("X", "A", 1) == [("X", "save", 1, 13)]
    fight.do("X", "answer", [15, 4] * accept, accept=accept)
    assert (fight.lost("A"), fight.lost("B")) == (0, 7 * accept)


def test_sanctuary_turns_darts_on_another():
    fight = Casting("AXB", "Sanctuary", X={"spells": ["Magic Missile"]}, order="AX")
    fight.cast("Sanctuary", "A")
    fight.end_turn()
    fight.always(1, "cast", actor="X", spell="Magic Missile", target="A")
    assert (fight.lost("A"), fight.lost("B")) == (0, 6)


def test_sorcerous_burst_adds_no_more_dice_than_the_modifier():
    fight = Casting("A.X", "Sorcerous Burst")
    fight.cast("Sorcerous Burst", "X", dice=[15, 8, 8, 8, 8])
    assert fight.lost("X") == 32


def test_magic_weapon_is_for_the_weapon_that_is_picked():
    weapons = [SWORD, SWORD | {"name": "axe"}]
    fight = Casting("AX", "Magic Weapon", A=ASKS | {"weapons": weapons}, combat=False)
    fight.cast("Magic Weapon", "A")
    fight.do("A", "answer", accept=True, choice="pick 1")
    rolls = [
        fight.do("A", "attack", [2], target="X", weapon=name)[0][2] for name in ("sword", "axe")
    ]
    assert rolls == [7, 8]


def test_mind_spike_follows_its_target_out_of_sight():
    fight = Casting("A..X.. ###.## ......", "Mind Spike", live=True)
    fight.cast("Mind Spike", "X", dice=[1, 1, 1, 1])
    fight.end_turn()
    fight.do("X", "move", path=[[3, 1], [3, 2], [2, 2], [1, 2], [0, 2]])
    assert "X" in known(fight.game, fight["A"].side).creatures
    fight.always(1, "gm_damage", targets=["A"], dice="1")
    assert "X" not in known(fight.game, fight["A"].side).creatures


def test_calm_emotions_only_suspends_fear():
    fight = Casting("A........BX", "Calm Emotions")
    fight.give("B", "frightened")
    fight.cast("Calm Emotions", square=[9, 0], dice=[20])
    assert fight.has("B") == []
    fight.always(1, "gm_damage", targets=["A"], dice="1")
    assert (fight.has("B"), fight.effects("B")) == (["frightened"], [])


def test_indifference_lasts_until_an_ally_is_hurt():
    fight = Casting("A........XY", "Calm Emotions")
    fight.cast("Calm Emotions", square=[9, 0], dice=[1, 20], choice="indifferent")
    assert fight.effects("X") == ["Calm Emotions"]
    fight.always(1, "gm_damage", targets=["Y"], dice="1")
    assert fight.effects("X") == []


def test_silence_allows_a_spell_without_words():
    fight = Casting("AX", "Silence", "Fire Bolt", "Ice Knife", combat=False)
    fight.cast("Silence", square=[0, 0])
    assert fight.refused("A", "cast", spell="Fire Bolt", target="X") == "condition"
    fight.always(1, "cast", actor="A", spell="Ice Knife", target="X")
    assert fight.lost("X") == 2


def test_a_high_curse_needs_no_concentration_and_festers_under_any_spell():
    fight = Casting("AX", "Bestow Curse", "Sacred Flame", "Remove Curse", combat=False)
    fight.cast("Bestow Curse", "X", dice=[1], level=5, choice="necrosis")
    assert not any(one.concentration for one in fight["A"].effects)
    fight.cast("Sacred Flame", "X", dice=[2, 1, 5])
    assert fight.lost("X") == 7


def test_remove_curse_lifts_a_monsters_curse():
    fight = Casting(
        "ABX", "Remove Curse", X={"monster": "Mummy", "health": 9}, B={"ac": 0}, combat=False
    )
    fight.always(2, "attack", actor="X", target="B", weapon="Rotting Fist")
    assert fight.effects("B")
    fight.cast("Remove Curse", "B")
    assert not fight.effects("B")


def test_berries_are_handed_over_and_eaten():
    fight = Casting("ABX", "Goodberry", B={"health": 5, "max_health": 50}, combat=False)
    fight.cast("Goodberry")
    for feature, by in (("Hand over a berry", "A"), ("Eat a berry", "B")):
        fight.use(feature, "B", by=by)
        fight.use(feature, "B", by=by)
    assert (fight["B"].health, fight.effects("B")) == (7, [])


def test_protection_helps_against_a_fear_that_has_taken_hold():
    dread = {"type": "undead", "spells": ["Weird"]}
    fight = Casting(
        "A.........X", "Protection from Evil and Good", X=dread, order="X", A={"health": 500}
    )
    fight.always(1, "cast", actor="X", spell="Weird", square=[0, 0])
    fight.end_turn()
    fight.cast("Protection from Evil and Good", "A")
    assert fight.end_turn(1, 20) == [("A", "save", 20, 13)]


def test_contagion_resists_a_cure():
    fight = Casting("AX", "Contagion", "Lesser Restoration", combat=False)
    fight.always(1, "cast", actor="A", spell="Contagion", target="X")
    for face, has in ((1, ["poisoned"]), (20, [])):
        fight.cast("Lesser Restoration", "X", dice=[face], choice="poisoned")
        assert fight.has("X") == has


def test_a_phantasm_hurts_only_what_stays_near_it():
    fight = Casting("A.X......", "Phantasmal Force", combat=False)
    fight.cast("Phantasmal Force", "X", dice=[1])
    fight.use("Phantasm strikes", "X", dice=[1, 1])
    fight.do("X", "move", path=[[3, 0], [4, 0]])
    assert fight.refused("A", "use", feature="Phantasm strikes", target="X") == "invalid_target"


def test_minor_elementals_change_their_damage():
    fight = Casting(
        "AX", "Conjure Minor Elementals", X={"resistances": {"acid": "immune"}}, combat=False
    )
    fight.cast("Conjure Minor Elementals", choice="acid")
    fight.use("Change the element", choice="fire")
    fight.swing("A", "X", 15, 1, 2, 2)
    assert fight.lost("X") == 8


def test_a_spell_ends_on_a_traveller_whose_caster_is_not_there():
    blessed = Casting("ABX", "Bless")
    blessed.cast("Bless", "B")
    elsewhere = Casting("XB", order="X")
    traveller = replace(elsewhere["B"], effects=blessed["B"].effects)
    elsewhere.game = replace(elsewhere.game, creatures=elsewhere.game.creatures | {"B": traveller})
    elsewhere.end_turn()
    assert elsewhere.effects("B") == []


def test_a_preview_says_nothing_of_an_enemys_senses():
    fights = [Casting("AX", X={"blindsight": feet}) for feet in (0, 30)]
    for fight in fights:
        fight.give("A", "invisible")
    assert fights[0].ask("A").attacks == fights[1].ask("A").attacks
    assert fights[0].ask("A", True).attacks != fights[1].ask("A", True).attacks


def test_the_gm_can_force_a_condition_past_an_immunity():
    fight = Casting("AX", X={"immunities": ["poisoned"]})
    fight.gm("gm_condition", force=True, target="X", condition="poisoned", on=True)
    assert fight.has("X") == ["poisoned"]
