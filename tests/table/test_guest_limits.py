"""What keeps a guest from filling the disk or spoiling the table."""

from tests.support.clients import ok
from vtt.table.commands import marks

ROOM = {"map": [10, 10], "creatures": [{"id": "ana", "side": "party", "at": [1, 1]}]}


def scribble(points):
    return {"shape": "freehand", "points": [[n % 10, n % 7] for n in range(points)]}


def test_a_spectator_cannot_store_much_and_others_still_talk(gm):
    fan, other = gm.invite("Fan", "spectator"), gm.invite("Other", "spectator")
    results = [fan.command("chat", text="x" * 4000) for _ in range(16)]
    assert all(each["ok"] for each in results[:12])
    assert results[-1]["code"] == "rate_limited"
    assert "100 KB for a spectator" in results[-1]["message"]
    assert other.command("chat", text="x" * 4000)["ok"]


def test_one_address_takes_a_hundred_seats_a_day_but_the_gm_any(server, gm):
    stranger, route = server.client(), f"/api/v1/invites/{gm.invites['spectator']}/join/"
    answers = [stranger.post(route, json={"name": "Fan"}) for _ in range(101)]
    assert [each.status_code for each in answers] == [201] * 100 + [429]
    assert "100 seats" in answers[-1].json()["message"]
    assert gm.invite("Ana").number == 102


def test_drawings_are_limited_in_points_for_each_player_and_for_all(gm):
    gm.show(ROOM)

    def drawn_by(name):
        player = gm.invite(name)
        tries = (player.command("draw", id=str(n), drawing=scribble(2000)) for n in range(11))
        return 2000 * sum(each["ok"] for each in tries)

    assert [drawn_by(name) for name in ("Ana", "Bo", "Cy")] == [
        marks.POINTS_A_PLAYER,
        marks.POINTS_A_PLAYER,
        marks.POINTS_A_SCENE - 2 * marks.POINTS_A_PLAYER,
    ]
    gm.do("draw", id="own", drawing=scribble(2000))


def test_a_muted_seat_plays_in_silence_whatever_is_undone(gm):
    gm.show(ROOM)
    ana = gm.invite_to_play("ana", "Ana")
    gm.do("mute", seat=ana.number)
    ana.do("move", actor="ana", path=[[2, 1]])
    gm.do("undo")
    gm.do("undo")
    assert gm.view()["gm"]["muted"] == [ana.number]
    assert ana.command("chat", text="Hello")["code"] == "muted"
    assert ana.command("roll", dice="d20")["code"] == "muted"
    assert ana.command("draw", id="a", drawing=scribble(2))["code"] == "muted"
    assert ana.command("mute", seat=ana.number, on=False)["code"] == "forbidden"
    gm.do("mute", seat=ana.number, on=False)
    ana.do("chat", text="Hello")


def test_a_spectator_can_be_muted(gm):
    fan = gm.invite("Fan", "spectator")
    gm.do("mute", seat=fan.number)
    assert fan.command("chat", text="Boo")["code"] == "muted"
    assert gm.command("mute", seat=99)["code"] == "invalid_target"


def test_a_muted_seat_s_pings_reach_nobody(gm):
    gm.show(ROOM)
    ana, bo = gm.invite("Ana"), gm.invite("Bo")
    gm.do("mute", seat=ana.number)
    with gm.connect() as watching, ana.connect() as muted, bo.connect() as heard:
        for socket in (muted, heard):
            socket.send({"type": "point", "at": [1, 1]})
            socket.send({"type": "heartbeat"})
            socket.next("heartbeat")
        assert watching.next("pointed")["name"] == "Bo"


def test_a_seats_drawings_are_cleared_from_every_scene_and_leave_with_it(gm):
    ana, bo, scenes = gm.invite("Ana"), gm.invite("Bo"), []
    for _ in range(2):
        scenes.append(gm.show(ROOM))
        for player in (ana, bo):
            player.do("draw", id="a", drawing=scribble(2))

    def drawn():
        return [sorted(gm.view(scene=scene)["marks"]) for scene in scenes]

    gm.do("clear_drawings", seat=ana.number)
    assert drawn() == [["3-a"], ["3-a"]]
    gm.do("undo")
    assert gm.delete(f"seats/{bo.number}/").status_code == 204
    assert drawn() == [["2-a"], ["2-a"]]
    assert len(ok(gm.get("seats/"))["seats"]) == 2
