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


HERO = "Brann the Shieldbearer"


def test_a_namesake_takes_only_the_fields_that_are_given(gm):
    hero = listed(gm)[HERO]
    ok(send(gm, "bestiary/import/", f"Name,HP,AC,Speed\n{HERO},40,19,".encode()))
    hero["sheet"] |= {"max_health": 40, "ac": 19}
    assert listed(gm)[HERO] == hero
    assert hero["side"] == "party"

    ok(send(gm, "bestiary/import/", f"Name,STR,Weapon,Bonus\n{HERO},18,javelin,+7".encode()))
    hero["sheet"]["modifiers"]["strength"] = 4
    hero["sheet"]["weapons"][1]["bonus"] = 7
    assert listed(gm)[HERO] == hero

    ok(send(gm, "bestiary/import/", [{"sheet": {"name": HERO, "cmd": 3}}]))
    hero["sheet"]["cmd"] = 3
    assert listed(gm)[HERO] == hero


def test_an_export_takes_back_what_was_added_since(gm):
    before = listed(gm)
    for kind in ("csv", "json"):
        export = gm.get(f"bestiary/export/?as={kind}").content
        ok(send(gm, "bestiary/import/", b"name,alias,weapon,modifier: luck\nOgre,Brute,rock,1"))
        assert listed(gm) != before
        ok(send(gm, "bestiary/import/", export))
        assert listed(gm) == before


def test_a_preview_keeps_nothing_and_its_choices_are_the_imports(gm):
    before = listed(gm)
    file = "Name,HP,STR,CR,Size\nChimère,40,3,6,\nOgre,99,,2,\nGoblin,,,1,small\nBlob,0,,,\nX,1,,,?"
    file = file.encode("cp1252")
    asked = "?abilities=scores&encoding=cp1252&without=4"
    seen = ok(send(gm, f"bestiary/preview/{asked}", file))
    assert listed(gm) == before
    assert [tuple(column.values()) for column in seen["columns"]][1:4] == [
        ("HP", "Health", "40"),
        ("STR", "Strength score", "3"),
        ("CR", None, "6"),
    ]
    was = str(before["Ogre"]["sheet"]["max_health"])
    assert seen["changed"] == [
        {"name": "Ogre", "fields": [{"field": "Health", "before": was, "after": "99"}]}
    ]
    problem = "The Health must be a whole number of at least 1."
    assert seen["unreadable"] == [{"where": "Line 5", "name": "Blob", "problem": problem}]
    assert seen["unchanged"] == 1

    assert send(gm, f"bestiary/import/{asked}", file).json()["message"] == f"Line 5: {problem}"
    answer = ok(send(gm, f"bestiary/import/{asked}&unreadable=skip", file))
    assert answer["warnings"][-1] == "Left out what could not be read: line 5."
    added = [entry["sheet"] for name, entry in listed(gm).items() if name not in before]
    assert added == [item["sheet"] for item in seen["added"]]
    assert (added[0]["name"], added[0]["modifiers"]) == ("Chimère", {"strength": -4})


def test_a_choice_that_is_not_one_is_refused(gm):
    for asked in "abilities=big", "encoding=rot13", "without=hp", "unreadable=eat":
        answer = send(gm, f"bestiary/import/?{asked}", b"name\nRat")
        assert f"`{asked.split('=')[0]}` must be" in answer.json()["message"]


def test_a_fault_has_its_place_and_plain_words(gm):
    answer = gm.post("bestiary/", json={"sheet": {"name": "Imp", "speed": 9000}})
    assert answer.json()["fault"] == {
        "place": "sheet.speed",
        "message": "The speed must be a whole number of at most 5000.",
    }
