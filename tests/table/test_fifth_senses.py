"""What a fifth-edition table sends of the Invisible, the dying and the exhausted."""

ANA = {
    "id": "ana",
    "side": "party",
    "at": [0, 0],
    "character": True,
    "exhaustion": 2,
    "temp_health": 5,
}
IMP = {"id": "imp", "side": "foes", "at": [4, 0], "conditions": ["invisible"], "exhaustion": 1}


def test_the_invisible_are_sent_only_once_heard_and_details_only_to_friends(server):
    gm = server.campaign(system="fifth")
    gm.show({"system": "fifth", "map": [8, 2], "creatures": [ANA, IMP]})
    player = gm.invite_to_play("ana")
    assert list(player.view()["creatures"]) == ["ana"]
    gm.do("gm_place", target="imp", at=[1, 0])
    gm.do("gm_health", target="ana", health=0)
    seen = player.view()["creatures"]
    assert seen["ana"]["details"] == {
        "dying": "0 passed, 0 failed",
        "exhaustion": "level 2",
        "Temporary Hit Points": "5",
    }
    assert (seen["imp"]["conditions"], "details" in seen["imp"]) == (
        ["exhaustion", "invisible"],
        False,
    )
