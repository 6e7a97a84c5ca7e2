"""The bestiary of a fifth-edition campaign, through its routes."""

import json

import pytest

from rules.reading import convert
from rules.systems.fifth.model.sheet import Sheet
from tests.content.monster_files import NEWER, OLDER, SCORES, hero
from tests.content.test_bestiary_systems import bring, sheets
from tests.journal.pages import write
from tests.journal.test_pages import html
from tests.support.clients import ok


@pytest.fixture
def fifth(server):
    return server.campaign(system="fifth")


def test_the_published_monsters_are_listed_in_brief_and_given_whole(fifth, gm):
    listed = ok(fifth.get("bestiary/published/"))["sheets"]
    assert len(listed) == 330
    assert listed[0].keys() == {"name", "type", "challenge", "portrait"}
    [ogre] = ok(fifth.get("bestiary/published/", params={"name": "ogre"}))["sheets"]
    assert (ogre["name"], ogre["size"], ogre["challenge"]) == ("Ogre", "large", "2")
    assert fifth.get("bestiary/published/", params={"name": "Bog Warden"}).status_code == 404
    assert ok(gm.get("bestiary/published/")) == {"title": "", "sheets": []}


def test_a_namesake_changes_only_in_what_is_given_and_a_bad_block_changes_nothing(fifth):
    ok(
        fifth.post(
            "bestiary/", json={"sheet": {"name": "Bog Warden", "portrait": "icon:wolf-head"}}
        )
    )
    assert ok(bring(fifth, OLDER))["replaced"] == 1
    ok(bring(fifth, "name,str,cr\nBog Warden,18,5"))
    before = sheets(fifth)
    warden = before["Bog Warden"]
    assert (warden["portrait"], warden["ac"], warden["xp"]) == ("icon:wolf-head", 14, 1800)
    assert (warden["abilities"], len(warden["features"])) == (SCORES | {"str": 18}, 4)

    refused = bring(fifth, NEWER.replace("Bog", "Fen") + NEWER.replace("AC 14", "AC 99"))
    assert refused.json()["message"].startswith("Line 21: the AC must be")
    assert sheets(fifth) == before


def test_a_bestiary_survives_an_archive(server):
    account = server.account()
    fifth = account.campaign(system="fifth")
    [lich] = ok(fifth.get("bestiary/published/", params={"name": "Lich"}))["sheets"]
    ok(fifth.post("bestiary/", json={"sheet": lich}))
    ok(bring(fifth, OLDER))
    ok(bring(fifth, json.dumps(hero())))
    archive = {"file": ("all.zip", fifth.get("export/").content)}
    kept = sheets(account.gm_of(ok(account.post("imports/", files=archive))))
    assert convert(kept, dict[str, Sheet]) == convert(sheets(fifth), dict[str, Sheet])
    assert kept.keys() == {"Lich", "Bog Warden", "Brannoc"}


def test_the_journal_links_to_a_published_monster(fifth):
    page = write(fifth, "Bridge", "Under it: [[troll]] and [[monster:Giant Rat]].")
    assert html(fifth, page).count('data-kind="monster"') == 2


def test_a_foundry_character_comes_in_by_the_characters_import(fifth):
    ok(fifth.post("characters/import/", files={"file": ("brannoc.json", json.dumps(hero()))}))
    [character] = ok(fifth.get("characters/"))["characters"]
    sheet = character["creature"]["sheet"]
    assert (sheet["name"], sheet["build"]["class"], sheet["character"]) == (
        "Brannoc",
        "Cleric",
        True,
    )
