"""What players read of a spell, a roll and a new character's figures."""

import pytest

from rules.events import Damaged
from rules.host import question_of
from rules.systems.fifth.resolving.formulas import scaled
from rules.systems.fifth.system import SYSTEM
from tests.rules.fifth.casting import Casting
from tests.rules.fifth.heroes import Bout


def test_the_offer_of_counterspell_names_the_spell():
    asked, foe = {"reactions": "ask"}, {"spells": ["Bless"]}
    fight = Casting("X..A", "Counterspell", A=asked, X=foe, order="XA")
    fight.cast("Bless", "X", by="X")
    assert question_of(fight.game, "Ann", "Xan").text.startswith("Xan is casting Bless. Does Ann")


@pytest.mark.parametrize(
    ("dice", "per_step", "whole"),
    [("1d10", "1d10", "3d10"), ("5", "5", "15"), ("2d8", "1d6", "2d8 + 2d6")],
)
def test_like_dice_are_counted_together(dice, per_step, whole):
    assert scaled(dice, per_step, 2) == whole


@pytest.mark.parametrize(("save", "halved"), [(20, True), (1, False)])
def test_damage_says_whether_it_was_halved(save, halved):
    fight = Casting("AX", "Burning Hands")
    fight.always(save, "cast", actor="A", spell="Burning Hands", square=[1, 0])
    (damage,) = (one.event for one in fight.events if isinstance(one.event, Damaged))
    assert damage.halved is halved


def test_a_fist_deals_one_plain_number():
    (fist,) = (one for one in Bout("Wizard", 1)["A"].sheet.features if one.kind == "weapon")
    assert fist.outcomes[0].dice == "4"


def test_a_new_wizard_starts_as_a_sage():
    plan = SYSTEM.builder.plan({"build": {"class": "Wizard"}}, ["all"])
    assert plan.sheet["build"]["background"] == "Sage"
