import numpy as np
import pytest

from tests.content.campaign import tile
from tests.content.demo import write_demo_uvtt
from tests.content.files import opened, read
from tests.support.clients import ok
from vtt.campaigns.demo import shrine

pytestmark = pytest.mark.slow


def test_the_demos_first_three_turns_are_a_move_a_charge_and_an_overwatch(server):
    account = server.account()
    gm = account.gm_of(ok(account.post("demo/")))
    player = gm.invite("Ana")
    view = player.view()
    assert (view["turn"], view["settings"]["tutorial"]) == ("brann", True)
    assert {"goblin", "raider"} <= view["creatures"].keys()
    assert "lodger" not in view["creatures"]
    assert "lodger" in gm.view()["creatures"].keys() - gm.view()["order"]
    assert np.asarray(opened(tile(player, "1/2/1"))).mean() > 60
    for hero in ("brann", "kessa", "ilya"):
        player.do("claim", target=hero)

    player.do("move", actor="brann", path=[[x, 9] for x in range(9, 13)])
    player.do("end_turn", actor="brann")
    player.do("charge", actor="kessa", waypoints=[[13, 11]], target="goblin")
    player.do("end_turn", actor="kessa")
    trigger, response = {"on": "moves_within", "feet": 30}, {"type": "attack"}
    player.do("overwatch", actor="ilya", trigger=trigger, response=response)
    player.do("end_turn", actor="ilya")
    gm.do("move", actor="raider", path=[[x, 9] for x in range(20, 15, -1)])
    assert "overwatch" not in player.view()["creatures"]["ilya"]["conditions"]


def test_the_demos_map_is_a_sound_universal_vtt_file(tmp_path):
    write_demo_uvtt(tmp_path / "shrine")
    made = read((tmp_path / "shrine").read_bytes())
    assert len(made.game.board.walls) == len(shrine.board().walls)
    assert made.picture.square == (80, 80)
    assert [warning.split(".")[0] for warning in made.warnings] == [
        "Imported 2 open portals as windows"
    ]
