"""The shortest whole game, for tests of what a server runs on or behind."""

DUEL = {
    "map": [8, 4],
    "creatures": [
        {"id": "ana", "side": "party", "at": [0, 1], "weapons": [{"name": "axe", "damage": "3"}]},
        {"id": "orc", "side": "foes", "at": [3, 1]},
    ],
}


def begin_duel(gm):
    """Returns the seat of the player, whose turn it is."""
    player = gm.invite("Ana")
    gm.show(DUEL)
    gm.do("assign", target="ana", seat=player.number)
    gm.do("start_combat", order=["ana", "orc"])
    return player


def fight(player_socket, gm_socket):
    """The player walks up and strikes, and the GM sees it happen."""
    for command in (
        {"type": "move", "path": [[1, 1], [2, 1]]},
        {"type": "attack", "target": "orc"},
    ):
        result = player_socket.command(command, actor="ana")
        assert result["ok"], result
    gm_socket.until(lambda view: any(event["type"] == "check" for event in gm_socket.events))
    assert gm_socket.view["creatures"]["ana"]["at"] == [2, 1]
