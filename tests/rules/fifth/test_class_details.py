"""Features of levels 1 to 5 that answer a check, change a blow, or move somebody."""

import pytest
from msgspec.structs import replace

from rules.events import Declared
from tests.rules.fifth.heroes import Bout


def said(bout):
    return " ".join(seen.event.verb for seen in bout.told(Declared))


def test_tactical_mind_turns_a_failed_escape_and_may_be_asked():
    bout = Bout("Fighter", 2, reactions="ask")
    bout.give("A", "grappled")
    bout.do("A", "escape", [1])
    assert bout.has("A") == ["grappled"]
    bout.do("A", "answer", [9], accept=True)
    assert (bout.has("A"), bout.pool("Second Wind")) == ([], 1)


def test_bardic_inspiration_turns_first_aid():
    bout = Bout(
        "Bard", 1, drawing="ABC..X", combat=False, B={"reactions": "always"}, C={"character": True}
    )
    bout.use("Bardic Inspiration", target="B")
    bout.give("C", "dying")
    bout.do("B", "stabilize", [6, 5], target="C")
    assert "stable" in bout.has("C")


def test_cutting_words_spoils_an_escape_and_a_called_check():
    bout = Bout("Bard", 3, combat=False)
    bout.give("X", "grappled")
    bout.do("X", "escape", [11, 4])
    assert bout.has("X") == ["grappled"]
    assert (
        bout.gm("gm_call", [11, 4], targets=["X"], ability="stealth", kind="check", dc=10)[-1][2]
        == 7
    )


def test_the_turned_run_on_their_turn():
    bout = Bout("Cleric", 2, drawing="AX........", X={"type": "undead"}, reactions="never")
    bout.use("Turn Undead", [1])
    bout.end_turns()
    assert bout["X"].at == (7, 0)


def test_divine_sense_says_where_they_are():
    bout = Bout("Paladin", 3, drawing="A.#X.Y", X={"type": "fiend"})
    bout.use("Divine Sense")
    assert "senses a Fiend 15 ft to the east" in said(bout)


@pytest.mark.parametrize(("choice", "dealt"), [("radiant", 7), ("as the weapon", 0)])
def test_sacred_weapon_shines_and_may_deal_radiant_damage(choice, dealt):
    bout = Bout(
        "Paladin", 3, "Mace", X={"resistances": {"bludgeoning": "immune"}}, reactions="never"
    )
    bout.use("Sacred Weapon")
    bout.use("Sacred Weapon: damage", choice=choice)
    assert bout.strike("Mace", [15, 4]) == dealt
    assert [zone.light for zone in bout.game.zones.values()] == [40]


def test_a_pact_weapon_may_deal_psychic_damage():
    bout = Bout(
        "Warlock",
        1,
        "Longsword",
        X={"resistances": {"slashing": "immune"}},
        choices={"invocations": ["Pact of the Blade"], "pact_weapon": "Longsword"},
    )
    bout.use("Pact weapon: damage", choice="psychic")
    assert bout.strike("Longsword", [15, 4]) == 7


def test_one_with_shadows_needs_them():
    bout = Bout("Warlock", 5, choices={"invocations": ["One with Shadows"]})
    assert bout.refused("A", "cast", spell="Invisibility") == "condition"
    bout.game = replace(bout.game, board=replace(bout.game.board, dark=True))
    bout.cast("Invisibility")
    assert bout.has("A") == ["invisible"]


def test_heightened_spell_holds_for_the_later_saves():
    bout = Bout(
        "Sorcerer",
        3,
        spells=["Hold Person"],
        choices={"metamagic": ["Heightened Spell", "Subtle Spell"]},
    )
    bout.use("Heightened Spell", target="X")
    bout.cast("Hold Person", [20, 1], target="X")
    assert bout.do("A", "end_turn", [20, 1])[0][2] == 1


def test_a_monk_picks_where_a_deflected_attack_goes():
    bout = Bout("Monk", 5, drawing="YAX", order="X", reactions="ask")
    bout.suffer([19])
    bout.do("A", "answer", [5], accept=True)
    bout.do("A", "answer", [1, 1, 1], accept=True, choice="pick 1")
    assert (bout["X"].health, bout["Y"].health, bout.pool("Focus Points")) == (100, 95, 4)


def test_an_addled_foe_makes_no_opportunity_attack():
    bout = Bout("Monk", 3, drawing=".AX", X={"reactions": "always"}, reactions="ask")
    bout.use("Flurry of Blows")
    bout.do("A", "attack", [15], target="X", weapon="Unarmed Strike")
    bout.do("A", "answer", [1], accept=True, choice="pick 2")
    assert bout.do("A", "move", path=[[0, 0]]) == []


def test_wild_companion_calls_a_familiar():
    bout = Bout("Druid", 2, drawing="A.X")
    bout.use("Wild Companion", square=[1, 0], choice="Owl")
    assert "Owl" in [one.sheet.name for one in bout.game.creatures.values()]
    assert bout.pool("Wild Shape") == 1


def test_a_thief_jumps_by_dexterity_and_uses_an_item_quickly():
    wand = {"name": "Wand", "kind": "item", "aim": {"at": "self"}, "outcomes": [{"do": "effect"}]}
    bout = Bout("Rogue", 3, drawing="A_..X", abilities={"str": 8, "dex": 20}, features=[wand])
    bout.do("A", "jump", square=[2, 0])
    bout.use("Wand")
    assert (bout["A"].at, bout.left[0], bout.game.combat.spent.bonus) == ((2, 0), 1, True)


@pytest.mark.parametrize(("gear", "against"), [(["Shield"], 18), (["Leather Armor"], 14), ([], 16)])
def test_mage_armor_counts_a_shield_and_needs_no_armour(gear, against):
    bout = Bout("Cleric", 1, *gear, spells=["Mage Armor"], combat=False)
    bout.cast("Mage Armor", target="A")
    assert bout.do("X", "attack", [2], target="A")[0][3] == against


def test_a_chained_familiar_attacks_in_place_of_its_master():
    bout = Bout("Warlock", 1, drawing="A.X", choices={"invocations": ["Pact of the Chain"]})
    bout.use("Pact of the Chain", square=[1, 0], choice="Skeleton")
    bout.end_turns(3)
    bout.use("Familiar’s attack", [15, 2], target="X")
    assert (bout["X"].health, bout.left[0]) == (95, 0)
