"""HERO-3."""

from msgspec.structs import replace

from rules.systems.sightline import SYSTEM
from tests.rules.fights import Fight
from tests.rules.heroes.making import planned, starter

FIRST = ["Sweeping blow", "Heave"]


def resting(drawing="A.X", **sheets):
    return Fight(drawing, combat=False, **({"A": {"build": planned("Reaver")}} | sheets))


def test_hero_3_a_rank_is_awarded_and_then_taken_once():
    fight = resting()
    taking = {"rank": 2, "choices": {"talents": [*FIRST, "Fleet"]}}
    assert fight.refused("A", "advance", **taking) == "too_soon"
    fight.gm("gm_health", target="A", health=20)
    fight.gm("award_rank")
    assert fight.refused("A", "advance", rank=3) == "too_soon"
    fight.do("A", "advance", **taking)
    sheet = fight["A"].sheet
    assert (fight["A"].health, sheet.max_health, sheet.speed) == (25, 35, 50)
    assert fight.refused("A", "advance", **taking) == "stale"


def test_the_gm_may_force_a_rank_and_the_tenth_is_the_last():
    fight = resting()
    fight.do("A", "advance", rank=10, force=True)
    assert fight["A"].sheet.max_health == 75
    assert fight.refusal(None, "award_rank").message == "Rank 10 is the highest."


def test_weapons_and_armour_change_between_fights_and_talents_and_the_pack_do_not():
    fight = resting()
    fight.do("A", "choose", choices={"weapon": ["Maul"], "armour": ["Brigandine"]})
    assert (fight["A"].sheet.weapons[0].name, fight["A"].sheet.ac) == ("maul", 15)
    for choices in (
        {"talents": ["Heave", "Fleet"]},
        {"pack": ["Fire flask"]},
        {"weapon": ["Pike"]},
    ):
        assert fight.refused("A", "choose", choices=choices) == "bad_command"
    fighting = Fight("A.X", A={"build": planned("Reaver")})
    assert fighting.refused("A", "choose", choices={"weapon": ["Maul"]}) == "too_soon"


def test_the_bestiary_s_hero_advances_and_one_with_no_calling_is_passed_over():
    fight = resting("AB", A=starter("Brann the Shieldbearer") | {"health": 34})
    assert "B has no calling" in fight.refusal(None, "award_rank", among=["A", "B"]).message
    fight.gm("award_rank")
    fight.do("A", "advance", rank=2)
    assert (fight["A"].health, fight["B"].sheet.build) == (41, None)


def test_a_rank_fills_the_pack_and_nothing_else_does():
    fight = resting(A={"build": planned("Reaver", pack=["Healing draught"])})
    fight.do("A", "power", [1, 1], power="healing draught", target="A")
    fight.do("A", "choose", choices={"weapon": ["Maul"]})
    fight.gm("award_rank")
    assert fight["A"].sheet.powers[0].uses == 1
    found = replace(fight["A"], sheet=SYSTEM.builder.stow(fight["A"].sheet, "Smoke pot", 1))
    fight.game = replace(fight.game, creatures=fight.game.creatures | {"A": found})
    fight.do("A", "advance", rank=2)
    powers = fight["A"].sheet.powers
    assert (powers[0].uses, powers[-1].uses) == (2, 1)
