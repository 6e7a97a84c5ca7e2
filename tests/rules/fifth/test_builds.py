"""From choices to a sheet: figures, faults, overrides, gear, levels and experience."""

import json

import pytest

import rules
from rules.engine.sheets import read_sheet
from rules.reading import ReadingError
from rules.state.storing import plain
from rules.systems.fifth.characters.editing import build_of
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.srd.source import records
from rules.systems.fifth.system import SYSTEM
from tests.rules.fifth.heroes import SCORES, Bout
from tests.support.manual import blocks


def sheet_of(class_name="Fighter", *gear, **build):
    carried = [{"name": one} if isinstance(one, str) else one for one in gear]
    given = {"class": class_name, "abilities": SCORES, "gear": carried} | build
    return read_sheet(Sheet, {"name": "A", "build": given})


def plan(fill=(), **build):
    return SYSTEM.builder.plan({"build": {"class": "Fighter"} | build}, fill)


@pytest.mark.parametrize(
    ("name", "gear", "ac", "working"),
    [
        ("Fighter", ["Chain Mail", "Shield"], 18, "Chain Mail 16 + Shield 2"),
        ("Cleric", ["+1 Scale Mail"], 17, "Scale Mail +1 15 + Dexterity 2"),
        (
            "Barbarian",
            ["Shield"],
            18,
            "Unarmored Defense 10 + Dexterity 3 + Constitution 3 + Shield 2",
        ),
        ("Monk", [], 16, "Unarmored Defense 10 + Dexterity 3 + Wisdom 3"),
        ("Wizard", ["Shield"], 13, "Unarmoured 10 + Dexterity 3"),
        (
            "Rogue",
            [{"name": "leather armour", "equipped": False}],
            13,
            "Unarmoured 10 + Dexterity 3",
        ),
    ],
)
def test_armour_class_says_where_it_comes_from(name, gear, ac, working):
    sheet = sheet_of(name, *gear)
    assert (sheet.ac, sheet.workings["ac"]) == (ac, working)


def test_the_figures_of_a_dwarf_rogue():
    choices = {"background_scores": ["Dexterity", "Dexterity", "Constitution"]}
    choices |= {"expertise": ["Stealth"], "feat_4": ["Ability Score Improvement"]}
    choices |= {"feat_4_scores": ["Dexterity", "Constitution"]}
    sheet = sheet_of(
        "Rogue", "Rapier", level=5, species="Dwarf", background="Criminal", choices=choices
    )
    assert sheet.workings["abilities.dex"] == "Base 16 + Criminal 2 + level 4 1"
    assert (sheet.max_health, sheet.initiative, sheet.darkvision) == (8 + 20 + 20 + 5, 7, 120)
    assert (sheet.skills["stealth"], sheet.saves["dex"], sheet.saves["con"]) == (10, 7, 4)
    assert sheet.workings["features.Rapier"] == "Dexterity 4 + Proficiency 3"


def test_armour_hinders_the_weak_and_the_untrained():
    bout = Bout("Wizard", 1, "Plate Armor", "Dagger", abilities={}, spells=["Light"])
    assert bout["A"].sheet.speed == 20
    assert bout.refused("A", "cast", spell="Light", targets=["A"]) == "condition"
    assert bout.strike("Dagger", [19, 2]) == 0


@pytest.mark.parametrize(
    ("build", "words"),
    [
        ({"species": "Dwraf"}, 'build.species: there is no option "Dwraf"'),
        ({"choices": {"skills": ["Arcana"]}}, 'no option "Arcana" for Skills from Fighter'),
        ({"choices": {"skills": ["History", "Insight", "Survival"]}}, "Survival is one too many"),
        ({"choices": {"feat_4": ["Alert"]}}, 'no choice "feat_4"'),
        ({"gear": [{"name": "Greatswrod"}]}, 'did you mean "Greatsword"'),
        ({"gear": [{"name": "Chain Mail"}, {"name": "Ring Mail"}]}, "cannot both be equipped"),
        ({"spells": ["Firebal"]}, 'did you mean "Fireball"'),
        ({"overrides": {"armour": 3}}, 'no figure "armour"'),
        ({"level": 21}, "build.level: expected a whole number of at most 20"),
        (
            {"level": 5, "class": "Warlock", "choices": {"invocations": ["Thirsting Blade"]}},
            "Thirsting",
        ),
    ],
)
def test_an_illegal_build_is_refused_with_its_fault(build, words):
    with pytest.raises(ReadingError) as error:
        sheet_of(**build)
    assert words in str(error.value)


@pytest.mark.parametrize("species", records("species"))
def test_every_species_is_filled_in_with_nothing_left_open(species):
    background = list(records("backgrounds"))[len(species) % 4]
    made = plan(["all"], level=5, species=species, background=background)
    assert [one.id for one in made.questions if len(one.chosen) < one.count] == []
    assert (made.dropped, made.belongings["money"]["gold"] > 4) == ((), True)


@pytest.mark.parametrize("feat", [*records("feats"), "Two-Weapon Fighting"])
def test_every_feat_can_be_taken(feat):
    choices = {"feat_19": [feat], "fighting_style": ["Blessed Warrior"]}
    given = {"class": "Paladin", "level": 19, "abilities": SCORES, "choices": choices}
    made = plan(["feat_19_scores"], **given)
    names = [one["name"] for one in made.sheet["features"]]
    assert made.dropped == ()
    assert feat in names or sum(made.sheet["abilities"].values()) == 6 * 16 + 2


def test_a_plan_drops_what_no_longer_stands_and_says_why():
    made = plan(**{"class": "Wizard", "choices": {"skills": ["Athletics", "History"]}})
    assert made.sheet["build"]["choices"] == {"skills": ["History"]}
    assert ["Athletics" in why for why in made.dropped] == [True]


def test_an_edited_figure_becomes_an_override_that_outlasts_a_level():
    stored = sheet_of("Fighter", "Mace")
    features = [one for one in plain(stored.features) if one["name"] != "Second Wind: Short Rest"]
    edits = {"ac": 20, "abilities": stored.abilities | {"str": 20}}
    edits["features"] = [*features, {"name": "Shout", "judged": "not"}]
    edited = read_sheet(Sheet, plain(stored) | edits, stored=stored)
    assert build_of(edited).overrides == {"ac": 20, "abilities": {"str": 20}}
    later = read_sheet(Sheet, plain(edited) | {"build": edited.build | {"level": 5}}, stored=edited)
    assert (later.ac, later.workings["ac"], later.kit.named["mace"].attack.bonus) == (
        20,
        "Set by hand",
        8,
    )
    assert ("shout" in later.kit.named, "second wind: short rest" in later.kit.named) == (
        True,
        False,
    )
    assert build_of(later).overrides == build_of(edited).overrides


def test_a_group_s_own_weapon_spell_and_potion():
    burn = {"do": "damage", "dice": "2d6", "type": "fire"}
    spell = {"name": "Cinders", "spell": {"level": 1}, "outcomes": [burn]}
    tonic = {"name": "Tonic", "cost": "bonus", "outcomes": [{"do": "heal", "dice": "3"}]}
    gear = (
        {"name": "Oathkeeper", "like": "Dagger", "bonus": 2},
        {"name": "Tonic", "feature": tonic, "used_up": True},
    )
    bout = Bout("Wizard", 1, *gear, own=[spell], combat=False, health=1)
    assert bout.strike("Oathkeeper", [10, 1]) == 6
    assert (bout.cast("Cinders", [1, 2], targets=["X"]), bout.pool("Level 1 slots")) == (3, 1)
    bout.use("Tonic", target="A")
    assert (bout["A"].health, bout.cannot_use("Tonic", target="A")) == (4, "bad_command")


def test_a_potion_is_drunk_or_given_and_is_then_gone():
    potions = {"name": "Potion of Healing", "count": 2}
    bout = Bout("Fighter", 1, potions, drawing="BAX", health=1, B={"health": 1, "max_health": 20})
    bout.use("Potion of Healing", [1, 2], target="A")
    assert (bout["A"].health, bout.left[0], build_of(bout["A"].sheet).gear[0].count) == (6, 1, 1)
    bout.end_turns(3)
    bout.use("Potion of Healing", [4, 4], target="B")
    assert (bout["B"].health, build_of(bout["A"].sheet).gear) == (11, ())


def test_magic_items_count_while_they_are_equipped():
    bout = Bout("Wizard", 1, "Ring of Protection", "Gauntlets of Ogre Power")
    assert (bout["A"].sheet.abilities["str"], bout.suffer([13])) == (19, 0)


def test_equipping_in_and_out_of_combat():
    gear = (
        "Leather Armor",
        *({"name": one, "equipped": False} for one in ("Chain Mail", "Shield", "Mace")),
    )
    bout = Bout("Fighter", 1, *gear)
    assert bout.refused("A", "equip", item="Chain Mail") == "condition"
    bout.do("A", "equip", item="mace")
    assert bout.refused("A", "equip", item="Mace") == "already_active"
    bout.do("A", "equip", item="Shield")
    assert (bout["A"].sheet.ac, bout.left[0]) == (16, 0)
    bout.gm("end_combat")
    bout.do("A", "equip", item="Chain Mail")
    assert bout["A"].sheet.ac == 18
    bout.do("A", "drop_gear", item="Shield")
    assert bout["A"].sheet.ac == 16


def test_experience_is_shared_once_and_buys_one_level():
    bout = Bout("Fighter", 1, "Mace", combat=False, health=10, X={"health": 1, "xp": 450})
    assert bout.refused(None, "share_experience") == "invalid_target"
    assert bout.refused("A", "level_up", level=2) == "too_soon"
    bout.strike("Mace", [10, 1])
    bout.gm("share_experience")
    assert bout.refused(None, "share_experience") == "invalid_target"
    bout.do("A", "level_up", level=2)
    assert (bout["A"].health, bout["A"].sheet.max_health, bout.pool("Action Surge")) == (19, 22, 1)
    assert bout.refused("A", "level_up", level=2) == "stale"
    bout.gm("share_experience", milestone=True)
    assert build_of(bout["A"].sheet).experience == 900


def test_experience_is_divided_among_the_party():
    party = [
        {"id": id, "side": "party", "at": [x, 0], "class": "Monk"} for x, id in enumerate("ab")
    ]
    game = rules.new_game(
        rules.load_scenario({"system": "fifth", "map": [3, 1], "creatures": party})
    )
    game = rules.apply(
        game, {"type": "share_experience", "amount": 101}, rules.ScriptedDice(())
    ).game
    assert [build_of(one.sheet).experience for one in game.creatures.values()] == [50, 50]


def test_a_player_prepares_other_spells_but_keeps_its_skills():
    bout = Bout("Wizard", 1, combat=False, choices={"skills": ["Arcana"], "spells": ["Sleep"]})
    bout.do("A", "choose", choices={"spells": ["Shield"], "skills": ["Arcana", "History"]})
    assert [one.name for one in bout["A"].sheet.features if one.spell] == ["Shield"]
    assert bout.refused("A", "choose", choices={"skills": ["Nature", "History"]}) == "bad_command"
    assert bout.refused("A", "choose", choices={"spells": ["Fireball"]}) == "bad_command"


def test_every_feature_through_level_5_is_judged_but_four():
    sheets = [read_sheet(Sheet, one.sheet) for one in SYSTEM.builder.ready(5)]
    features = (one for sheet in sheets for one in sheet.features if one.kind == "class")
    unjudged = {one.name for one in features if one.judged == "not"}
    assert unjudged == {"Evocation Savant", "Naturally Stealthy", "Ritual Adept", "Thieves’ Cant"}


def test_the_manual_s_build_is_legal():
    (text,) = blocks("scenarios.md#A build", "json")
    sheet = read_sheet(Sheet, {"name": "A", "build": json.loads(text)})
    assert (sheet.ac, sheet.speed, sheet.kit.named["oathkeeper"].attack.bonus) == (17, 25, 5)
