"""A player sees as the monsters only for as long as they have one."""

import pytest

from tests.support.clients import ok
from tests.table.scenes import two_rooms


@pytest.fixture
def guest(table):
    guest = table.gm.invite_to_play("ogre", "Guest")
    assert guest.view()["side"] == "foes"
    return guest


def do_in(gm, scene, **command):
    assert ok(gm.post("commands/", json={"id": "x", "scene": scene, "command": command}))["ok"]


@pytest.mark.parametrize("copied", [False, True])
@pytest.mark.parametrize("gone", ["creature", "scene"])
def test_once_it_is_deleted_they_see_as_the_party_in_any_scene(table, guest, gone, copied):
    if copied:
        table.gm.do("duplicate_scene", scene=table.scene)
    if gone == "creature":
        table.gm.do("remove_creature", target="ogre")
    else:
        table.gm.do("delete_scene", scene=table.scene)
    assert guest.view() == table.ana.view()
    table.gm.show(two_rooms())
    assert guest.view() == table.ana.view()


@pytest.mark.parametrize(
    "command",
    [
        {"type": "remove_creature"},
        {"type": "assign", "seat": None},
        {"type": "edit_creature", "side": "party"},
    ],
)
def test_losing_it_in_a_scene_that_is_not_shown_counts_too(table, guest, command):
    table.gm.show(two_rooms())
    assert guest.view()["side"] == "foes"
    do_in(table.gm, table.scene, target="ogre", **command)
    assert guest.view() == table.ana.view()


def test_undoing_the_deletion_lends_it_again(table, guest):
    table.gm.do("remove_creature", target="ogre")
    table.gm.do("undo")
    assert guest.view()["side"] == "foes"


def test_a_player_with_a_hero_elsewhere_goes_back_to_the_party_when_the_monster_is_left(table):
    table.gm.show(two_rooms())
    table.gm.do("assign", target="ogre", seat=table.bo.number)
    assert table.bo.view()["side"] == "foes"
    table.gm.show(two_rooms())
    assert table.bo.view()["side"] == "party"
