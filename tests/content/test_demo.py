from importlib.resources import files

import numpy as np
import pytest

import rules
from benchmarks.adventure import as_met
from tests.content.campaign import tile
from tests.content.demo import write_demo_uvtt
from tests.content.files import opened, read
from tests.support.clients import ok
from vtt.campaigns.demo import depths, shrine
from vtt.campaigns.demo.depths.cast import games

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


def test_a_hero_gets_into_the_treasury_with_no_help_from_the_gm(server):
    account = server.account()
    gm = account.gm_of(ok(account.post("demo/")))
    player = gm.invite("Ana")
    player.do("claim", target="brann")
    gm.do("end_combat")
    gm.do("gm_place", target="brann", at=[21, 13])
    player.do("move", actor="brann", path=[shrine.LATCH])
    player.do("move", actor="brann", path=[[21, 15]])
    assert player.view()["creatures"]["brann"]["at"] == [21, 15]


@pytest.mark.parametrize("page", ["guide.md", "story.md"])
def test_its_pages_break_no_sentence_since_the_journal_keeps_each_line_break(page):
    lines = files(depths).joinpath(page).read_text(encoding="utf-8").splitlines()
    assert all(line.endswith((".", "**")) for line in lines if line and line[0] != "#")


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_each_of_its_fights_is_fought_to_an_end(rank):
    (fight,) = rules.simulate(as_met(list(games().values())[rank - 1], rank), 1)
    assert fight.winner
    assert fight.rounds < 20


def test_the_demos_map_is_a_sound_universal_vtt_file(tmp_path):
    write_demo_uvtt(tmp_path / "shrine")
    made = read((tmp_path / "shrine").read_bytes())
    assert len(made.game.board.walls) == len(shrine.board().walls)
    assert made.picture.square == (80, 80)
    assert [warning.split(".")[0] for warning in made.warnings] == [
        "Imported 2 open portals as windows"
    ]
