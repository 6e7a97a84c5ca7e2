"""Dodge, Help, Hide, Ready, grapples, two weapons and masteries."""

import pytest

import rules
from tests.rules.fifth.bouts import Bout, trait
from tests.rules.fights import row, wall

STRONG = {"abilities": {"str": 16}}
CASTER = {"level": 5, "casting": {"slots": [1]}, "spells": ["Magic Missile"]}
SHOOT = {"type": "attack", "weapon": "bow"}
MISSILES = {"type": "cast", "spell": "Magic Missile"}


def armed(*weapons):
    """Each deals 1 and the Strength modifier, and has a `name` or keys of its attack."""
    features = [
        {
            "name": weapon.get("name", "sword"),
            "cost": "attack",
            "attack": {"bonus": 0, "ability": "str"}
            | {k: v for k, v in weapon.items() if k != "name"},
            "outcomes": [{"do": "damage", "dice": "1+3"}],
        }
        for weapon in weapons
    ]
    return STRONG | {"weapons": [], "features": features}


def test_action_3_dodge_lasts_until_its_turn_and_needs_sight():
    bout = Bout("XAY", Y={"conditions": ["invisible"]})
    bout.do("A", "dodge")
    bout.end_turns()
    assert bout.edges("X", "A") == ["-ACTION-3"]
    bout.do("A", "check", [3, 9], ability="dexterity", kind="save")
    assert bout.rolled() == ["+ACTION-3"]
    bout.end_turns()
    assert bout.edges("Y", "A") == ["+SIGHT-5"]
    bout.end_turns()
    assert "dodging" not in bout["A"].conditions


def test_action_4_help_gives_one_attack_advantage():
    bout = Bout("AXB", B={"attacks": 2})
    bout.do("A", "help", target="X")
    bout.end_turns()
    bout.do("B", "attack", [2, 3], target="X")
    assert (bout.rolled(), bout.edges("B", "X")) == (["+ACTION-4"], [])


def test_action_4_help_with_a_skill():
    bout = Bout("A.B", A={"skills": {"athletics": 4}})
    bout.do("A", "help", target="B")
    assert bout.do("B", "check", [2, 9], ability="athletics") == [("B", "check", 9, None)]
    bout.do("B", "check", [2], ability="athletics")


def hidden_archer(**given):
    bout = Bout("A.... ....X", walls=[wall(1, 0, 1, 1)], **given)
    assert bout.do("A", "hide", [16]) == [("A", "stealth", 16, 15)]
    return bout


def test_hide_1_needs_cover_and_a_15():
    assert Bout("A..oX").refused("A", "hide") == "no_cover"
    bout = Bout("A.... ....X", walls=[wall(1, 0, 1, 1)])
    bout.do("A", "hide", [14])
    assert bout.has("A") == []


def test_hide_1_a_hider_is_invisible_until_it_attacks():
    bout = hidden_archer()
    assert bout.has("A") == ["invisible"]
    bout.end_turns(2)
    bout.do("A", "move", path=[[0, 1]])
    assert "A" not in rules.known(bout.game, "foes").creatures
    bout.do("A", "attack", [2, 3], target="X", weapon="bow")
    assert (bout.rolled(), bout.has("A")) == (["+SIGHT-5"], [])


def test_hide_2_one_that_ends_its_turn_in_the_open_is_found():
    bout = hidden_archer()
    bout.do("A", "move", path=[[0, 1]])
    bout.end_turns()
    assert bout.has("A") == []


def test_hide_3_search_must_meet_the_result():
    bout = Bout("s..X", A={"at": [0, 0], "health": 9})
    bout.do("A", "hide", [17])
    bout.end_turns()
    start = bout.game
    for roll, conditions in ((16, ["invisible"]), (17, [])):
        bout.game = start
        bout.do("X", "search", [roll])
        assert bout.has("A") == conditions


@pytest.mark.parametrize("grid", ["squares", "hex-rows"])
def test_watch_1_a_readied_attack_takes_the_reaction(grid):
    bout = Bout("A......X", grid=grid)
    bout.ready("A", "moves_within", SHOOT, feet=25)
    assert (5, 0) in rules.ask(bout.game, {"type": "zone", "actor": "A"}).squares
    assert bout.do("X", "move", [15], path=row(6, 3)) == [("A", "attack", 15, 10)]
    assert (bout["X"].health, bout["A"].has_reaction, bout["A"].watch) == (27, False, None)


def test_watch_4_it_follows_the_trigger_and_may_be_passed_up():
    bout = Bout("A..X", A={"reactions": "ask"}, X={"attacks": 2})
    bout.ready("A", "attacks", SHOOT)
    bout.do("X", "attack", [15], target="A", weapon="bow")
    assert (bout["A"].health, bout.prompt) == (27, ("A", "ready"))
    bout.do("A", "answer", accept=False)
    bout.do("X", "attack", [2], target="A", weapon="bow")
    assert bout.do("A", "answer", [12], accept=True) == [("A", "attack", 12, 10)]


def test_watch_3_a_readied_move_asks_for_a_path():
    bout = Bout("..A...X")
    assert (
        bout.refused("A", "ready", trigger={"on": "attacks"}, response={"type": "dash"})
        == "bad_command"
    )
    bout.ready("A", "moves_within", {"type": "move"}, feet=15)
    bout.do("X", "move", path=[[5, 0]])
    bout.do("A", "answer", accept=True, path=row(1, 0))
    assert bout["A"].at == (0, 0)


def test_watch_6_a_readied_spell_is_paid_for_once():
    bout = Bout("A...X", A=CASTER)
    bout.ready("A", "moves_in_sight", MISSILES)
    assert bout["A"].pools == {"Level 1 slots": 0}
    bout.do("X", "move", [1, 1, 1], path=[[3, 0]])
    assert (bout["X"].health, bout["A"].pools, bout["A"].effects) == (24, {"Level 1 slots": 0}, ())


def test_watch_6_it_is_lost_with_concentration_or_as_the_turn_comes():
    bout = Bout("A...X", A=CASTER)
    bout.ready("A", "moves_in_sight", MISSILES)
    start = bout.game
    bout.do("X", "attack", [15, 2], target="A", weapon="bow")
    assert bout["A"].watch is None
    bout.game = start
    bout.end_turns()
    assert (bout["A"].watch, bout["A"].effects) == (None, ())


def test_watch_2_the_gm_calls_a_trigger_and_an_impossible_response_stays_ready():
    bout = Bout("A..X")
    bout.ready("A", "called", {"type": "attack"}, text="sneezes")
    assert bout.gm("gm_trigger", target="A", subject="X") == []
    bout.do("X", "move", path=row(2, 1))
    assert bout.gm("gm_trigger", [15], target="A", subject="X") == [("A", "attack", 15, 10)]


def grappled(drawing="..AX", **given):
    bout = Bout(drawing, **{"A": STRONG} | given)
    assert bout.do("A", "grapple", [2], target="X")[0][3] == 13
    return bout


def test_grapple_1_takes_the_place_of_one_attack():
    bout = grappled(A=STRONG | {"attacks": 2})
    assert bout.has("X") == ["grappled"]
    bout.do("A", "attack", [2], target="X")
    assert bout.refused("A", "shove", target="X") == "no_actions"


def test_grapple_1_size_saves_and_immunity():
    assert (
        Bout("AX... ..... .....", X={"size": "huge"}).refused("A", "grapple", target="X")
        == "invalid_target"
    )
    bout = Bout("AX", X={"abilities": {"dex": 18}})
    assert bout.do("A", "grapple", [6], target="X") == [("X", "save", 10, 10)]
    assert bout.has("X") == grappled(X={"immunities": ["grappled"]}).has("X") == []


def test_grapple_2_a_shove_pushes_or_fells():
    for keys, at, conditions in (({}, (2, 0), []), ({"prone": True}, (1, 0), ["prone"])):
        bout = Bout("AX.")
        bout.do("A", "shove", [2], target="X", **keys)
        assert (bout["X"].at, bout.has("X")) == (at, conditions)


def test_grapple_3_the_held_cannot_move_and_may_escape():
    bout = grappled(".AXB ....", order="AX", X={"skills": {"acrobatics": 3}})
    bout.end_turns()
    assert bout.refused("X", "move", path=[[2, 1]]) == "condition"
    assert (bout.edges("X", "A"), bout.edges("X", "B")) == ([], ["-CONDITION-6"])
    assert bout.do("X", "escape", [10]) == [("X", "escape", 13, 13)]
    assert (bout.has("X"), bout["A"].holding) == ([], ())


def test_grapple_5_dragging_costs_double_and_provokes_nothing():
    bout = grappled()
    bout.do("A", "move", path=[[1, 0]])
    assert (bout["X"].at, bout.left) == ((2, 0), (0, 20))
    bout.give("A", "stunned")
    assert bout.has("X") == []


def test_grapple_5_letting_go_needs_no_turn():
    bout = grappled()
    bout.end_turns()
    bout.do("A", "release", target="X")
    assert bout.left == (1, 30)


LIGHT = {"properties": ["light"]}


@pytest.mark.parametrize(
    ("more", "health"), [({}, 25), (trait({"gives": "flag", "name": "two_weapon_fighting"}), 22)]
)
def test_attack_3_a_second_light_weapon_takes_the_bonus_action(more, health):
    sheet = armed(LIGHT, LIGHT | {"name": "knife"})
    bout = Bout("AX", A=sheet | {"features": sheet["features"] + more.get("features", [])})
    assert bout.refused("A", "off_hand", target="X", weapon="knife") == "no_actions"
    bout.do("A", "attack", [15], target="X")
    assert bout.refused("A", "off_hand", target="X", weapon="sword") == "no_actions"
    bout.do("A", "off_hand", [15], target="X", weapon="knife")
    assert (bout["X"].health, bout.game.combat.spent.bonus) == (health, True)


def test_mastery_3_nick_keeps_the_bonus_action_and_is_made_once():
    bout = Bout("AX", A=armed({"properties": ["light", "paired"], "mastery": "nick"}))
    bout.do("A", "attack", [2], target="X")
    bout.do("A", "off_hand", [2], target="X")
    assert not bout.game.combat.spent.bonus
    assert bout.refused("A", "off_hand", target="X") == "no_actions"


def mastered(mastery, dice, drawing="AX..", **given):
    bout = Bout(drawing, A=armed({"mastery": mastery}), **given)
    bout.checks = bout.do("A", "attack", dice, target="X")
    return bout


def test_mastery_1_cleave_reaches_a_neighbour_once():
    bout = mastered("cleave", [15], "ZAX ..Y")
    assert bout.offer("A", "Cleave (Sword)").targets == ("Y",)
    bout.do("A", "cleave", [15], target="Y")
    assert (bout["Y"].health, bout.refused("A", "cleave", target="X")) == (29, "no_actions")
    assert mastered("cleave", [2], "AX .Y").refused("A", "cleave", target="Y") == "no_actions"


def test_mastery_2_graze():
    assert mastered("graze", [2])["X"].health == 27


def test_mastery_4_push():
    assert mastered("push", [15])["X"].at == (3, 0)
    assert mastered("push", [15], "AX.... ...... ......", X={"size": "huge"})["X"].at == (1, 0)


def test_mastery_5_sap_spoils_one_attack():
    bout = mastered("sap", [15], X={"attacks": 2})
    bout.end_turns()
    bout.do("X", "attack", [15, 2], target="A")
    assert (bout["A"].health, bout.edges("X", "A")) == (30, [])


def test_mastery_6_slow_lasts_until_the_wielder_s_turn():
    bout = mastered("slow", [15])
    bout.end_turns()
    assert bout.left == (1, 20)
    bout.end_turns(2)
    assert bout.left == (1, 30)


def test_mastery_7_topple():
    bout = mastered("topple", [15, 12])
    assert (bout.checks[1], bout.has("X")) == (("X", "save", 12, 13), ["prone"])


def test_mastery_8_vex_is_the_wielder_s_until_its_next_turn_ends():
    bout = mastered("vex", [15], "AXB")
    bout.end_turns()
    assert bout.edges("B", "X") == []
    bout.end_turns(2)
    assert bout.edges("A", "X") == ["+MASTERY-8"]
    bout.end_turns(3)
    assert bout.edges("A", "X") == []
