"""Two journals that differ only in what a player may not read."""

from tests.content.files import plain, send
from tests.journal.pages import Typist, change, exported, write
from tests.support.clients import ok


def told_to_a_player(gm, *, secrets, slip=False):
    ana, bo, fan = gm.invite("Ana"), gm.invite("Bo"), gm.invite("Fan", "spectator")
    upload = ok(send(gm, "uploads/", plain((8, 8))))["id"] if secrets and not slip else "0" * 24
    hidden = f"Mimic [[Town]] ![](upload:{upload})\n\n| d2 | X |\n|-|-|\n| 1-2 | Mimic |"
    with ana.connect() as socket, fan.connect() as watching:
        text = "Warm [[Cellar]] ![[Cellar]]\n\n" + f"%%{hidden}%%\n\n" * secrets + "Beds"
        write(gm, "Inn", text, id="inn", everybody=True, editable=True)
        write(gm, "Town", "[[Inn]]", id="town", everybody=True)
        if secrets:
            write(gm, "Cellar", hidden, id="cellar", folder="Below", everybody=slip)
            write(bo, "Mimic", "[[Inn]]", id="diary", readers=[gm.number])
            ok(gm.put("journal/town/passages/p/", json={"line": 0}))
            Typist(gm, "town", "p").type("Mimic").sync()
            change(gm, "cellar", title="Crypt")
        typist = Typist(ana, "inn", client_id=7)
        typist.type("Cheap. ", at=0).sync()
        socket.drain()
        watching.drain()
    routes = ("", "?search=mimic", "?search=warm", "links/", "inn/", "town/", "cellar/", "diary/")
    paths = [f"journal/{route}" for route in (*routes, f"inn/pictures/{upload}/")]
    paths += [f"uploads/{upload}/", "handouts/", "log/"]
    return (
        [seat.get(path).text for seat in (ana, fan) for path in paths],
        [frame for frame in socket.frames + watching.frames if frame["type"] == "journal"],
        ana.post("journal/town/text/?passage=p", json={}).text,
        ana.post("journal/inn/text/", json={}).text,
        exported(ana),
    )


def test_a_player_is_sent_the_same_whatever_the_journal_hides(server):
    account = server.account()
    plainly = told_to_a_player(account.campaign(), secrets=False)
    assert told_to_a_player(account.campaign(), secrets=True) == plainly
    assert told_to_a_player(account.campaign(), secrets=True, slip=True) != plainly
