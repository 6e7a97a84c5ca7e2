import numpy as np
import pytest
from PIL import Image

from tests.content.campaign import tile
from tests.content.files import noise, opened, plain, portal, saved, send, uvtt
from tests.support.clients import ok

HERO = {"id": "ana", "side": "party", "at": [1, 1]}
TWO_ROOMS = {"map": [8, 4], "walls": [{"from": [4, 0], "to": [4, 4]}], "creatures": [HERO]}


def kept(server, gm):
    return list((server.data / "campaigns" / gm.campaign_id).rglob("source"))


def test_a_scenario_becomes_a_scene_outside_combat_and_leaves_as_it_came(gm):
    played = TWO_ROOMS | {"name": "Cellar", "dice": [20], "commands": [{"type": "nonsense"}]}
    made = ok(gm.post("scenes/", json=played))
    assert (made["name"], made["size"], made["warnings"]) == ("Cellar", [8, 4], [])
    gm.do("show_scene", scene=made["id"])
    view = gm.view()
    assert (view["round"], view["creatures"]["ana"]["at"]) == (None, [1, 1])
    assert opened(gm.get(f"scenes/{made['id']}/thumbnail/").content).size == (480, 240)

    left = gm.get(f"scenes/{made['id']}/export/?as=scenario")
    assert left.headers["Content-Disposition"] == 'attachment; filename="cellar.json"'
    gm.do("show_scene", scene=ok(send(gm, "scenes/", left.content))["id"])
    again = gm.view()
    assert (again["creatures"], again["walls"]) == (view["creatures"], view["walls"])


@pytest.mark.slow
def test_a_map_without_its_picture_is_given_one_and_exported(gm):
    walls = uvtt([(4, 0), (4, 3)], size=(8, 4), portals=[portal((4, 3), (4, 4))])
    made = ok(send(gm, "scenes/", walls, "old_crypt.dd2vtt"))
    assert made["name"] == "old crypt"
    assert made["summary"].items() >= {"walls": 1, "doors": 1, "needs_picture": True}.items()

    assert ok(send(gm, f"scenes/{made['id']}/picture/", plain((400, 200))))["warnings"] == []
    gm.do("show_scene", scene=made["id"])
    assert gm.view()["scene"]["picture"]["square"] == [50, 50]
    left = gm.get(f"scenes/{made['id']}/export/?as=uvtt").json()
    assert left["resolution"]["pixels_per_grid"] == 50
    assert len(left["portals"]) == 1


def test_a_refused_file_changes_nothing(server, gm):
    before = ok(gm.get("view/"))
    for answer, status, words in (
        (send(gm, "scenes/", plain((300, 300))[:200]), 400, "damaged"),
        (gm.post("scenes/", json={"map": [301, 5], "creatures": []}), 400, "300"),
        (gm.post("scenes/", json=TWO_ROOMS | {"name": "n" * 81}), 400, "80 characters"),
        (gm.post("scenes/", files={"other": b"x"}), 400, "`file`"),
        (send(gm, "scenes/nowhere/picture/", b"x"), 404, ""),
    ):
        assert (answer.status_code, words in answer.json()["message"]) == (status, True)
    assert ok(gm.get("view/")) == before
    assert kept(server, gm) == []


def test_a_player_gets_the_same_answer_whatever_the_unexplored_room_holds(gm):
    scene = gm.show(TWO_ROOMS)
    ana = gm.invite_to_play("ana", "Ana")
    picture, answers = noise((256, 128)), []
    for colour in ("red", "blue"):
        picture.paste(colour, (140, 0, 256, 128))
        ok(send(gm, f"scenes/{scene}/picture/", saved(picture)))
        answer = ana.get("tiles/0/0/0/")
        answer.headers.pop("Date", None)
        answers.append((answer.content, dict(answer.headers), tile(gm)))

    assert answers[0][:2] == answers[1][:2]
    assert answers[0][2] != answers[1][2]
    pixels = np.asarray(opened(answers[0][0]))
    assert pixels[:, :128].mean() > 100
    assert pixels[:, 160:].max() <= 2
    assert (
        ana.get("tiles/0/0/0/", headers={"If-None-Match": answer.headers["ETag"]}).status_code
        == 304
    )
    for route in ("tiles/0/0/0/?side=foes", "tiles/1/0/0/", f"scenes/{scene}/thumbnail/"):
        assert ana.get(route).status_code == 404


def test_a_portrait_is_seen_only_with_its_creature(gm):
    gm.show(TWO_ROOMS)
    ana = gm.invite("Ana")
    made = ok(send(gm, "uploads/", plain((900, 700)), crop="100,0,700,700"))
    route = f"uploads/{made['id']}/"
    sheet = {"name": "Ogre", "portrait": f"upload:{made['id']}"}
    gm.do("place", id="ogre", sheet=sheet, side="foes", at=[6, 1])
    assert opened(gm.get(route).content).size == (512, 512)
    unseen, missing = ana.get(route), ana.get(f"uploads/{'0' * 24}/")
    assert (unseen.status_code, unseen.content) == (404, missing.content)

    gm.do("gm_place", target="ogre", at=[2, 1])
    assert ana.get(route).content == gm.get(route).content
    assert send(ana, "uploads/", plain((9, 9))).status_code == 403


@pytest.mark.slow
def test_a_cut_that_a_crash_interrupted_is_taken_up_again(start_server):
    server = start_server()
    gm = server.campaign()
    made = ok(send(gm, "scenes/", saved(Image.new("L", (3000, 2000), 200)), "field [30x20].png"))
    gm.do("show_scene", scene=made["id"])
    whole = tile(gm, "4/0/0")
    server.kill()
    (source,) = kept(server, gm)
    source.with_name("tiles-1.cache").rename(source.with_name("unfinished.cache"))
    server.start()

    waiting = gm.get("tiles/4/0/0/")
    assert (waiting.status_code, waiting.headers["Retry-After"]) == (202, "1")
    assert tile(gm, "4/0/0") == whole
