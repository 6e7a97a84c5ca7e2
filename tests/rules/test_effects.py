"""Effects, typed damage, pools and rests, and the GM's commands that give and call them."""

import msgspec
import pytest
from msgspec.structs import replace

import rules
from rules.events import Affected, Checked, Damaged
from tests.rules.fights import Fight, row

AXE = {"name": "axe", "damage": "1d6"}


def bend(fight, target, *adjustments, name="Boon", **terms):
    effect = {"name": name, "adjustments": adjustments, **terms}
    fight.gm("gm_effect", targets=list(target), effect=effect)


def effects(fight, id):
    return [effect.name for effect in fight[id].effects]


def test_effect_1_advantage_on_the_next_roll_is_previewed_rolled_and_used_up():
    fight = Fight("AX")
    bend(fight, "A", {"edge": "advantage"}, name="Advantage", until="next_roll")
    assert fight.preview("A", "attack", True, target="X").attack.chance == pytest.approx(0.7975)
    assert fight.do("A", "attack", [3, 12], target="X") == [("A", "attack", 12, 10)]
    assert effects(fight, "A") == []
    assert fight.do("A", "attack", [3], target="X") == [("A", "attack", 3, 10)]


def test_an_effect_for_the_next_save_waits_through_an_attack():
    fight = Fight("AX")
    bend(fight, "A", {"on": "save", "value": 4}, until="next_roll")
    assert fight.do("A", "attack", [3], target="X") == [("A", "attack", 3, 10)]
    assert fight.do("A", "check", [3], ability="wisdom", kind="save") == [("A", "save", 7, None)]
    assert effects(fight, "A") == []


def test_each_adjustment_reaches_its_own_number():
    fight = Fight("XA......", A={"weapons": [AXE]}, X={"health": 30})
    bend(fight, "A", *({"on": on, "value": 2} for on in ("attack", "damage")))
    bend(fight, "A", {"on": "speed", "value": -10}, name="Slowed")
    bend(fight, "X", {"on": "defence", "value": 3})
    assert fight.do("A", "attack", [11, 4], target="X") == [("A", "attack", 13, 13)]
    assert fight["X"].health == 24
    assert fight.refusal("A", "move", path=row(2, 6)).message.endswith("A has 20 ft left.")


def test_rounds_count_from_the_turn_in_which_the_gm_gave_it():
    fight = Fight("ABX")
    fight.end_turns()
    bend(fight, "A", {"value": 1}, rounds=2)
    fight.end_turns(5)
    assert effects(fight, "A") == ["Boon"]
    fight.end_turns()
    assert (fight.turn, effects(fight, "A")) == ("B", [])
    assert [seen.event.on for seen in fight.told(Affected)] == [False]


def test_rounds_given_before_a_combat_are_all_left_for_it():
    fight = Fight("AX", combat=False)
    bend(fight, "A", rounds=1)
    fight.gm("start_combat", order=["A", "X"])
    assert effects(fight, "A") == ["Boon"]
    fight.end_turns(2)
    assert effects(fight, "A") == []


def test_an_effect_named_for_a_condition_is_that_condition():
    fight = Fight("ABX")
    bend(fight, "B", name="Stunned", rounds=1)
    fight.end_turns()
    assert (fight.turn, fight.has("B")) == ("X", ["stunned"])
    fight.end_turns()
    assert fight.has("B") == []
    assert (
        fight.refused(None, "gm_condition", target="B", condition="odd", on=True) == "bad_command"
    )


def test_a_namesake_replaces_an_effect_and_the_gm_can_end_it():
    fight = Fight("AX")
    bend(fight, "AX", {"value": 1})
    bend(fight, "A", {"value": 5})
    assert fight.do("A", "check", [10], ability="lore") == [("A", "check", 15, None)]
    fight.gm("gm_end_effect", targets=["A", "X"], name="Boon")
    assert effects(fight, "A") == effects(fight, "X") == []


def test_a_charge_s_odds_count_an_effect_for_one_roll_once():
    fight = Fight("A.~..X")
    bend(fight, "A", {"value": 2}, until="next_roll")
    seen = fight.preview("A", "charge", waypoints=[[4, 0]], target="X", actions=2)
    assert [(check.modifier, check.chance) for check in seen.lane.checks] == [(2, 0.9)]
    assert [modifier.source for modifier in seen.attack.modifiers] == ["strike"]


@pytest.mark.parametrize("secret", [True, False])
def test_a_preview_does_not_tell_the_numbers_of_an_enemy_s_effect(secret):
    plain, warded = Fight("AX"), Fight("AX")
    bend(warded, "X", {"on": "defence", "value": 5}, secret=secret)
    assert warded.ask("A") == plain.ask("A")
    assert (warded.ask("A", True) == plain.ask("A", True)) is secret


@pytest.mark.parametrize(
    ("how", "taken"), [("resistant", 3), ("vulnerable", 14), ("immune", 0), (None, 7)]
)
def test_damage_1_a_type_meets_the_target_s_resistance(how, taken):
    torch = {"name": "torch", "damage": "7", "damage_type": "fire"}
    resistances = {"Fire": how} if how else {"cold": "immune"}
    fight = Fight("AX", A={"weapons": [torch]}, X={"health": 20, "resistances": resistances})
    fight.do("A", "attack", [15], target="X")
    assert fight["X"].health == 20 - taken


def test_the_gm_damages_and_heals_a_selection_with_one_roll():
    fight = Fight("ABX", B={"resistances": {"fire": "resistant"}})
    save = {"ability": "dexterity", "dc": 12, "half": True}
    aim = {"targets": ["X", "B", "A"], "dice": "2d6", "damage_type": "fire", "save": save}
    checks = rules.apply(
        fight.game, {"type": "gm_damage", **aim}, rules.ScriptedDice([4, 5, 2, 15, 12])
    )
    fight.game = checks.game
    assert [fight[id].health for id in "ABX"] == [1, 8, 6]
    healing = {"type": "gm_heal", "targets": ["A", "B"], "dice": "3"}
    fight.game = rules.apply(fight.game, healing, rules.ScriptedDice(())).game
    assert [fight[id].health for id in "ABX"] == [4, 10, 6]


def test_a_call_waits_for_players_and_rolls_for_the_rest():
    fight = Fight("ABX", A={"modifiers": {"perception": 3}})
    fight.gm("set_owner", target="A", owner=2)
    call = {"targets": ["A", "X"], "ability": "Perception", "dc": 12}
    assert fight.gm("gm_call", [5], **call) == [("X", "check", 5, 12)]
    fight.end_turns()
    assert fight.do("A", "check", [9], ability="perception") == [("A", "check", 12, 12)]
    assert fight.do("A", "check", [9], ability="perception") == [("A", "check", 12, None)]
    assert len(fight.gm("gm_call", [1, 2], secret=True, **call)) == 2
    assert [seen.event.secret for seen in fight.told(Checked)] == [True, True]
    assert fight["A"].calls == ()


def test_a_check_leaves_an_open_prompt_as_it_was():
    fight = Fight("ABX", B={"yields": "ask"})
    fight.do("A", "push", target="B")
    waiting = fight.game
    fight.do("X", "check", [7], ability="lore")
    assert fight.game == waiting


def zap(**keys):
    return {"powers": [{"name": "zap", "actions": 0, "damage": "1", **keys}]}


def left(fight):
    return next(offer.left for offer in fight.ask("A").actions if offer.label == "Zap")


@pytest.mark.parametrize(
    ("refill", "back"),
    [("turn", 1), ("round", 1), ("combat", 2), ("short_rest", 3), ("long_rest", 4), ("never", 9)],
)
def test_rest_1_a_pool_comes_back_when_it_says(refill, back):
    fight = Fight("AX", A=zap(uses=1, refill=refill))
    fight.do("A", "power", power="zap", target="X")
    assert fight.refused("A", "power", power="zap", target="X") == "no_actions"
    fight.end_turns(2)
    lefts = [left(fight)]
    for command in (
        {"type": "end_combat"},
        *({"type": "gm_rest", "rest": f"{n}_rest"} for n in ("short", "long")),
    ):
        fight.gm(**command)
        lefts.append(left(fight))
    assert lefts == [int(step >= back) for step in (1, 2, 3, 4)]


def test_a_spent_power_recharges_on_its_die():
    fight = Fight("AX", A=zap(recharge=5))
    fight.do("A", "power", power="zap", target="X")
    for die, expected in ((4, 0), (5, 1)):
        fight.end_turns()
        assert fight.do("X", "end_turn", [die]) == [("A", "recharge", die, 5)]
        assert left(fight) == expected
    fight.end_turns(2)


def test_a_rest_heals_the_party_and_ends_what_lasts_until_one():
    hurt = {"health": 2, "max_health": 11}
    fight = Fight("AX", A=hurt, X=hurt)
    assert fight.refused(None, "gm_rest", rest="long_rest") == "already_active"
    fight.gm("end_combat")
    bend(fight, "A", name="Weary", until="rest")
    bend(fight, "A", name="Cursed")
    fight.gm("gm_rest", rest="short_rest")
    assert (fight["A"].health, effects(fight, "A")) == (6, ["Cursed"])
    fight.gm("gm_rest", rest="long_rest")
    assert (fight["A"].health, fight["X"].health) == (11, 2)


def power(*outcomes, **keys):
    return {"powers": [{"name": "it", "outcomes": outcomes, **keys}]}


def test_power_3_it_buffs_only_allies():
    effect = {"name": "Blessed", "rounds": 1, "adjustments": [{"on": "attack", "value": 1}]}
    area = {"shape": "burst", "feet": 20}
    fight = Fight("ABX", A=power({"do": "effect", "effect": effect}, area=area, affects="allies"))
    assert fight.preview("A", "power", power="it", square=[1, 0]).area.creatures == ("A", "B")
    fight.do("A", "power", power="it", square=[1, 0])
    assert [effects(fight, id) for id in "ABX"] == [["Blessed"], ["Blessed"], []]
    fight.end_turns(3)
    assert effects(fight, "B") == []


def test_a_power_deals_typed_parts_at_once_and_pushes_those_who_fail():
    parts = ({"do": "damage", "dice": "4", "damage_type": kind} for kind in ("fire", "cold"))
    gust = power(
        *parts, {"do": "push", "feet": 15}, save={"ability": "strength", "dc": 10, "half": True}
    )
    fight = Fight("AX..#", A=gust, X={"health": 20, "resistances": {"cold": "immune"}})
    fight.do("A", "power", [15], power="it", target="X")
    assert (fight["X"].at, fight["X"].health) == ((1, 0), 18)
    fight.do("A", "power", [2], power="it", target="X")
    assert (fight["X"].at, fight["X"].health, len(fight.told(Damaged))) == ((3, 0), 14, 1)


def test_a_teleport_crosses_a_chasm_to_a_free_square_in_range():
    fight = Fight("A_.X....", A=power({"do": "teleport"}, range=20))
    assert fight.refused("A", "power", power="it", square=[3, 0]) == "occupied"
    assert fight.refused("A", "power", power="it", square=[5, 0]) == "out_of_range"
    fight.do("A", "power", power="it", square=[4, 0])
    assert fight["A"].at == (4, 0)


def test_the_summoned_act_after_their_summoner_and_leave_in_time():
    wolves = {"do": "summon", "sheet": {"name": "Wolf"}, "count": 2, "rounds": 1}
    fight = Fight("A...X", A=power(wolves))
    fight.gm("set_owner", target="A", owner=2)
    fight.do("A", "power", power="it", square=[2, 0])
    first, *summoned, last = fight.game.combat.order
    assert (first, last) == ("A", "X")
    assert {(fight[id].side, fight[id].owner, fight[id].at) for id in summoned} == {
        ("party", 2, (1, 0)),
        ("party", 2, (2, 0)),
    }
    fight.end_turns(4)
    assert (fight.turn, fight.game.combat.order) == ("A", ("A", "X"))
    assert sorted(fight.game.creatures) == ["A", "X"]


def test_a_fault_in_a_summoned_sheet_names_its_place():
    with pytest.raises(rules.ScenarioError) as raised:
        Fight("A", A=power({"do": "summon", "sheet": {"name": "Wolf", "ac": "high"}}))
    assert raised.value.place == "creatures[0].powers[0].outcomes[0].sheet.ac"


def test_a_saved_scenario_keeps_effects_and_pools():
    fight = Fight("AX", A=zap(uses=2, refill="long_rest"))
    fight.do("A", "power", power="zap", target="X")
    bend(fight, "X", {"on": "defence", "value": 2}, rounds=3)
    again = rules.new_game(rules.load_scenario(rules.to_scenario(fight.game)))
    assert again.creatures["A"].pools == {"zap": 1}
    assert again.creatures["X"].effects[0].adjustments == fight["X"].effects[0].adjustments


def test_a_secret_roll_neither_uses_nor_spends_an_effect_for_the_next_roll():
    fight = Fight("AX")
    bend(fight, "A", {"value": 5}, until="next_roll")
    fight.gm("gm_call", [10], targets=["A"], ability="perception", secret=True)
    assert (fight.told(Checked)[-1].event.roll.total, effects(fight, "A")) == (10, ["Boon"])


def test_a_call_is_answered_once_however_it_is_spelt_and_withdrawn_singly():
    fight = Fight("AX")
    fight.gm("set_owner", target="A", owner=2)
    for ability in ("first_aid", "First aid", "lore", "swim"):
        fight.gm("gm_call", targets=["A"], ability=ability)
    fight.gm("gm_end_calls", targets=["A"], ability="Lore")
    fight.do("A", "check", [10], ability="first_aid", called=True)
    assert [call.ability for call in fight["A"].calls] == ["swim"]
    assert fight.refused("A", "check", ability="first_aid", called=True) == "stale"


def test_a_hidden_creature_does_not_wait_for_a_player_who_cannot_see_it():
    fight = Fight("AX")
    fight.gm("set_owner", target="A", owner=2)
    fight.gm("edit_creature", target="A", hidden=True)
    fight.gm("gm_call", [7], targets=["A"], ability="lore")
    assert (fight["A"].calls, fight.told(Checked)[-1].event.roll.total) == ((), 7)


def test_the_summoned_are_numbered_and_act_in_that_order():
    fight = Fight("A...X", A=power({"do": "summon", "sheet": {"name": "Wolf"}, "count": 3}))
    fight.do("A", "power", power="it", square=[2, 0])
    sheets = [fight[id].sheet for id in fight.game.combat.order[1:-1]]
    assert [sheet.name for sheet in sheets] == ["Wolf", "Wolf 2", "Wolf 3"]
    assert {sheet.alias or sheet.name for sheet in sheets} == {"Wolf"}


def test_an_edit_may_keep_dice_that_an_earlier_release_accepted_but_not_add_any():
    fight = Fight("AX", A={"weapons": [AXE]})
    old = AXE | {"damage": "1d8 + STR + 2"}
    sheet = msgspec.convert({"name": "A", "weapons": [old]}, type(fight["A"].sheet))
    creatures = fight.game.creatures | {"A": replace(fight["A"], sheet=sheet)}
    fight.game = replace(fight.game, creatures=creatures)
    fight.gm("edit_creature", target="A", sheet={"name": "B", "weapons": [{"name": "pin"}, old]})
    assert fight["A"].sheet.weapons[1].damage == old["damage"]
    changed = {"name": "B", "weapons": [AXE | {"damage": "1d6 + STR + 2"}]}
    edit = {"type": "edit_creature", "target": "A", "sheet": changed}
    assert "STR" in rules.apply(fight.game, edit, rules.ScriptedDice([])).message


@pytest.mark.parametrize(
    ("adjustment", "harms"),
    [({"value": 2}, False), ({"value": -2}, True), ({"on": "defence", "edge": "advantage"}, True)],
)
def test_an_offer_says_whether_a_power_s_effect_is_for_friends(adjustment, harms):
    effect = {"name": "Touched", "adjustments": [adjustment]}
    fight = Fight("AX", A=power({"do": "effect", "effect": effect}))
    offers = rules.ask(fight.game, {"type": "turn", "actor": "A"}).actions
    assert [offer.harms for offer in offers if offer.label == "It"] == [harms]


def test_nobody_is_waited_for_where_checks_are_not_used():
    fight = Fight("AX")
    fight.gm("set_options", options={"disabled": ["check"]})
    fight.gm("set_owner", target="A", owner=2)
    fight.gm("gm_call", [7], targets=["A"], ability="lore")
    assert (fight["A"].calls, fight.told(Checked)[-1].event.roll.total) == ((), 7)
