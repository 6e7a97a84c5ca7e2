from tests.content.files import send
from tests.support.clients import ok


def listed(gm):
    return {entry["sheet"]["name"]: entry for entry in ok(gm.get("bestiary/"))["entries"]}


def test_an_entry_is_added_changed_and_removed_in_its_own_campaign_alone(gm):
    other = gm.account.campaign()
    made = ok(gm.post("bestiary/", json={"side": "party", "sheet": {"name": "<b>Zoë</b>"}}))
    route = f"bestiary/{made['id']}/"
    assert other.put(route, json={"sheet": {"name": "Stolen"}}).status_code == 404
    assert other.delete(route).status_code == 404

    changed = ok(gm.put(route, json={"side": "foes", "sheet": {"name": "Zoë", "ac": 19}}))
    assert listed(gm)["Zoë"] == changed
    assert changed["sheet"]["ac"] == 19
    refused = gm.put(
        route, json={"sheet": {"name": "Zoë", "weapons": [{"name": "x", "damage": "d0"}]}}
    )
    assert "weapons[0].damage" in refused.json()["message"]
    ok(gm.delete(route))
    assert listed(gm).keys() == listed(other).keys()


def test_an_import_replaces_namesakes_and_is_all_or_nothing(gm):
    before = listed(gm)
    assert send(gm, "bestiary/import/", b"name;hp\nYeti;40\nOgre;lots").status_code == 400
    assert listed(gm) == before

    answer = ok(send(gm, "bestiary/import/", b"name;hp\nYeti;40\nOgre;99"))
    assert answer == {"added": 1, "replaced": 1, "warnings": []}
    ogre = listed(gm)["Ogre"]
    assert (ogre["id"], ogre["sheet"]["max_health"]) == (before["Ogre"]["id"], 99)
    assert ogre["sheet"]["portrait"] == "icon:ogre"


def test_an_export_imports_again_without_a_change(gm):
    before = listed(gm)
    for kind in ("csv", "json"):
        answer = ok(send(gm, "bestiary/import/", gm.get(f"bestiary/export/?as={kind}").content))
        assert answer == {"added": 0, "replaced": len(before), "warnings": []}
        assert listed(gm) == before
    assert gm.get("bestiary/export/?as=xlsx").status_code == 400
