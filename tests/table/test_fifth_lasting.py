"""A fifth-edition fight with an open prompt and concentration outlasts all that a server does."""

import jsonpatch
import pytest

from tests.content.files import send
from tests.support.clients import ok
from tests.table.scenes import lines

CASTER = {"side": "party", "character": True, "health": 30}
CASTER |= {"casting": {"ability": "wis", "slots": [4, 3]}}
FIGHT = {
    "system": "fifth",
    "map": [12, 4],
    "creatures": [
        CASTER | {"id": "ana", "at": [0, 0], "spells": ["Bless"]},
        CASTER | {"id": "bo", "at": [0, 1], "spells": ["Shield", "Aid"]},
        CASTER | {"id": "foe", "side": "foes", "at": [6, 0], "spells": ["Magic Missile"]},
    ],
}


def interrupted(server):
    """Ana has blessed both heroes, and Bo is being asked about Shield. No die has counted."""
    gm = server.campaign(system="fifth")
    gm.show(FIGHT)
    player = gm.invite("Pat")
    for id in ("ana", "bo"):
        gm.do("assign", target=id, seat=player.number)
    gm.do("start_combat", order=["ana", "foe", "bo"])
    player.do("cast", actor="ana", spell="Bless", targets=["ana", "bo"])
    player.do("end_turn", actor="ana")
    gm.do("cast", actor="foe", spell="Magic Missile", target="bo")
    question = player.view()["prompt"]["question"]
    assert (question["title"], "V, S" in question["text"]) == ("Shield", False)
    return gm, player


def effects(seat, id):
    return {
        one["name"]: one.get("about") for one in seat.view()["creatures"][id].get("effects", ())
    }


def play_on(gm):
    gm.do("answer", actor="bo", accept=True)
    bo = gm.view()["creatures"]["bo"]
    assert (bo["health"], bo["pools"][0]["left"], gm.view()["prompt"]) == (30, 3, None)
    assert_bless_hangs_on_ana(gm)


def assert_bless_hangs_on_ana(gm):
    assert "+1d4 to attacks" in effects(gm, "bo")["Bless"]
    gm.do("gm_condition", target="ana", condition="stunned", on=True)
    assert "Bless" not in effects(gm, "bo")


def test_undo_redo_and_replay(server):
    gm, player = interrupted(server)
    asked = player.view()
    player.do("answer", actor="bo", accept=True)
    answered = player.view()
    for command, expected in (("undo", asked), ("redo", answered), ("undo", asked)):
        gm.do(command)
        assert player.view() == expected
    replay = ok(player.get("replay/?after=0&limit=500"))
    views = [replay["view"]]
    for update in replay["updates"]:
        views.append(jsonpatch.apply_patch(views[-1], update["patch"]))
    assert views[-3:] == [asked, answered, asked]
    play_on(gm)


@pytest.mark.slow
def test_a_restart(start_server):
    server = start_server()
    gm, player = interrupted(server)
    before = player.view()
    server.restart()
    assert player.view() == before
    play_on(gm)


def test_export_and_import(server):
    gm, _ = interrupted(server)
    copy = gm.account.gm_of(ok(send(gm.account, "imports/", gm.get("export/").content)))
    assert copy.view()["prompt"] == gm.view()["prompt"]
    play_on(copy)


def test_another_scene_shown_meanwhile(server):
    gm, player = interrupted(server)
    first, asked = gm.view()["gm"]["shown"], player.view()["prompt"]
    gm.show({"system": "fifth", "map": [4, 4], "creatures": []})
    gm.do("show_scene", scene=first)
    assert player.view()["prompt"] == asked
    play_on(gm)


@pytest.mark.parametrize("party", [["ana", "bo"], ["bo", "ana"]])
def test_the_party_leaves_in_the_middle_of_it(server, party):
    gm, _ = interrupted(server)
    first = gm.view()["gm"]["shown"]
    road = ok(gm.post("scenes/", json={"system": "fifth", "map": [4, 4], "creatures": []}))["id"]
    gm.do("show_scene", scene=road, bring=party, at=[1, 1])
    assert (gm.view()["prompt"], gm.view(scene=first)["prompt"]) == (None, None)
    assert_bless_hangs_on_ana(gm)


def test_a_scene_saved_as_a_scenario(server):
    gm, _ = interrupted(server)
    gm.do("answer", actor="bo", accept=True)
    gm.do("end_turn", actor="foe")
    gm.do("cast", actor="bo", spell="Aid", targets=["bo"])
    gm.show(ok(gm.get(f"scenes/{gm.view()['gm']['shown']}/export/?as=scenario")))
    bo = gm.view()["creatures"]["bo"]
    assert (bo["health"], bo["counts"]["max_health"], bo["wounds"]) == (35, 35, "unhurt")
    assert_bless_hangs_on_ana(gm)


def test_the_log_speaks_of_hit_points_and_of_what_a_rest_gives_back(server):
    gm = server.campaign(system="fifth")
    barbarian = {"side": "party", "class": "Barbarian", "level": 1}
    creatures = [barbarian | {"id": id, "at": [x, 0]} for x, id in enumerate(("ana", "bo"))]
    gm.show({"system": "fifth", "map": [4, 4], "creatures": creatures})
    gm.do("gm_health", target="ana", health=2)
    for dice in ("1", "2"):
        gm.do("gm_heal", targets=["ana"], dice=dice)
    gm.do("use", actor="ana", feature="Rage")
    gm.do("gm_rest", rest="short_rest")
    log = [event["text"] for event in lines(gm)]
    said = [line for line in log if "regains" in line or "sets the" in line]
    assert said == [
        "The GM sets the Hit Points of ana to 2.",
        "ana regains 1 Hit Point.",
        "ana regains 2 Hit Points.",
        "ana regains a use of Rage.",
    ]
    assert ok(gm.get("system/"))["sheet"]["properties"]["max_health"]["title"] == "Hit Points"
