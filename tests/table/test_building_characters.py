"""The guided form's routes, and a built character's gear and levels at a real table."""

import pytest

from tests.support.clients import ok


@pytest.fixture
def gm(server):
    return server.campaign(system="fifth")


def character_of(seat):
    (character,) = ok(seat.get("characters/"))["characters"]
    return character


def sheet_of(seat):
    return character_of(seat)["creature"]["sheet"]


def with_a_fighter(gm):
    pat = gm.invite("Pat")
    ready = ok(pat.get("characters/ready/"))["characters"]
    (fighter,) = (one for one in ready if one["summary"] == "Human Fighter 1")
    pat.do("make_character", sheet=fighter["sheet"], **fighter["belongings"])
    return pat, character_of(pat)["id"]


def test_a_plan_is_made_into_a_character(gm):
    pat = gm.invite("Pat")
    asked = {"sheet": {"name": "Wren", "build": {"class": "Cleric", "level": 3}}, "fill": ["all"]}
    plan = ok(pat.post("characters/plan/", json=asked))
    assert {"class", "species", "spells"} <= {one["id"] for one in plan["questions"]}
    pat.do("make_character", sheet=plan["sheet"], **plan["belongings"])
    assert sheet_of(pat) == plan["sheet"]


def test_spells_and_gear_are_searched(gm):
    def found(**query):
        return [one["name"] for one in ok(gm.get("characters/search/", params=query))["found"]]

    assert found(kind="spells", q="fireball")[0] == "Fireball"
    assert found(kind="spells", q="fire", level=0, **{"class": "Wizard"}) == ["Fire Bolt"]
    assert found(kind="gear", q="+2 rapier") == ["Rapier +2"]
    assert ok(gm.get("characters/search/", params={"kind": "spells"}))["total"] == 339


def test_what_cannot_be_planned_is_refused_in_words(gm, server):
    answers = (
        gm.post("characters/plan/", json={"sheet": {"build": {"class": "Pirate"}}}),
        gm.get("characters/ready/", params={"level": 21}),
        gm.get("characters/search/", params={"kind": "cakes"}),
        server.campaign(system="free").get("characters/ready/"),
    )
    words = "Barbarian, Bard", "at most 20", "spells or gear", "does not build characters"
    assert [(a.status_code, w in a.text) for a, w in zip(answers, words, strict=True)] == [
        (400, True)
    ] * 4


def test_a_character_with_no_token_changes_its_gear_and_undo_takes_that_back(gm):
    pat, id = with_a_fighter(gm)
    worn = sheet_of(pat)["ac"]
    action = {"type": "equip", "item": "Chain Mail", "equipped": False}
    pat.do("act_as_character", character=id, action=action)
    assert (worn, sheet_of(pat)["ac"]) == (17, 11)
    gm.do("undo")
    assert sheet_of(pat)["ac"] == 17


def test_loot_becomes_gear_and_a_fight_s_experience_a_level(gm):
    pat, id = with_a_fighter(gm)
    loot = [{"name": "potions of healing", "count": 2}, {"name": "Rope"}]
    chest = {"id": "chest", "name": "Chest", "at": [1.5, 0.5], "loot": loot}
    gm.show({"system": "fifth", "map": [4, 4], "combat": False, "creatures": [], "things": [chest]})
    gm.do("place_character", character=id, at=[0, 0])
    pat.do("take_loot", actor=id, thing="chest")
    gm.do("share_experience", amount=300)
    pat.do("act_as_character", character=id, action={"type": "level_up", "level": 2})
    character = character_of(pat)
    assert {"name": "Potion of Healing", "count": 3} in sheet_of(pat)["build"]["gear"]
    assert "Rope" in str(character["gear"])
    assert (sheet_of(pat)["level"], pat.view()["creatures"][id]["sheet"]["level"]) == (2, 2)
