"""Loot, and the pictures of things."""

import pytest
from PIL import Image

from tests.content.files import saved
from tests.support.clients import ok
from tests.table.scenes import character, texts

LOOT = [{"name": "Ruby", "count": 2}, {"name": "Rope", "count": 1}]
CHEST = {"id": "chest", "name": "Chest", "at": [4.5, 1.5], "loot": LOOT}
HALL = {
    "map": [8, 4],
    "combat": False,
    "walls": [{"from": [5, 0], "to": [5, 4]}],
    "things": [CHEST, CHEST | {"id": "safe", "at": [5.5, 1.5]}],
    "creatures": [{"id": "cy", "name": "Cy", "side": "party", "at": [1, 1]}],
}


@pytest.fixture
def pat(gm):
    gm.show(HALL)
    return gm.invite_to_play("cy")


def gear(seat):
    return {item["name"]: item["count"] for item in character(seat)["gear"].values()}


def test_loot_is_seen_from_beside_it_taken_once_and_undone_at_once(gm, pat):
    take = {"type": "take_loot", "actor": "cy", "thing": "chest"}
    assert "Ruby" not in pat.get("view/").text
    assert pat.command(take)["message"] == "Cy is not next to that."
    pat.do("move", actor="cy", path=[[2, 1], [3, 1]])
    assert pat.view()["loot"] == {"chest": {"items": LOOT, "beside": ["cy"]}}
    pat.do("put_gear", character=character(pat)["id"], item="r", name="ruby", by=1)
    pat.do(take | {"item": "Ruby"})
    assert "no longer there" in pat.command(take | {"item": "Ruby"})["message"]
    assert texts(pat)[-1] == "Cy takes 2 × Ruby from “Chest”."
    pat.do(take)
    assert (gear(pat), pat.view()["loot"]["chest"]["items"]) == ({"ruby": 3, "Rope": 1}, [])
    gm.do("undo")
    assert (gear(pat), pat.view()["loot"]["chest"]["items"]) == ({"ruby": 3}, LOOT[1:])


def test_loot_is_not_taken_through_a_wall_nor_at_a_paused_table(gm, pat):
    pat.do("move", actor="cy", path=[[2, 1], [3, 1], [4, 1]])
    gm.do("paint_fog", reveal=True, area={"shape": "all"})
    assert pat.command("take_loot", actor="cy", thing="safe")["code"] == "out_of_range"
    gm.do("set_table", paused=True)
    assert pat.command("take_loot", actor="cy", thing="chest")["code"] == "paused"


def test_a_picture_is_served_once_its_thing_is_seen_and_stays_while_in_use(server, gm, pat):
    id = ok(gm.post("uploads/", files={"file": ("a.png", saved(Image.new("RGB", (9, 9))))}))["id"]
    picture = {"name": "Idol", "folder": "Temple"}
    assert pat.command("put_picture", id=id, picture=picture)["code"] == "forbidden"
    gm.do("put_picture", id=id, picture=picture)
    gm.do("edit_things", change={"safe": {"look": f"upload:{id}"}})
    assert pat.get(f"uploads/{id}/").status_code == 404
    gm.do("edit_things", change={"safe": {"at": [2.5, 2.5]}})
    assert pat.get(f"uploads/{id}/").status_code == 200
    assert "Temple" not in pat.get("view/").text
    assert "in use by “Chest”" in gm.command("remove_picture", id=id)["message"]

    account, archive = server.account(), gm.get("export/").content
    copy = account.gm_of(ok(account.post("imports/", files={"file": archive})))
    assert copy.view()["gm"]["pictures"] == {id: picture}
    assert copy.view()["things"] == gm.view()["things"]
    assert copy.get(f"uploads/{id}/").status_code == 200

    gm.do("edit_things", remove=["safe"])
    gm.do("remove_picture", id=id)
    assert gm.view()["gm"]["pictures"] == {}


def test_coins_in_a_chest_go_into_the_purse(gm, pat):
    hoard = {"gp": 150, "Gold pieces": 10, "SP": 3, "crowns": 2, "Gold ring": 1}
    loot = [{"name": name, "count": count} for name, count in hoard.items()]
    gm.do("edit_things", change={"chest": {"loot": loot}})
    pat.do("change_money", character=character(pat)["id"], coin="Crowns", by=5)
    pat.do("move", actor="cy", path=[[2, 1], [3, 1]])
    pat.do("take_loot", actor="cy", thing="chest")
    assert character(pat)["money"] == {"Crowns": 7, "gold": 160, "silver": 3}
    assert gear(pat) == {"Gold ring": 1}
