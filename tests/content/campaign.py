"""A small campaign with something of everything, stopped in the middle of a charge."""

from tests.content.files import noise, saved, send, uvtt
from tests.support.clients import ok
from tests.support.processes import eventually

HANDOUT = {"title": "The letter", "markdown": "Come *alone*."}


def play_until_mid_charge(gm):
    """Gives the player's seat and the id of her portrait."""
    crypt = uvtt([(8, 0), (8, 4)], size=(10, 4), picture=saved(noise((40, 16))))
    gm.do("show_scene", scene=ok(send(gm, "scenes/", crypt, "crypt.dd2vtt"))["id"])
    portrait = ok(send(gm, "uploads/", saved(noise((8, 8)))))["id"]
    sheet = {"name": "Ana 🗡", "portrait": f"upload:{portrait}"}
    ok(gm.post("bestiary/", json={"side": "party", "sheet": sheet}))
    ana = gm.invite("Ana")
    gm.do("place", id="ana", sheet=sheet, side="party", at=[0, 1])
    gm.do("place", id="orc", sheet={"name": "Orc"}, side="foes", at=[6, 1])
    gm.do("place", id="lurker", sheet={"name": "Lurker"}, side="foes", at=[9, 1])
    gm.do("assign", target="ana", seat=ana.number)
    gm.do("put_handout", id="letter", handout=HANDOUT | {"seats": [ana.number]})
    ana.do("roll", dice="2d6+1")
    gm.do("start_combat", order=["ana", "orc", "lurker"])
    ana.do("charge", actor="ana", waypoints=[[3, 1]], actions=2)
    return ana, portrait


def finish_the_charge(seat):
    assert seat.view()["prompt"]["kind"] == "charge_target"
    seat.do("answer", actor="ana", accept=True, target="orc", waypoints=[[5, 1]])
    assert seat.view()["creatures"]["ana"]["at"] == [5, 1]


def everything(seat):
    """All that a seat can read of the table."""
    return [ok(seat.get(route)) for route in ("view/", "log/", "handouts/", "timeline/")]


def tile(seat, address="0/0/0"):
    """Waits for it while the picture is being cut."""
    eventually(lambda: seat.get(f"tiles/{address}/").status_code != 202)
    answer = seat.get(f"tiles/{address}/")
    assert answer.status_code == 200, answer.text
    return answer.content
