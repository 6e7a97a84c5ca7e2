"""The bestiary holds the sheets of whichever system its campaign plays."""

from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import toolkit as kit
from tests.content.test_bestiary_files import names
from tests.support.clients import ok
from vtt.campaigns.bestiary.reading import read_records
from vtt.campaigns.bestiary.rows import columns_of
from vtt.campaigns.bestiary.shapes import BestiaryItem, Choices
from vtt.campaigns.bestiary.spreadsheet import read_csv, write_csv

TROLL = {
    "name": "Troll",
    "resistances": {"fire": "vulnerable", "cold, deep": "immune"},
    "weapons": [{"name": "claw", "damage": "1d6", "damage_type": "slashing"}],
    "powers": [
        {
            "name": "roar",
            "uses": 1,
            "refill": "short_rest",
            "recharge": 5,
            "affects": "enemies",
            "area": {"shape": "cone", "feet": 15},
            "outcomes": [{"do": "damage", "dice": "2d6"}, {"do": "heal", "dice": "1"}],
        }
    ],
}
CULTIST = {
    "name": "Cultist",
    "numbers": {"Dex": -1, "Spot Hidden": 45},
    "bars": {"Sanity": 30},
    "rolls": {"Stab": "1d20 + @Dex"},
    "texts": {"Notes": "=1+1\nHates cats"},
    "auras": [{"name": "Dread", "feet": 10}],
}


def sheets(gm):
    return {one["sheet"]["name"]: one["sheet"] for one in ok(gm.get("bestiary/"))["entries"]}


def bring(gm, content):
    return gm.post("bestiary/import/", files={"file": ("beasts", content)})


@pytest.mark.parametrize(("system", "sheet"), [("sightline", TROLL), ("free", CULTIST)])
def test_an_entry_survives_each_kind_of_export_and_is_placed(server, system, sheet):
    account = server.account()
    gm = account.campaign(system=system)
    kept = ok(gm.post("bestiary/", json={"sheet": sheet}))["sheet"]
    for kind in "csv", "json":
        other = account.campaign(system=system)
        file = gm.get("bestiary/export/", params={"as": kind}).content
        assert ok(bring(other, file))["warnings"] == []
        assert sheets(other)[sheet["name"]] == kept
    archive = {"file": ("all.zip", gm.get("export/").content)}
    assert sheets(account.gm_of(ok(account.post("imports/", files=archive)))) == sheets(gm)

    gm.show({"map": [6, 6], "creatures": []})
    gm.do("place", sheet=kept, side="foes", at=[1, 1])
    assert [one["name"] for one in gm.view()["creatures"].values()] == [sheet["name"]]


def test_a_spreadsheet_changes_single_values_of_a_free_sheet(server):
    gm = server.campaign(system="free")
    ok(gm.post("bestiary/", json={"sheet": CULTIST}))
    told = ok(bring(gm, "Monster,HP,Numbers: Dex,AC\nCultist,7,+3,12\n"))
    assert told["warnings"] == ["Ignored these columns: AC."]
    changed = sheets(gm)["Cultist"]
    assert (changed["max_health"], changed["numbers"]) == (7, {"Dex": 3, "Spot Hidden": 45})
    assert "under auras as JSON is not JSON" in bring(gm, "name,auras as json\nX,[\n").text


def test_another_systems_creatures_are_refused_or_lose_what_they_cannot_keep(server):
    ours, free = server.campaign(), server.campaign(system="free")
    assert "Goblin" in sheets(ours)
    assert "Goblin" not in sheets(free)
    assert free.post("bestiary/", json={"sheet": TROLL}).status_code == 400
    refusal = bring(free, ours.get("bestiary/export/", params={"as": "json"}).content).json()
    assert "for the system “sightline”, and this campaign plays “free”" in refusal["message"]
    ok(bring(free, ours.get("bestiary/export/", params={"as": "csv"}).content))
    assert sheets(free)["Goblin"]["max_health"] == sheets(ours)["Goblin"]["max_health"]


class Odd(kit.BaseSheet, frozen=True, kw_only=True):
    """Its fields have our own sheet's names and other types, and defaults that are not empty."""

    weapons: str = "fists"
    modifiers: tuple[str, ...] = ("keen",)
    powers: dict[str, str] = {}
    hp: int | None = 3
    weight: float = 1.5
    rank: Literal["Low", "High"] = "Low"


class Oddity(kit.System):
    name = title = about = "odd"
    sheet = Odd


ODDITY = Oddity()
texts = st.just("") | names
odd_sheets = st.builds(
    Odd,
    name=names,
    weapons=texts,
    modifiers=st.lists(texts, max_size=2).map(tuple),
    powers=st.dictionaries(texts, texts, max_size=2),
    hp=st.none() | st.integers(-(10**12), 10**12),
    weight=st.sampled_from([1.5, -0.25]),
    rank=st.sampled_from(["Low", "High"]),
)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.builds(BestiaryItem, sheet=odd_sheets), min_size=1, max_size=3))
def test_a_csv_export_loses_nothing_of_any_sheet(items):
    known, text = columns_of(Odd), write_csv(items).decode("utf-8-sig")
    assert read_records(known, read_csv(known, text), Choices()).items == items
