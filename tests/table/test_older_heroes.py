"""Heroes that players owned before there were characters."""

from msgspec.structs import replace

import rules
from rules.state.storing import plain
from tests.table.scenes import two_rooms
from vtt.table.changes import apply_patch, diff
from vtt.table.dispatch.judging import judge
from vtt.table.moment import Moment
from vtt.table.projection.audience import Viewer
from vtt.table.projection.characters import characters_for
from vtt.table.protocol.frames import Order, Participant
from vtt.table.state import Scene, Table

ANN = Participant(2, "Ann", "player")


def older_table():
    """Ann's hero is hurt in the scene on show, and has a copy in another."""
    game = rules.new_game(rules.load_scenario(two_rooms()), live=True)

    def scene(id, health):
        ana = replace(game.creatures["ana"], owner=ANN.seat, health=health)
        return Scene(id=id, name=id, game=replace(game, creatures=game.creatures | {"ana": ana}))

    return Table(scenes={"a": scene("a", 30), "b": scene("b", 11)}, shown="b")


def after(table, participant, **command):
    order = Order(id="order", command=command)
    dice = rules.ScriptedDice([])
    return judge(Moment(0, table), participant, order, dice=dice, lookups=None, at=0).table


def test_they_are_read_as_characters_and_talk_stores_nothing():
    table = older_table()
    (ana,) = characters_for(table, Viewer("player", ANN.seat))
    assert (ana.token, ana.creature.health) == ("ana", 11)
    assert after(table, ANN, type="chat", text="Hello") == table


def test_the_first_change_stores_them_and_its_reverse_gives_the_older_table_back():
    table = older_table()
    changed = after(table, ANN, type="change_money", character="ana", coin="gold", by=3)
    assert changed.characters["ana"].money == {"gold": 3}
    assert changed.scenes["a"].game.creatures["ana"].health == 11
    assert apply_patch(changed, plain(diff(changed, table))) == table


def test_one_is_not_lost_if_the_first_change_removes_its_token():
    changed = after(older_table(), Participant(1, "GM", "gm"), type="delete_scene", scene="b")
    assert changed.characters["ana"].creature.health == 11
