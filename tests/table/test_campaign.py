"""Scenes, seats' creatures and settings."""

from tests.support.clients import ok
from tests.table.scenes import texts, two_rooms

CAVE = {"name": "Cave", "map": [8, 8], "creatures": [{"id": "bat", "side": "foes", "at": [7, 7]}]}


def test_a_scene_is_prepared_in_private(table):
    before = table.ana.view(), texts(table.ana)
    cave = ok(table.gm.post("scenes/", json=CAVE))["id"]
    order = {"id": "x", "scene": cave, "command": {"type": "start_combat"}}
    assert ok(table.gm.post("commands/", json=order))["ok"]
    assert table.gm.view(scene=cave)["round"] == 1
    assert (table.ana.view(), texts(table.ana)) == before
    assert table.ana.get("view/", params={"scene": cave}).status_code == 404


def test_a_scene_that_is_not_there_is_not_found_except_in_its_own_time(table):
    last = table.gm.do("delete_scene", scene=table.scene)["seq"] - 1
    for route in ("view/", "log/", "timeline/", "replay/"):
        for scene in ("unknown", table.scene):
            assert table.gm.get(route, params={"scene": scene}).status_code == 404
    assert "ogre" in table.gm.view(scene=table.scene, seq=last)["creatures"]


def test_the_party_is_brought_across_with_its_health_conditions_and_players(table):
    cave = ok(table.gm.post("scenes/", json=CAVE))["id"]
    table.gm.do("gm_health", target="ana", health=7)
    table.gm.do("gm_condition", target="ana", condition="prone", on=True)
    table.gm.do("show_scene", scene=cave, bring=["ana", "bo"], at=[1, 1])
    ana, bo = (table.ana.view()["creatures"][name] for name in ("ana", "bo"))
    assert (ana["health"], ana["conditions"], ana["owner"]) == (7, ["prone"], table.ana.number)
    assert ana["at"] == [1, 1] != bo["at"]
    assert set(table.gm.view(scene=table.scene)["creatures"]) == {"ogre"}


def test_a_deleted_scene_comes_back_with_the_options_of_the_day(table):
    table.gm.do("delete_scene", scene=table.scene)
    assert table.ana.view()["scene"] is None
    table.gm.do("set_options", options={"actions_per_turn": 3})
    table.gm.do("restore_scene", scene=table.scene)
    table.gm.do("show_scene", scene=table.scene)
    table.gm.do("start_combat", order=["ana", "bo"])
    assert table.ana.view()["actions"] == 3


def test_bad_options_are_refused_with_the_field(table):
    refusal = table.gm.command("set_options", options={"diagonals": "knight"})
    assert refusal["code"] == "bad_command"
    assert "diagonals" in refusal["message"]


def test_a_player_claims_only_a_free_hero(gm):
    gm.show(two_rooms())
    first, second = gm.invite("First"), gm.invite("Second")
    first.do("claim", target="ana")
    assert second.command("claim", target="ana")["message"] == "First already plays Ana."
    unseen, invented = (second.command("claim", target=name) for name in ("ogre", "nobody"))
    assert (unseen["code"], unseen["message"]) == (invented["code"], invented["message"])
    ok(gm.delete(f"seats/{first.number}/"))
    second.do("claim", target="ana")


def test_a_spectator_cannot_be_given_a_creature(table):
    assert table.gm.command("assign", target="ana", seat=table.fan.number)["ok"] is False


def test_a_player_edits_their_sheet_only_when_allowed(table):
    sheet = table.ana.view()["creatures"]["ana"]["sheet"] | {"speed": 40}
    assert table.ana.command("edit_sheet", actor="ana", sheet=sheet)["code"] == "forbidden"
    table.gm.do("set_table", players_edit_sheets=True)
    table.ana.do("edit_sheet", actor="ana", sheet=sheet)
    table.ana.do("set_habits", actor="ana", reactions="never")
    assert table.gm.view()["creatures"]["ana"]["sheet"] == sheet | {"reactions": "never"}


def test_the_timer_is_wound_for_each_turn_and_not_shown_for_an_unseen_one(table):
    table.gm.do("set_table", turn_seconds=60)
    table.gm.do("start_combat", order=["ana", "ogre", "bo"])
    first = table.ana.view()["turn_ends"]
    table.ana.do("dodge", actor="ana")
    assert table.ana.view()["turn_ends"] == first
    table.ana.do("end_turn", actor="ana")
    assert table.ana.view()["turn_ends"] is None
    assert table.gm.view()["turn_ends"] > first


def test_the_dying_are_brought_across_no_further_from_death(table):
    table.gm.do("gm_health", target="ana", health=0)
    at_first = table.gm.view()["creatures"]["ana"]["death_turns"]
    table.gm.do("start_combat", order=["bo", "ana"])
    table.gm.do("end_turn", actor="bo")
    table.gm.do("end_turn", actor="bo")
    left = table.gm.view()["creatures"]["ana"]["death_turns"]
    table.gm.do("show_scene", scene=ok(table.gm.post("scenes/", json=CAVE))["id"], bring=["ana"])
    assert table.gm.view()["creatures"]["ana"]["death_turns"] == left < at_first


def test_a_traveller_arrives_beside_its_own_side_and_replaces_no_stranger(table):
    stranger = {"id": "ogre", "name": "Hermit", "side": "party", "at": [0, 0]}
    cave = ok(table.gm.post("scenes/", json=CAVE | {"creatures": [*CAVE["creatures"], stranger]}))
    table.gm.do("show_scene", scene=cave["id"], bring=["ogre"])
    places = {each["name"]: each["at"] for each in table.gm.view()["creatures"].values()}
    assert places["Hermit"] == [0, 0]
    assert min(places["Grukk"]) == 6


def test_a_creature_is_assigned_before_its_scene_is_shown(gm):
    player = gm.invite("Pat")
    cave = ok(gm.post("scenes/", json=CAVE))["id"]
    gm.do("assign", target="bat", seat=player.number)
    assert player.view()["creatures"] == {}
    assert gm.command("assign", target="nobody", seat=player.number)["ok"] is False
    gm.do("show_scene", scene=cave)
    player.do("move", actor="bat", path=[[6, 6]])


def test_assign_means_the_scene_shown_where_two_hold_the_id(table):
    later = ok(table.gm.post("scenes/", json=two_rooms()))["id"]
    table.gm.do("assign", target="bo", seat=table.ana.number)
    assert table.gm.view()["creatures"]["bo"]["owner"] == table.ana.number
    assert "owner" not in table.gm.view(scene=later)["creatures"]["bo"]


def test_a_monster_that_is_taken_back_takes_its_sides_sight_with_it(table):
    guest = table.gm.invite_to_play("ogre", "Guest")
    with guest.connect() as socket:
        table.gm.do("assign", target="ogre", seat=None)
        socket.next("update")
        assert socket.view == guest.view() == table.ana.view()
    table.gm.do("undo")
    assert guest.view()["side"] == "foes"


def test_a_player_who_is_lent_one_monster_cannot_claim_the_rest(table):
    guest = table.gm.invite("Guest")
    table.gm.do("place", id="dragon", sheet={"name": "Dragon"}, side="foes", at=[10, 0])
    table.gm.do("assign", target="ogre", seat=guest.number)
    assert guest.command("claim", target="dragon")["code"] == "forbidden"
    table.gm.do("remove_creature", target="ogre")
    assert guest.command("claim", target="dragon")["code"] == "forbidden"


def test_the_tables_commands_work_without_the_rules_commands_that_they_are_made_of(table):
    unused = ["set_owner", "reset_fog", "add_creature", "remove_creature"]
    table.gm.do("set_options", options={"disabled": unused})
    table.gm.do("assign", target="bo", seat=table.ana.number)
    table.gm.do("duplicate_scene", scene=table.scene, id="copy")
    table.gm.do("show_scene", scene="copy", bring=["ana"])
    assert table.gm.command("reset_fog")["code"] == "bad_command"
