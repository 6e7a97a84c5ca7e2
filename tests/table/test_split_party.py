"""Ana is sent down to a crypt, while Bo stays in the scene that is shown."""

import pytest

from tests.support.clients import ok
from tests.support.sockets import new_id
from tests.table.crypt import BELOW, CRYPT, HALL, size, within
from tests.table.scenes import seq_of, texts

LINE = {"shape": "freehand", "points": [[0, 0], [1, 1]]}


def fight(table, scene, *order):
    initiative = {name: 20 - place for place, name in enumerate(order)}
    return within(table.gm, scene, "start_combat", order=order, initiative=initiative)


def send(table, *targets):
    return table.gm.do("send_to_scene", targets=targets, scene=table.crypt, at=[1, 1])["seq"]


@pytest.fixture
def whole(table):
    table.crypt = ok(table.gm.post("scenes/", json=CRYPT))["id"]
    return table


@pytest.fixture
def split(whole):
    whole.sent = send(whole, "ana")
    return whole


def test_a_player_follows_their_creature_and_nobody_else_does(whole):
    whole.gm.do("gm_health", target="ana", health=11)
    with whole.ana.connect() as ana, whole.bo.connect() as bo:
        key = ana.view["scene"]["key"]
        send(whole, "ana")
        assert ana.command("move", actor="ana", path=[[2, 1]])["ok"]
        assert ana.view == whole.ana.view()
        assert ana.view["scene"]["key"] not in (key, whole.crypt)
        assert sorted(ana.view["creatures"]) == ["ana", "ghoul"]
        assert ana.view["creatures"]["ana"]["health"] == 11
        assert bo.command("chat", text="Ana?")["ok"]
        assert ana.command("roll", dice="1d1")["ok"]
        assert bo.until(lambda _: len(bo.events) == 3) == whole.bo.view()
        assert [event["text"] for event in bo.events] == [
            "Ana leaves.",
            "Ana?",
            "Ann rolls 1d1: 1.",
        ]
        assert [event["text"] for event in ana.events] == texts(whole.ana)[-len(ana.events) :]
        assert "Ana?" in texts(whole.ana)
    assert (size(whole.bo), size(whole.fan), size(whole.gm)) == (HALL, HALL, HALL)
    assert whole.gm.view()["gm"]["shown"] == whole.scene
    assert texts(whole.gm)[-4:-2] == ["Ana goes to “Crypt”.", "Ana moves 5 ft."]


def test_previews_drawings_and_pings_stay_in_their_scene(split):
    question = {"query": {"type": "turn", "actor": "ana"}}
    assert ok(split.ana.post("queries/", json=question))["ok"]
    split.ana.do("draw", id="x", drawing=LINE)
    assert (len(split.ana.view()["marks"]), len(split.bo.view()["marks"])) == (1, 0)
    with split.ana.connect() as ana, split.bo.connect() as bo:
        for socket, at in ((ana, [1, 1]), (bo, [2, 2]), (ana, [3, 3])):
            socket.send({"type": "point", "at": at})
            assert socket.next("pointed")["at"] == at
    assert split.bo.get("view/", params={"scene": split.crypt}).status_code == 404


def test_two_fights_run_at_once_each_with_its_timer_and_its_past(split):
    split.gm.do("set_table", turn_seconds=60)
    fight(split, split.scene, "bo", "ogre")
    hall_ends = split.bo.view()["turn_ends"]
    began = fight(split, split.crypt, "ana", "ghoul")
    assert (split.ana.view()["turn"], split.bo.view()["turn"]) == ("ana", "bo")
    assert split.ana.view()["turn_ends"] > hall_ends
    split.ana.do("move", actor="ana", path=[[2, 1]])
    split.ana.do("end_turn", actor="ana")
    assert split.bo.view()["turn_ends"] == hall_ends
    groups = split.gm.view()["gm"]["groups"]
    assert [(one["heroes"], one["awaited"]) for one in groups] == [
        ({"bo": "Bo"}, None),
        ({"ana": "Ana"}, "turn"),
    ]
    within(split.gm, split.scene, "end_combat")
    summary = ok(split.ana.get("summary/"))
    assert (summary["first"], summary["finished"]) == (began, False)
    assert [mark["text"] for mark in ok(split.ana.get("timeline/"))["marks"]] == [
        "Combat begins.",
        "Round 1.",
        "Ana’s turn.",
        "Ghoul’s turn.",
    ]
    assert "Ana" not in split.bo.get("timeline/").text
    assert (size(split.ana, seq=split.sent - 1), size(split.ana, seq=split.sent)) == (HALL, BELOW)


def test_the_fight_that_is_left_goes_on_and_keeps_a_place(whole):
    fight(whole, whole.scene, "ana", "bo", "ogre")
    send(whole, "ana")
    assert whole.bo.view()["turn"] == "bo"
    assert "Bo’s turn." in texts(whole.bo)
    assert "Bo’s turn." not in texts(whole.ana)
    within(whole.gm, whole.crypt, "send_to_scene", targets=["ana"], scene=whole.scene)
    assert whole.ana.view() == whole.bo.view()
    assert whole.ana.view()["order"] == ["ana", "bo"]
    assert whole.gm.view()["gm"]["groups"] == []


def test_a_question_does_not_wait_for_somebody_who_has_gone(whole):
    whole.gm.do("gm_place", target="ogre", at=[4, 2])
    fight(whole, whole.scene, "ogre", "ana", "bo")
    whole.gm.do("push", actor="ogre", target="ana")
    assert whole.gm.view()["prompt"]["actor"] == "ana"
    send(whole, "ana")
    assert whole.gm.view()["prompt"] is None
    whole.gm.do("end_turn", actor="ogre")
    assert whole.bo.view()["turn"] == "bo"


def test_each_scene_has_its_own_move_to_take_back(split):
    split.ana.do("move", actor="ana", path=[[2, 1]])
    split.bo.do("move", actor="bo", path=[[2, 1]])
    split.ana.do("take_back", actor="ana")
    assert split.ana.view()["creatures"]["ana"]["at"] == [1, 1]
    assert split.bo.view()["take_back"] == "bo"
    assert texts(split.ana)[-1] == "Ann takes back a move."
    assert texts(split.bo)[-1] == "Bo moves 5 ft."


def test_undo_is_told_only_where_it_shows_and_takes_back_the_crypt(split):
    moved = split.ana.do("move", actor="ana", path=[[2, 1]])["seq"]
    heard = texts(split.bo)
    split.gm.do("undo")
    assert texts(split.ana)[-1] == "The GM takes back “Ana moves 5 ft”."
    assert texts(split.bo) == heard
    assert split.gm.view()["gm"]["to_undo"]["text"] == "“Ana goes to “Crypt””"
    split.gm.do("undo")
    assert split.ana.view() == split.bo.view()
    assert size(split.ana, seq=moved) == HALL
    assert "Ghoul" not in split.ana.get("replay/?after=0").text
    split.gm.do("redo")
    assert (size(split.ana), size(split.ana, seq=moved), size(split.bo)) == (BELOW, BELOW, HALL)


def test_a_player_with_creatures_in_two_scenes_turns_between_them(split):
    assert split.ana.command("turn_to")["code"] == "forbidden"
    assert split.bo.command("turn_to", target="ana")["code"] == "forbidden"
    split.gm.do("assign", target="ogre", seat=split.ana.number)
    fight(split, split.scene, "ogre", "bo")
    assert split.ana.view()["elsewhere"] == [
        {"target": "ogre", "names": ["Grukk"], "awaited": "turn"}
    ]
    below = seq_of(split.ana)
    for _ in range(2):
        split.ana.do("turn_to", target="ogre")
    assert (size(split.ana), split.ana.view()["side"]) == (HALL, "foes")
    late = {"id": new_id(), "command": {"type": "dodge", "actor": "ogre"}, "as_of": below}
    assert ok(split.ana.post("commands/", json=late))["code"] == "stale"
    assert split.ana.command("dodge", actor="ana")["code"] == "forbidden"
    split.gm.do("undo")
    assert (size(split.ana), split.ana.view()["round"]) == (HALL, None)
    split.ana.do("turn_to", target="ana")
    assert (size(split.ana), split.ana.view()["side"]) == (BELOW, "party")


def test_a_late_joiner_has_the_scene_shown_until_given_a_creature_below(split):
    split.ana.do("move", actor="ana", path=[[2, 1]])
    late = split.gm.invite("Late")
    assert (late.view(), texts(late)) == (split.bo.view(), texts(split.bo))
    split.gm.do("assign", target="ana", seat=late.number)
    assert (size(late), size(split.ana)) == (BELOW, HALL)
    assert "Ana moves 5 ft." not in texts(late)


def test_a_creature_given_out_in_private_opens_nothing_when_another_player_comes(whole):
    whole.gm.do("assign", target="ghoul", seat=whole.bo.number)
    send(whole, "ana")
    assert (size(whole.bo), whole.bo.view()["elsewhere"]) == (HALL, [])
    send(whole, "ghoul")
    assert size(whole.bo) == BELOW


@pytest.mark.parametrize("ending", ["show", "bring", "delete", "remove", "give_back"])
def test_nobody_is_stranded(split, ending):
    split.gm.do("set_spectating", scene=split.crypt)
    inn = ok(split.gm.post("scenes/", json={"map": [5, 5], "creatures": []}))["id"]
    {
        "show": lambda: split.gm.do("show_scene", scene=split.crypt),
        "bring": lambda: split.gm.do("show_scene", scene=inn, bring=["ana", "bo"]),
        "delete": lambda: split.gm.do("delete_scene", scene=split.crypt),
        "remove": lambda: within(split.gm, split.crypt, "remove_creature", target="ana"),
        "give_back": lambda: split.ana.do("give_back", actor="ana"),
    }[ending]()
    assert split.ana.view() == split.bo.view() == split.fan.view()
    assert texts(split.ana).count("The scene changes.") == 2
    if ending == "bring":
        assert sorted(split.ana.view()["creatures"]) == ["ana", "bo"]
    split.gm.do("undo")
    assert (size(split.ana), size(split.bo)) == (BELOW, HALL)


def test_a_dead_heros_player_may_go_back_to_the_scene_shown(split):
    within(split.gm, split.crypt, "gm_condition", target="ana", condition="dead", on=True)
    assert split.ana.view()["elsewhere"] == [{"target": None, "names": [], "awaited": None}]
    split.ana.do("turn_to")
    assert size(split.ana) == HALL


def test_spectators_follow_the_scene_chosen_at_their_delay(split):
    assert split.gm.command("set_spectating", scene="nowhere")["code"] == "invalid_target"
    with split.fan.connect() as fan:
        split.gm.do("set_spectating", scene=split.crypt, delay=1)
        split.bo.do("move", actor="bo", path=[[2, 1]])
        split.ana.do("move", actor="ana", path=[[2, 1]])
        fan.until(lambda view: view["creatures"].get("ana", {}).get("at") == [2, 1])
        assert [event["text"] for event in fan.events] == ["The scene changes.", "Ana moves 5 ft."]
        assert fan.view == split.fan.view()
    split.gm.do("set_spectating", scene=None, delay=1800)
    assert size(split.fan) == BELOW
    assert split.crypt not in split.fan.get("view/").text


def test_a_dropped_line_comes_back_to_the_same_scene_in_a_fresh_process(
    split, server, start_server
):
    split.ana.do("move", actor="ana", path=[[2, 1]])
    with split.ana.through(start_server(data=server.data)).connect() as ana:
        assert ana.view == split.ana.view()


def test_a_second_click_does_no_harm_and_bad_input_is_named(split):
    before = split.ana.view()
    send(split, "ana")
    assert split.ana.view() == before
    for keys, code in (
        ({"targets": ["nobody"], "scene": split.crypt}, "invalid_target"),
        ({"targets": ["bo"], "scene": "nowhere"}, "no_scene"),
        ({"targets": ["bo"], "scene": split.crypt, "at": [50, 50]}, "blocked"),
    ):
        assert split.gm.command("send_to_scene", **keys)["code"] == code
    assert (
        split.bo.command("send_to_scene", targets=["bo"], scene=split.crypt)["code"] == "forbidden"
    )
    assert size(split.bo) == HALL


def test_an_export_keeps_the_split(split):
    split.ana.do("move", actor="ana", path=[[2, 1]])
    account, archive = split.gm.account, split.gm.get("export/").content
    imported = account.gm_of(ok(account.post("imports/", files={"file": ("a.zip", archive)})))
    assert imported.view()["gm"]["groups"] == split.gm.view()["gm"]["groups"] != []
