"""Picture scenes, portraits, pins, weather and exhibits, through the API."""

import io

import pytest
from PIL import Image

from tests.content.files import plain, send
from tests.journal.pages import change, write
from tests.support.clients import ok
from tests.support.server import Server

ANA = {"id": "ana", "side": "party", "at": [1, 1]}
INN = {"at": [1, 1], "label": "Inn"}


def tavern(gm):
    """A map with a hero on it is shown, and then becomes a picture scene."""
    gm.do("show_scene", scene=ok(send(gm, "scenes/", plain((700, 420))))["id"])
    gm.do("place", sheet={"name": "Ana"}, **ANA)
    gm.do("set_still", still={"title": "The Eel"})


def upload(gm):
    return ok(send(gm, "uploads/", plain((8, 8))))["id"]


def furnish(gm):
    tavern(gm)
    face = f"upload:{upload(gm)}"
    gm.do("set_portraits", portraits=[{"name": "Marta", "portrait": face}])
    gm.do("edit_pins", put={"inn": INN})
    gm.do("set_weather", weather="rain")
    gm.do("set_exhibit", exhibit={"picture": upload(gm)})
    return gm.view()["stage"]


def assert_furnished(gm, stage):
    assert gm.view()["stage"] == stage
    fan = gm.invite("Late", "spectator")
    for path in ("still/", f"uploads/{stage['exhibit']['picture']}/"):
        assert fan.get(path).status_code == 200


def test_a_picture_scene_has_its_whole_picture_and_no_board(gm):
    guests = gm.invite("Pat"), gm.invite("Fan", "spectator")
    tavern(gm)
    for guest in guests:
        view = guest.view()
        assert (view["scene"], view["fog"], view["creatures"]) == (None, None, {})
        assert view["stage"]["still"]["title"] == "The Eel"
        assert Image.open(io.BytesIO(guest.get("still/").content)).size == (700, 420)
    gm.do("set_still", still=None)
    assert list(guests[0].view()["creatures"]) == ["ana"]
    assert guests[0].get("still/").status_code == 404


def test_nobody_moves_fights_or_previews_behind_a_picture(gm):
    pat = gm.invite("Pat")
    tavern(gm)
    gm.do("assign", target="ana", seat=pat.number)
    move = {"type": "move", "actor": "ana", "path": [[2, 1]]}
    assert pat.command(move)["code"] == "forbidden"
    asked = pat.post("queries/", json={"query": {"type": "turn", "actor": "ana"}})
    assert asked.json()["code"] == "forbidden"
    for command in (
        move,
        {"type": "gm_place", "target": "ana", "at": [2, 1]},
        {"type": "start_combat"},
    ):
        assert "behind a picture" in gm.command(command)["message"]
    pat.do("roll_character", character="ana", ability="stealth")
    gm.do("set_still", still=None)
    pat.do(move)


def test_what_is_undone_cannot_be_fetched_from_the_past(gm):
    pat, letter = gm.invite("Pat"), upload(gm)
    tavern(gm)
    for path, command in (
        ("still/", {"type": "set_weather", "weather": "mist"}),
        (f"uploads/{letter}/", {"type": "set_exhibit", "exhibit": {"picture": letter}}),
    ):
        seq = gm.do(command)["seq"]
        assert pat.get(path, params={"seq": seq}).status_code == 200
        gm.do("undo")
        gm.do("undo")
        assert pat.get(path, params={"seq": seq}).status_code == 404


@pytest.mark.parametrize("system", ["sightline", "fifth", "free"])
def test_a_title_needs_no_picture_in_any_game(server, system):
    gm = server.campaign(system=system)
    gm.do("add_still", id="dawn", name="Secret name", still={"title": "Dawn"})
    gm.do("show_scene", scene="dawn")
    view = gm.invite("Pat").view()
    assert view["stage"]["still"]["title"] == "Dawn"
    assert "Secret name" not in str(view)


def test_the_party_is_brought_past_a_picture_scene(gm):
    gm.show({"map": [4, 4], "creatures": [ANA]})
    gm.do("add_still", id="road", name="Road")
    gm.do("show_scene", scene="road")
    crypt = ok(gm.post("scenes/", json={"map": [4, 4], "creatures": []}))["id"]
    gm.do("show_scene", scene=crypt, bring=["ana"])
    assert list(gm.view()["creatures"]) == ["ana"]


def test_each_change_is_one_step_of_undo(gm):
    stage = furnish(gm)
    for field in ("exhibit", "weather", "pins", "portraits"):
        gm.do("undo")
        del stage[field]
        assert gm.view()["stage"] == stage


def test_limits_and_mistakes_are_refused_with_their_cause(gm):
    gm.show({"map": [4, 4], "creatures": [ANA]})
    gm.do("edit_pins", put={str(number): INN for number in range(200)})
    gm.do("start_combat", order=["ana"])
    for command, words in (
        ({"type": "edit_pins", "put": {"more": INN}}, "200 pins"),
        ({"type": "edit_pins", "put": {"0": INN | {"scene": "nowhere"}}}, "does not exist"),
        ({"type": "set_portraits", "portraits": [{"name": "Guard"}] * 13}, "12"),
        ({"type": "set_exhibit", "exhibit": {}}, "either"),
        ({"type": "set_still", "still": {}}, "End the combat"),
    ):
        assert words in gm.command(command)["message"]


def test_a_pin_to_a_page_is_told_to_its_readers_as_it_comes(gm):
    pat = gm.invite("Pat")
    tavern(gm)
    write(gm, "Inn", "Warm", id="inn", readers=[pat.number])
    with pat.connect() as socket:
        gm.do("edit_pins", put={"inn": INN | {"page": "inn"}})
        socket.next("journal")
    assert ok(pat.get("pins/"))["pins"] == [INN | {"page": "inn"}]
    change(gm, "inn", readers=[])
    assert ok(pat.get("pins/"))["pins"] == []


def test_a_spectator_reads_a_page_that_is_held_up_but_not_its_passages(gm):
    fan, seal, secret = gm.invite("Fan", "spectator"), upload(gm), upload(gm)
    text = f"Come <b>alone</b> ![](upload:{seal})\n\n%%A trap ![](upload:{secret})%%"
    write(gm, "Letter", text, id="letter")
    assert fan.get("exhibit/").status_code == 404
    gm.post("journal/letter/show/")
    html = ok(fan.get("exhibit/"))["html"]
    assert "Come &lt;b&gt;alone" in html and f"/exhibit/{seal}/" in html and "trap" not in html
    assert [fan.get(f"exhibit/{each}/").status_code for each in (seal, secret)] == [200, 404]
    change(gm, "letter", everybody=False)
    assert fan.get("exhibit/").status_code == 404


def test_it_all_travels_in_an_archive(server, gm):
    stage, account = furnish(gm), server.account()
    assert_furnished(account.gm_of(ok(send(account, "imports/", gm.get("export/").content))), stage)


@pytest.mark.slow
def test_it_all_comes_back_from_a_backup(start_server, tmp_path):
    old = start_server()
    stage = furnish(gm := old.campaign())
    assert old.vtt("backup", tmp_path / "backup.zip").returncode == 0
    assert Server(tmp_path / "new").vtt("restore", tmp_path / "backup.zip").returncode == 0
    assert_furnished(gm.through(start_server(data=tmp_path / "new")), stage)


BREATHS = {
    "sightline": (
        "powers",
        {"area": {"shape": "cone", "feet": 15}},
        {"damage_type": "cold"},
        {"type": "power", "power": "Breath"},
    ),
    "fifth": (
        "features",
        {"aim": {"at": "cone", "size": 15}},
        {"type": "cold"},
        {"type": "use", "feature": "Breath"},
    ),
}


@pytest.mark.parametrize("system", BREATHS)
def test_a_breath_and_its_wound_say_how_they_look(server, system):
    field, aim, harm, command = BREATHS[system]
    gm = server.campaign(system=system)
    pat = gm.invite("Pat")
    breath = {"name": "Breath", **aim, "outcomes": [{"do": "damage", "dice": "1", **harm}]}
    drake = {"id": "drake", "side": "foes", "at": [3, 1], field: [breath]}
    gm.show({"system": system, "map": [6, 4], "combat": False, "creatures": [ANA, drake]})
    gm.do(command, actor="drake", square=[1, 1])
    events = {each["type"]: each for each in ok(pat.get("log/"))["entries"][-1]["events"]}
    assert (events["burst"]["shape"], events["burst"]["damage_type"]) == ("cone", "cold")
    assert events["damage"]["damage_type"] == "cold"
