"""HERO-1, HERO-2 and HERO-4: from choices to a sheet."""

import pytest
from msgspec.structs import replace

from rules.engine.sheets import read_sheet
from rules.reading.fields import ReadingError
from rules.state.storing import plain
from rules.systems.sightline import SYSTEM, Sheet
from rules.systems.sightline.heroes.catalogue import callings
from rules.systems.sightline.heroes.ready import build_of
from tests.rules.heroes.making import planned, sheet_of, starter


def bare(sheet):
    numbers = {name: value for name, value in sheet.modifiers.items() if value}
    return replace(sheet, build=None, workings={}, modifiers=numbers)


def edit(sheet, **fields):
    return read_sheet(Sheet, plain(sheet) | fields, stored=sheet)


def at_rank(sheet, rank):
    return edit(sheet, build=sheet.build | {"rank": rank})


@pytest.mark.parametrize("ready", SYSTEM.builder.ready(1), ids=lambda one: one.sheet["name"])
def test_a_ready_hero_is_the_bestiary_s_of_that_name(ready):
    listed = read_sheet(Sheet, starter(ready.sheet["name"]))
    assert bare(read_sheet(Sheet, ready.sheet)) == bare(listed)
    assert plain(build_of(listed)) == ready.sheet["build"]


@pytest.mark.parametrize("calling", callings())
def test_hero_1_every_rank_has_a_real_choice_and_more_health(calling):
    healths = []
    for rank in range(1, 11):
        plan = SYSTEM.builder.plan({"build": {"calling": calling, "rank": rank}}, ["all"])
        talents = plan.questions[-1]
        assert len(talents.chosen) == talents.count == rank + 1
        assert len(talents.options) >= talents.count + 5
        assert "$" not in str(plain(plan))
        healths.append(plan.sheet["max_health"])
    assert healths == sorted(set(healths))


def test_hero_2_each_figure_says_where_it_comes_from():
    sheet = sheet_of(planned("Shieldbearer", 5, background="Courier"))
    assert (sheet.max_health, sheet.ac, sheet.speed) == (62, 18, 35)
    assert sheet.workings["max_health"] == "Shieldbearer 30 + Later ranks 24 + Hardy 8"
    assert sheet.workings["ac"] == "Shieldbearer 11 + Longsword and shield 2 + Mail 4 + Rank 1"
    assert sheet.workings["modifiers.stealth"] == "Shieldbearer 1 − Mail 2"
    javelin = sheet.weapons[1]
    assert (javelin.bonus, javelin.damage) == (5, "1d6+1d6+3")
    assert sheet.workings["weapons.javelin"] == "Training 3 + Aim 3 − Thrown 1"
    assert sheet.powers[0].save.dc == 14


def test_another_calling_keeps_the_choices_that_it_can():
    build = planned("Shieldbearer", background="Courier") | {"calling": "voidcaller"}
    plan = SYSTEM.builder.plan({"build": build}, ["all"])
    after = plan.sheet["build"]
    assert (after["calling"], after["background"]) == ("Voidcaller", "Courier")
    assert after["choices"]["talents"] == ["Hardy", "Collapsing star"]
    assert len(plan.dropped) == 4


@pytest.mark.parametrize(
    ("part", "place"),
    [
        ({"calling": "Wizard"}, "build.calling"),
        ({"rank": 11}, "build.rank"),
        ({"choices": {"talents": ["Earthshaker"]}}, "build.choices.talents"),
        ({"choices": {"talents": ["Heave", "Hardy", "Fleet"]}}, "build.choices.talents"),
        ({"choices": {"armour": ["Mail"]}}, "build.choices.armour"),
        ({"choices": {"hat": ["Tall"]}}, "build.choices"),
        ({"finds": ["The moon"]}, "build.finds"),
        ({"overrides": {"name": "Bo"}}, "build.overrides"),
        ({"overrides": {"ac": "high"}}, "ac"),
    ],
)
def test_a_faulty_build_is_refused_at_its_place(part, place):
    with pytest.raises(ReadingError) as error:
        sheet_of({"calling": "Reaver"} | part)
    assert error.value.place == place


def test_hero_4_what_is_edited_stays_and_the_rest_grows():
    sheet = sheet_of(planned("Reaver"))
    horn = {"name": "horn", "healing": "1"}
    powers = [plain(sheet.powers[0]), horn]
    sheet = edit(sheet, ac=20, modifiers=sheet.modifiers | {"stealth": 9}, powers=powers)
    sheet = at_rank(sheet, 4)
    assert (sheet.ac, sheet.workings["ac"], sheet.cmd) == (20, "Set by hand", 18)
    assert (sheet.modifiers["stealth"], sheet.modifiers["strength"]) == (9, 5)
    assert [power.name for power in sheet.powers] == ["sweeping blow", "horn"]
    assert read_sheet(Sheet, plain(sheet)) == sheet


def test_a_bestiary_s_hero_keeps_what_the_gm_changed_even_under_another_name():
    sheet = read_sheet(Sheet, starter("Kessa the Reaver") | {"name": "Red Meg", "ac": 19})
    build = build_of(sheet)
    assert (build.calling, build.overrides) == ("Reaver", {"ac": 19})
    assert build_of(read_sheet(Sheet, {"name": "Bo"})) is None


def test_hero_5_loot_that_the_rules_know_works_on_the_sheet():
    stow, sheet = SYSTEM.builder.stow, sheet_of(planned("Skulker"))
    sheet = stow(stow(sheet, "fire flasks", 2), "Healing Draught", 1)
    sheet = stow(stow(sheet, "Boots of the bull", 1), "Healing draught", 3)
    assert (sheet.weapons[-1].count, sheet.powers[-1].uses, sheet.speed) == (5, 4, 35)
    assert edit(sheet, name="Mo") == replace(sheet, name="Mo")
    assert [stow(sheet, name, 1) for name in ("Boots of the bull", "Rope")] == [None, None]
