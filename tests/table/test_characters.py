"""Characters: how they are made, and that they and their tokens are one."""

import pytest

from tests.support.clients import ok
from tests.table.scenes import character, characters, seq_of, texts

HALL = {"map": [6, 6], "creatures": [{"id": "cy", "name": "Cy", "side": "party", "at": [1, 1]}]}
MIRA = {"name": "Mira", "max_health": 20, "modifiers": {"stealth": 4, "dex": 300}}
BLESSED = {"name": "Blessed", "adjustments": [{"value": 100}]}


@pytest.fixture
def pat(gm):
    pat = gm.invite("Pat")
    pat.do("make_character", sheet=MIRA)
    return pat


@pytest.fixture
def mira(pat):
    return character(pat)["id"]


def test_a_character_is_made_and_rolls_with_no_scene(gm, pat, mira):
    pat.do("roll_character", character=mira, ability="dex")
    pat.do("roll", dice="1d1 + @dex")
    check, roll = texts(pat)
    assert check.startswith("Mira rolls the Dex check: 3")
    assert roll == "Pat rolls 1d1 + @dex: 301."


def test_no_command_reaches_anothers_character(gm, pat, mira):
    gm.show(HALL)
    gm.do("set_table", players_edit_sheets=True)
    pat.do("put_gear", character=mira, item="rope", name="Rope", by=1)
    other, before = gm.invite("Sam"), seq_of(gm)
    commands = {
        "edit_character": {"sheet": MIRA},
        "delete_character": {},
        "place_character": {},
        "roll_character": {"ability": "dex"},
        "put_gear": {"item": "rope", "by": 1},
        "remove_gear": {"item": "rope"},
        "change_money": {"coin": "Gold", "by": 1},
        "write_notes": {"text": "Mine"},
    }
    for name, fields in commands.items():
        refusal = other.command(name, character=mira, **fields)
        assert refusal["message"] == "That character is not yours.", name
    assert seq_of(gm) == before


def test_a_player_steps_in_only_beside_the_party_and_only_once(gm, pat, mira):
    assert pat.command("place_character", character=mira)["code"] == "no_scene"
    gm.show({"map": [6, 6], "creatures": []})
    assert "party is not here" in pat.command("place_character", character=mira)["message"]
    gm.show(HALL)
    assert pat.command("place_character", character=mira, at=[5, 5])["code"] == "forbidden"
    pat.do("place_character", character=mira)
    assert "already in this scene" in pat.command("place_character", character=mira)["message"]
    token = pat.view()["creatures"][character(pat)["token"]]
    assert token["owner"] == pat.number
    assert max(token["at"]) <= 2


def test_the_gm_makes_a_character_on_a_square_for_any_player_to_pick(gm):
    gm.show({"map": [6, 6], "creatures": []})
    pat = gm.invite("Pat")
    assert pat.command("make_character", sheet=MIRA, at=[2, 2])["code"] == "forbidden"
    assert gm.command("make_character", sheet=MIRA, at=[9, 9])["code"] == "blocked"
    gm.do("make_character", sheet=MIRA, money={"Gold": 7}, at=[2, 2])
    ((token, mira),) = pat.view()["creatures"].items()
    assert mira["at"] == [2, 2]
    pat.do("claim", target=token)
    assert (character(pat)["token"], character(pat)["money"]) == (token, {"Gold": 7})
    gm.do("undo")
    gm.do("undo")
    assert not characters(gm) and not gm.view()["creatures"]


@pytest.mark.parametrize("parting", ["remove_creature", "delete_scene", "left behind"])
def test_health_effects_and_pools_outlive_the_token(gm, pat, mira, parting):
    first = gm.show(HALL)
    power = {"name": "zap", "uses": 3, "refill": "long_rest"}
    gm.do("edit_character", character=mira, sheet=MIRA | {"powers": [power]})
    gm.do("place_character", character=mira, at=[4, 4])
    gm.do("gm_damage", targets=[mira], dice="7")
    gm.do("gm_effect", targets=[mira], effect=BLESSED)
    gm.do("gm_pool", target=mira, pool="zap", left=1)
    if parting == "remove_creature":
        gm.do(parting, target=mira)
    elif parting == "delete_scene":
        gm.do(parting, scene=first)
    gm.show(HALL)
    assert character(pat)["token"] is None
    pat.do("roll_character", character=mira, ability="stealth")
    assert int(texts(pat)[-1].split()[-1].strip(".")) > 104
    pat.do("place_character", character=mira)
    token = pat.view()["creatures"][mira]
    assert (token["health"], token["effects"][0]["name"]) == (13, "Blessed")
    assert token["pools"][0]["left"] == 1


def test_every_token_follows_and_one_undo_takes_all_back(gm, pat, mira):
    first = gm.show(HALL)
    gm.do("place_character", character=mira)
    gm.do("duplicate_scene", scene=first, id="copy")
    gm.do("duplicate_scene", scene=first, id="deleted")
    gm.do("delete_scene", scene="deleted")
    before = seq_of(pat)

    def healths():
        tokens = (gm.view(scene=scene)["creatures"][mira] for scene in (first, "copy"))
        return {one["health"] for one in (*tokens, character(pat)["creature"])}

    gm.do("gm_damage", targets=[mira], dice="5")
    assert healths() == {15}
    gm.do("undo")
    assert healths() == {20}
    gm.do("redo")
    gm.do("restore_scene", scene="deleted")
    assert gm.view(scene="deleted")["creatures"][mira]["health"] == 15
    assert pat.view(seq=before)["creatures"][mira]["health"] == 20


def test_a_timed_effect_keeps_its_turns_across_scenes_in_mid_fight(gm, pat, mira):
    first = gm.show(HALL)
    gm.do("place_character", character=mira)
    gm.do("start_combat", order=[mira, "cy"])
    gm.do("gm_effect", targets=[mira], effect=BLESSED | {"rounds": 4})
    for _ in range(4):
        gm.do("skip_turn")
    gm.do("duplicate_scene", scene=first, id="copy")  # The copy's combat ends; the effect must not.
    assert gm.view()["creatures"][mira]["effects"][0]["rounds"] == 2
    gm.show(HALL)
    gm.do("start_combat", order=["cy"])
    gm.do("place_character", character=mira)
    gm.do("gm_damage", targets=[mira], dice="3")
    assert gm.view()["creatures"][mira]["effects"][0]["name"] == "Blessed"
    gm.do("show_scene", scene=first, bring=[mira])
    view = pat.view()
    assert (view["turn"], view["creatures"][mira]["health"]) == (mira, 17)
    assert view["creatures"][mira]["effects"][0]["rounds"] == 2
    assert len(characters(gm)) == 1


def test_a_picked_hero_becomes_a_character_and_a_lent_monster_does_not(table):
    table.gm.do("assign", target="ogre", seat=table.bo.number)
    assert [each["token"] for each in characters(table.gm)] == ["ana", "bo"]
    table.ana.do("give_back", actor="ana")
    assert characters(table.ana) == []
    late = table.gm.invite("Late")
    late.do("claim", target="ana")
    assert character(late)["id"] == "ana"
    assert len(characters(table.gm)) == 2


def test_notes_do_not_pass_to_the_next_player(gm, pat, mira):
    pat.do("write_notes", character=mira, text="I am the spy")
    pat.do("change_money", character=mira, coin="gp", by=5)
    ok(gm.delete(f"seats/{pat.number}/"))
    assert "owner" not in character(gm)["creature"]
    bo = gm.invite("Bo")
    gm.do("assign_character", character=mira, seat=bo.number)
    assert character(bo)["money"] == {"gp": 5}
    assert "spy" not in bo.get("characters/").text + bo.get(f"characters/export/?id={mira}").text
    assert character(gm)["earlier_notes"] == ["I am the spy"]


def test_undo_hands_no_character_back_to_a_seat_that_has_left(gm, pat, mira):
    gm.do("delete_character", character=mira)
    ok(gm.delete(f"seats/{pat.number}/"))
    gm.do("undo")
    assert "owner" not in character(gm)["creature"]


def test_deleting_takes_the_tokens_and_only_the_gm_may(gm, pat, mira):
    gm.show(HALL)
    pat.do("place_character", character=mira)
    assert pat.command("delete_character", character=mira)["code"] == "forbidden"
    gm.do("delete_character", character=mira)
    assert (characters(gm), list(gm.view()["creatures"])) == ([], ["cy"])
    gm.do("undo")
    assert character(pat)["token"] == mira


def test_two_people_editing_at_once_lose_nothing(gm, pat, mira):
    gm.do("set_table", players_edit_sheets=True)
    base, sword = character(pat)["creature"]["sheet"], {"name": "sword", "damage": "1d8"}

    def edit(seat, overwrite=False, **changes):
        keys = {"sheet": base | changes, "base": base, "overwrite": overwrite}
        return seat.command("edit_character", character=mira, **keys)

    assert edit(gm, ac=17, weapons=[sword], modifiers={"stealth": 9, "dex": 300})["ok"]
    assert edit(pat, weapons=[sword | {"name": "axe"}], modifiers={"stealth": 4})["ok"]
    sheet = character(pat)["creature"]["sheet"]
    assert (sheet["ac"], sheet["modifiers"]) == (17, {"stealth": 9})
    assert {weapon["name"] for weapon in sheet["weapons"]} == {"axe", "sword"}
    assert edit(pat, ac=12)["message"] == "Somebody else has just changed: ac."
    assert edit(pat, ac=12, overwrite=True)["ok"]
    for seat, line in ((gm, "A debt"), (pat, "A key")):
        seat.do("write_notes", character=mira, text=line, base="")
        seat.do("put_gear", character=mira, item="rope", name="Rope", by=2)
    seen = character(pat)
    assert (seen["notes"], seen["gear"]["rope"]["count"]) == ("A key\nA debt", 4)


def test_money_and_gear_stay_within_their_limits(pat, mira):
    pat.do("change_money", character=mira, coin="Gold", by=5)
    refusal = pat.command("change_money", character=mira, coin="gold", by=-6)
    assert refusal["message"] == "There is not enough: Gold is at 5."
    for number in range(19):
        pat.do("change_money", character=mira, coin=str(number), by=1)
    refusal = pat.command("change_money", character=mira, coin="more", by=1)
    assert refusal["message"] == "The limit is 20 kinds of coin."
    assert "no longer there" in pat.command("put_gear", character=mira, item="x", by=1)["message"]


def test_a_change_waits_for_approval_and_gear_does_not(gm, pat, mira):
    assert pat.command("edit_character", character=mira, sheet=MIRA)["code"] == "forbidden"
    gm.show(HALL)
    pat.do("place_character", character=mira)
    gm.do("set_table", players_edit_sheets=True, approve_changes=True)
    read = pat.do("edit_character", character=mira, sheet=MIRA | {"ac": 12})["seq"]
    latest = pat.do("edit_sheet", actor=mira, sheet=MIRA | {"ac": 30})["seq"]
    pat.do("put_gear", character=mira, item="rope", name="Rope", by=1)
    gm.do("edit_creature", target=mira, sheet=MIRA | {"speed": 15})
    assert gm.view()["gm"]["proposals"] == 1
    assert character(gm)["proposal"]["differences"] == [
        {"place": ["ac"], "before": 10, "after": 30}
    ]
    review = {"type": "review_character", "character": mira, "approve": True}
    assert gm.command(review | {"proposal": read})["code"] == "stale"
    assert pat.command(review | {"proposal": latest})["code"] == "forbidden"
    gm.do(review | {"proposal": latest})
    sheet = pat.view()["creatures"][mira]["sheet"]
    assert (sheet["ac"], sheet["speed"]) == (30, 15)


def test_a_declined_new_character_can_be_mended_and_sent_again(gm):
    gm.do("set_table", approve_changes=True)
    pat = gm.invite("Pat")
    seq = pat.do("make_character", sheet=MIRA)["seq"]
    id = character(pat)["id"]
    gm.do("review_character", character=id, proposal=seq, approve=False)
    assert character(pat)["declined"]
    assert "not yet approved" in pat.command("roll_character", character=id, ability="x")["message"]
    seq = pat.do("edit_character", character=id, sheet={"name": "Mira"})["seq"]
    gm.do("review_character", character=id, proposal=seq, approve=True)
    pat.do("roll_character", character=id, ability="stealth")


def test_a_free_table_character_rolls_its_own_buttons(account):
    pat = account.campaign(system="free").invite("Pat")
    sheet = {"name": "Io", "numbers": {"grit": 40}, "rolls": {"Shove": "1d1 + @grit"}}
    pat.do("make_character", sheet=sheet)
    pat.do("roll_character", character=character(pat)["id"], ability="Shove")
    assert texts(pat)[-1].endswith("41.")


def test_a_character_rolls_with_its_token_wherever_a_split_party_has_it(table):
    cellar = ok(table.gm.post("scenes/", json=HALL))["id"]
    table.gm.do("send_to_scene", targets=["ana"], scene=cellar)
    assert character(table.ana)["token"] == "ana"
    table.ana.do("roll_character", character="ana", ability="lore")
    assert "Ana rolls the Lore check" in texts(table.ana)[-1]
    assert not any("Lore" in line for line in texts(table.bo))
