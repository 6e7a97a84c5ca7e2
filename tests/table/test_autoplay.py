"""The table plays turns: at once for `play_turn`, and by itself for what is handed over."""

import pytest

from tests.table.scenes import BOW, seat_everyone, seq_of, texts
from vtt.table import service
from vtt.table.commands.playing_turns import PlayOn
from vtt.table.ledger import Ledger
from vtt.table.live.pacer import THE_TABLE
from vtt.table.protocol.frames import Order

CLUB = {"name": "club", "bonus": 50, "damage": "1"}
ORDER = ["ogre", "ana", "bo"]


def field(ogre_at=(5, 2), **ogre):
    """Nobody can fall, whatever is rolled. The ogre goes for Ana, who is nearer."""
    usual = {"health": 500, "weapons": [CLUB], "tactics": "plain"}
    return {
        "map": [14, 5],
        "creatures": [
            usual | {"id": "ana", "name": "Ana", "side": "party", "at": [2, 2]},
            usual | {"id": "bo", "name": "Bo", "side": "party", "at": [0, 0]},
            usual | {"id": "ogre", "name": "Ogre", "side": "foes", "at": list(ogre_at)} | ogre,
        ],
    }


def fight(gm, order=ORDER, scenario=None):
    table = seat_everyone(gm, scenario or field())
    gm.do("start_combat", order=order)
    return table


def board(seat):
    view = seat.view()
    return {key: view[key] for key in ("creatures", "turn", "round", "actions", "prompt")}


@pytest.fixture
def fleeing(account, server):
    """A coward beside Ana, who will be asked whether she strikes as it runs."""
    gm = account.campaign(opportunity_attacks="always")
    return fight(gm, scenario=field((3, 2), tactics="coward", weapons=[], max_health=2000))


def test_play_turn_plays_the_whole_turn_and_one_undo_takes_it_back(gm):
    fight(gm)
    before = board(gm)
    gm.do("play_turn", actor="ogre")
    assert gm.view()["turn"] == "ana"
    assert any(text.startswith("Ogre attacks Ana") for text in texts(gm))
    assert gm.view()["gm"]["to_undo"]["text"] == "the turn of Ogre"
    gm.do("undo")
    assert board(gm) == before


def test_a_player_is_asked_to_react_and_the_turn_goes_on_once_they_answer(fleeing):
    gm, before = fleeing.gm, board(fleeing.gm)
    gm.do("play_turn", actor="ogre")
    assert (gm.view()["turn"], gm.view()["prompt"]["actor"]) == ("ogre", "ana")
    fleeing.ana.do("answer", actor="ana", accept=True)
    after = board(gm)
    assert (after["turn"], after["prompt"]) == ("ana", None)
    gm.do("undo")
    assert board(gm) == before
    assert not any(any(row["given"]) for row in gm.get("summary/").json()["creatures"])
    gm.do("redo")
    assert board(gm) == after
    gm.do("undo")
    assert board(gm) == before


def test_taking_a_creature_back_in_mid_turn_leaves_the_rest_to_the_gm(fleeing):
    fleeing.gm.do("play_turn", actor="ogre")
    fleeing.gm.do("hand_over", targets=["ogre"], on=False)
    fleeing.ana.do("answer", actor="ana", accept=False)
    assert fleeing.gm.view()["turn"] == "ogre"


def test_the_table_answers_for_an_absent_players_hero(fleeing):
    fleeing.gm.do("hand_over", targets=["ana"])
    fleeing.gm.do("play_turn", actor="ogre")
    assert fleeing.gm.view()["turn"] == "ana"
    assert any("Ana takes an opportunity attack" in text for text in texts(fleeing.bo))


def test_the_why_is_told_to_nobody_else(gm):
    table = fight(gm)
    question = {"query": {"type": "plan", "actor": "ogre"}}
    why = gm.post("queries/", json=question).json()["plan"]["why"]
    assert table.ana.post("queries/", json=question).json()["code"] == "forbidden"
    gm.do("hand_over", sides=["foes"])
    gm.do("play_turn", actor="ogre")
    assert why in texts(gm)
    for guest in (table.ana, table.fan):
        assert why not in texts(guest)
        assert guest.view()["autoplay"]["creatures"] == guest.view()["autoplay"]["sides"] == []
    hint = table.ana.post("queries/", json={"query": {"type": "plan", "actor": "ana"}}).json()
    assert hint["plan"]["why"].startswith("Ana ")


def test_a_player_hands_over_only_their_own(gm):
    table = fight(gm)
    refused = [
        table.ana.command("hand_over", targets=["bo"]),
        table.ana.command("hand_over", targets=["nobody"]),
        table.ana.command("hand_over", sides=["foes"]),
        table.ana.command("set_autoplay", paused=True),
    ]
    assert {each["code"] for each in refused} == {"forbidden"}
    table.ana.do("hand_over", targets=["ana"])
    assert table.bo.view()["autoplay"]["creatures"] == ["ana"]


def test_a_side_plays_by_itself_until_undo_pauses_it(gm):
    table = fight(gm)
    gm.do("set_autoplay", pace="quick")
    gm.do("hand_over", sides=["foes"])
    with table.ana.connect() as socket:
        socket.until(lambda view: view["turn"] == "ana")
        gm.do("undo")
        assert (gm.view()["turn"], gm.view()["autoplay"]["paused"]) == ("ogre", True)
        socket.until(lambda view: view["turn"] == "ogre")
        gm.do("set_autoplay", paused=False)
        socket.until(lambda view: view["turn"] == "ana")


def test_a_fifth_edition_monster_plays_its_turn(account, server):
    gm = account.campaign(system="fifth")
    creatures = [
        {"id": "ogre", "monster": "Ogre", "side": "foes", "at": [6, 2]},
        {"id": "giant", "monster": "Hill Giant", "side": "party", "at": [1, 1]},
    ]
    gm.show({"system": "fifth", "map": [14, 6], "creatures": creatures})
    gm.do("start_combat", order=["ogre", "giant"])
    before = board(gm)
    gm.do("play_turn", actor="ogre")
    assert gm.view()["turn"] == "giant"
    gm.do("undo")
    assert board(gm) == before


def test_a_free_table_has_nobody_to_hand_over(account, server):
    gm = account.campaign(system="free")
    assert gm.view()["autoplay"] is None
    assert gm.command("set_autoplay", no_gm=True)["code"] == "bad_command"


def play_on(ledger, id, as_of=None):
    order = Order(id=id, command={"type": "play_on"}, as_of=as_of)
    return ledger.submit(THE_TABLE, order, PlayOn())


def test_two_processes_play_a_turn_once_and_need_nothing_but_the_log(seat):
    service.perform(seat, {"type": "start_combat", "order": ORDER})
    seq = service.perform(seat, {"type": "hand_over", "sides": ["foes", "party"]}).seq
    one, other = Ledger(seat.campaign_id), Ledger(seat.campaign_id)
    assert play_on(one, "same", seq).seq == play_on(other, "same", seq).seq == seq + 1
    assert play_on(other, "late", seq - 1).code == "stale"
    assert other.present().table.scene().game.combat.turn == "ana"


def test_with_no_gm_the_table_begins_a_fight_on_sight_and_ends_it(seat):
    ledger = Ledger(seat.campaign_id)
    service.perform(seat, {"type": "set_autoplay", "no_gm": True})
    assert play_on(ledger, "unseen").code == "stale"
    service.perform(seat, {"type": "gm_door", "door": "gate", "state": "open"})
    assert play_on(ledger, "seen").ok
    assert set(ledger.present().table.scene().game.combat.order) == set(ORDER)
    service.perform(seat, {"type": "remove_creature", "target": "ogre"})
    assert play_on(ledger, "won").ok
    assert ledger.present().table.scene().game.combat is None
    assert ledger.present().happenings[-1].text == "The heroes have won."


def test_a_gm_who_sits_down_to_play_gets_a_players_fog(gm):
    gm.show(field(weapons=[BOW], hidden=True))
    number = gm.post("without-gm/").json()["seat"]
    assert gm.post("without-gm/").json()["seat"] == number
    view = gm.get("view/", params={"play": 1}).json()["view"]
    assert (view["side"], view["gm"], view["autoplay"]["no_gm"]) == ("party", None, True)
    assert {key: one["owner"] for key, one in view["creatures"].items()} == dict.fromkeys(
        ("ana", "bo"), number
    )
    assert "ogre" in gm.view()["creatures"]


def test_a_far_target_is_previewed_with_the_way_to_it(gm):
    fight(gm, scenario=field((7, 2)))
    before = seq_of(gm)

    def ask(target):
        attack = {"type": "attack", "weapon": "club", "target": target}
        query = {"type": "command", "actor": "ogre", "command": attack, "approach": "walk"}
        return gm.post("queries/", json={"query": query}).json()["preview"]

    near = ask("ana")
    assert (near["route"]["feet"], near["route"]["path"][-1][0]) == (20, 3)
    assert near["attack"]["target"] == "ana"
    assert seq_of(gm) == before
    gm.do("gm_place", target="ogre", at=[13, 2])
    assert ask("ana")["refusal"]["code"] == "too_far"


def test_like_monsters_share_an_initiative(gm):
    scenario = field()
    ogre = scenario["creatures"][-1]
    scenario["creatures"] += [
        ogre | {"id": "twin", "name": "Ogre 2", "at": [9, 1]},
        ogre | {"id": "chief", "name": "Chief", "at": [9, 3], "health": 9},
    ]
    gm.show(scenario)
    gm.do("start_combat", alike_together=True, initiative={"ogre": 99, "ana": 98})
    got = {key for key, one in gm.view()["creatures"].items() if one["initiative"] > 90}
    assert got == {"ogre", "twin", "ana"}
