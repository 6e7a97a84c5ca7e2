"""A character goes to another campaign in a file, and with its own campaign in an archive."""

import json

import pytest

from tests.content.files import send
from tests.support.clients import ok
from tests.table.scenes import character, characters

MIRA = {
    "sheet": {"name": "Míra", "max_health": 20, "weapons": [{"name": "axe", "damage": "1d8"}]},
    "gear": [{"name": "Rope", "count": 2, "note": "50 ft"}],
    "money": {"gold": 12},
    "notes": "Owes the ferryman.",
}
FILE = {"format": "sightline-character", "version": 1, "system": "sightline", **MIRA}


def saved(seat):
    answer = seat.get("characters/export/", params={"id": character(seat)["id"]})
    assert answer.status_code == 200
    return answer.content


def bring(seat, data):
    return seat.post("characters/import/", files={"file": ("mira.json", data)})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_character_comes_whole_to_another_campaign(gm, encoding):
    pat, again = gm.invite("Pat"), gm.account.campaign().invite("Pat")
    pat.do("make_character", **MIRA)
    assert ok(bring(again, saved(pat).decode().encode(encoding))) == {"name": "Míra"}
    assert saved(again) == saved(pat)
    assert character(again)["notes"] == MIRA["notes"]
    assert list(character(again)["gear"].values()) == MIRA["gear"]


def test_a_file_waits_for_approval_like_any_new_character(gm):
    gm.do("set_table", approve_changes=True)
    ok(bring(gm.invite("Pat"), json.dumps(FILE)))
    assert not character(gm)["approved"]


def test_a_bad_file_is_explained_and_changes_nothing(gm):
    damaged = "This character file is damaged: "
    cases = {
        json.dumps(FILE | {"system": "free"}): "This character is for “Free table”, and this",
        json.dumps(FILE | {"system": "gurps"}): "This character is for “gurps”",
        json.dumps(FILE | {"version": 2, "pets": []}): "This character was saved by a newer",
        json.dumps([FILE]): "This file is not a character",
        json.dumps(FILE)[:-20]: f"{damaged}line 1",
        json.dumps(FILE | {"sheet": {"name": ""}}, indent=1): f"{damaged}line 6, sheet.name",
        json.dumps(FILE | {"money": {"gold": -1}}): f"{damaged}line 1, money",
    }
    for data, start in cases.items():
        answer = bring(gm, data)
        assert (answer.status_code, answer.json()["message"][: len(start)]) == (400, start)
    assert characters(gm) == []


def test_an_exported_campaign_keeps_its_characters_and_their_undo(gm):
    gm.do("set_table", approve_changes=True)
    pat = gm.invite("Pat")
    pat.do("make_character", **MIRA)
    pat.do("change_money", character=character(pat)["id"], coin="gold", by=-2)
    copy = gm.account.gm_of(ok(send(gm.account, "imports/", gm.get("export/").content)))
    assert characters(copy) == characters(gm)
    copy.do("undo")
    assert character(copy)["money"] == {"gold": 12}
