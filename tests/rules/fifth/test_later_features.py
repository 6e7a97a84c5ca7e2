"""Judged features past level 5, lesser traits, and the other judged items."""

import pytest

from rules.engine.speed import speed
from rules.sight import sees
from tests.rules.fifth.heroes import Bout

FIST = "Unarmed Strike"


def cursing(condition, ability="wis"):
    """X begins, and has a Curse of DC 15 that deals 10 damage, or half, and gives the condition."""
    outcomes = [{"do": "damage", "dice": "10"}, {"do": "effect", "conditions": [condition]}]
    save = {"ability": ability, "dc": 15, "half": True}
    curse = {"name": "Curse", "save": save, "aim": {"range": 30}, "outcomes": outcomes}
    return {"order": "X", "X": {"features": [curse]}}


def curse(bout, dice, target="A"):
    before = bout[target].health
    bout.do("X", "use", dice, feature="Curse", target=target)
    return before - bout[target].health, bout.has(target)


def test_mindless_rage_and_instinctive_pounce():
    bout = Bout("Barbarian", 7, conditions=["frightened"])
    bout.use("Rage")
    assert (bout.has("A"), bout.left[1]) == ([], 60)


def test_feral_instinct():
    bout = Bout("Barbarian", 7, combat=False)
    assert bout.gm("start_combat", [1, 15, 10])[0][2] == 18


@pytest.mark.parametrize(
    ("name", "level", "dice"),
    [("Fighter", 9, [2, 3]), ("Monk", 14, [2, 7]), ("Warlock", 6, [2, 7])],
    ids=["Indomitable", "Disciplined Survivor", "Dark One's Own Luck"],
)
def test_a_failed_save_is_turned(name, level, dice):
    assert curse(Bout(name, level, **cursing("prone")), dice) == (5, [])


def test_evasion():
    assert curse(Bout("Rogue", 7, **cursing("prone", "dex")), [15]) == (0, [])


def test_a_paladin_s_auras_reach_an_ally():
    assert curse(Bout("Paladin", 6, drawing="BAX", **cursing("prone")), [12], "B") == (5, [])
    for level, condition in ((7, "charmed"), (10, "frightened")):
        bout = Bout("Paladin", level, drawing="BAX", **cursing(condition))
        assert curse(bout, [1], "B") == (10, [])


@pytest.mark.parametrize(
    ("name", "level", "choices", "dice"),
    [
        ("Cleric", 7, {"strikes": "Divine Strike"}, [10, 1, 8]),
        ("Druid", 7, {"strikes": "Primal Strike"}, [10, 1, 8]),
        ("Paladin", 11, {}, [10, 1, 8]),
        ("Fighter", 15, {}, [18, 3, 6]),
    ],
)
def test_a_hit_deals_more(name, level, choices, dice):
    bout = Bout(name, level, "Mace", choices=choices, reactions="never")
    assert bout.strike("Mace", dice) == 12


def test_potent_spellcasting_adds_wisdom():
    bout = Bout("Cleric", 7, choices={"strikes": "Potent Spellcasting", "cantrips": "Sacred Flame"})
    assert bout.cast("Sacred Flame", [1, 1, 2], targets=["X"]) == 5


def test_wholeness_of_body_nature_s_veil_and_dragon_wings():
    monk = Bout("Monk", 6, health=1)
    monk.use("Wholeness of Body", [4])
    ranger = Bout("Ranger", 14)
    ranger.use("Nature's Veil")
    sorcerer = Bout("Sorcerer", 14)
    sorcerer.use("Dragon Wings")
    flying = speed(sorcerer.game.options, sorcerer["A"], "fly")
    assert (monk["A"].health, ranger.has("A"), flying) == (8, ["invisible"], 60)


def test_precise_hunter():
    bout = Bout("Ranger", 17, "Mace")
    bout.cast("Hunter's Mark", targets=["X"])
    assert bout.strike("Mace", [1, 10, 1, 2]) == 6


def test_an_addled_creature_makes_no_opportunity_attack():
    bout = Bout("Monk", 3, drawing="..AX", reactions="ask", X={"reactions": "always"})
    bout.use("Flurry of Blows")
    bout.strike(FIST, [10])
    bout.do("A", "answer", [1], accept=True, choice="pick 2")
    assert bout.do("A", "move", path=[[1, 0], [0, 0]]) == []


def test_slipping_away_covers_only_half_its_speed():
    bout = Bout("Fighter", 5, drawing="A..... ..X...", X={"reactions": "always"})
    bout.use("Second Wind", [1])
    assert bout.do("A", "move", path=[[1, 0], [2, 0], [3, 0]]) == []
    assert bout.do("A", "move", [2], path=[[4, 0]])[0][:2] == ("X", "attack")


def test_devil_s_sight_pierces_darkness():
    bout = Bout(
        "Warlock", 3, drawing="A.X", choices={"invocations": "Devil's Sight"}, spells=["Darkness"]
    )
    bout.cast("Darkness", square=[1, 0])
    assert (sees(bout.game, bout["A"], bout["X"]), sees(bout.game, bout["X"], bout["A"])) == (
        True,
        False,
    )


def test_a_halfling_passes_a_larger_enemy():
    bout = Bout("Fighter", 1, drawing="AX.", species="Halfling")
    bout.do("A", "move", path=[[1, 0], [2, 0]])
    assert bout["A"].at == (2, 0)


def test_powerful_build_helps_to_break_free():
    bout = Bout("Fighter", 1, species="Goliath", conditions=["grappled"])
    bout.do("A", "escape", [1, 15])
    assert bout.has("A") == []


@pytest.mark.parametrize(
    ("potion", "dice", "conditions", "effects"),
    [
        ("Invisibility", [], ["invisible"], ["invisible"]),
        ("Poison", [1, 1, 1, 1, 2], ["poisoned"], ["poisoned"]),
        *((name, [], [], [f"Potion of {name}"]) for name in ("Climbing", "Flying", "Heroism")),
    ],
)
def test_other_potions(potion, dice, conditions, effects):
    bout = Bout("Fighter", 1, f"Potion of {potion}")
    bout.use(f"Potion of {potion}", dice, target="A")
    assert (bout.has("A"), bout.effects()) == (conditions, effects)
