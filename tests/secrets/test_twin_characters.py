"""Twin games that differ in everything about a character that others may not know."""

import json

from tests.secrets.tables import Served
from tests.secrets.twins import assert_same
from tests.secrets.world import World
from tests.support.clients import ok
from tests.table.scenes import character, seq_of, texts, two_rooms


def keep_secrets(gm, seat, hero, secret):
    """The hero's belongings and its waiting changes, and a second character that is on no board."""
    number = len(secret)
    seat.do("write_notes", character=hero, text=secret)
    seat.do("put_gear", character=hero, item=secret, name=secret, by=number)
    seat.do("change_money", character=hero, coin=secret, by=number)
    seat.do("edit_character", character=hero, sheet={"name": secret, "ac": number})
    seat.do("make_character", sheet={"name": secret}, notes=secret)
    gm.do("undo")
    gm.do("redo")


def test_another_player_and_a_spectator_are_served_alike(server):
    account, twins = server.account(), []
    for secret in ("amulet", "poisoned dagger"):
        with Served(World(0), account) as table:
            gm, bob = table.master, table.master.invite("Bob")
            gm.do("set_table", approve_changes=True)
            gm.do("assign", target="ana", seat=table.seat)
            gm.do("assign", target="bo", seat=bob.number)
            keep_secrets(gm, bob, "bo", secret)
            for id in ("bo", "nobody"):
                table.player({"type": "write_notes", "character": id, "text": "Mine"})
                answer = table.seats[0].get("characters/export/", params={"id": id})
                assert answer.status_code == 404
            pages = [seat.get("characters/").text for seat in table.seats]
            twins.append([*table.finish(), *pages])
            assert secret in gm.get("characters/").text
    assert_same(*twins)
    assert sum('"type":"characters"' in str(line) for line in twins[0]) == 1  # For Ana's own.


def test_a_roll_off_the_board_reaches_no_other_side_and_no_published_fight(gm):
    gm.show(two_rooms())
    pat, foe, fan = gm.invite("Pat"), gm.invite("Foe"), gm.invite("Fan", "spectator")
    gm.do("assign", target="ogre", seat=foe.number)
    gm.do("set_table", open_statistics=True)
    first = gm.do("start_combat", order=["ana", "ogre"])["seq"]
    pat.do("make_character", sheet={"name": "Mira"}, notes="Mira is a spy")
    pat.do("roll_character", character=character(pat)["id"], ability="lore")
    gm.do("end_combat")
    last = seq_of(gm)
    gm.do("publish", first=first, last=last)
    assert any("Mira rolls" in line for line in texts(pat))
    published = [
        ok(fan.get(page, params={"side": "*", "after": first, "seq": last}))
        for page in ("log/", "replay/", "view/")
    ]
    for page in (*published, texts(foe), foe.view(), ok(foe.get("characters/"))):
        assert "Mira" not in json.dumps(page)
