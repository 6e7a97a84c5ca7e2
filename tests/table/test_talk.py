"""Chat, dice, drawings, notes and handouts."""

from tests.support.clients import ok
from tests.table.scenes import lines, texts

LINE = {"shape": "freehand", "points": [[1, 1], [2, 2]]}


def heard(table, text):
    seats = {"gm": table.gm, "ana": table.ana, "bo": table.bo, "fan": table.fan}
    return {name for name, seat in seats.items() if any(text in each for each in texts(seat))}


def test_each_channel_reaches_its_own_hearers(table):
    table.ana.do("chat", text="<b>to all</b> 🐉")
    table.ana.do("chat", text="to Bob", to=[table.bo.number])
    table.fan.do("chat", text="from the stands")
    assert heard(table, "<b>to all</b> 🐉") == {"gm", "ana", "bo", "fan"}
    assert heard(table, "to Bob") == {"ana", "bo"}
    assert heard(table, "from the stands") == {"gm", "fan"}


def test_a_whisper_is_sent_only_to_its_hearers_sockets(table):
    with table.ana.connect() as ana, table.bo.connect() as bo, table.gm.connect() as gm:
        assert gm.command("chat", text="psst", to=[table.bo.number])["ok"]
        bo.drain()
        ana.drain()
        assert [event["text"] for event in bo.events] == ["psst"]
        assert ana.events == []


def test_a_whispered_roll_is_seen_by_its_hearers_and_the_gm(table):
    table.ana.do("roll", dice="d4", to=[table.bo.number])
    table.gm.do("roll", dice="d6", to=[table.bo.number])
    assert heard(table, "d4 in secret for") == {"gm", "ana", "bo"}
    assert heard(table, "d6 in secret for") == {"gm", "bo"}
    assert table.ana.command("roll", dice="d4", to=[table.fan.number])["code"] == "invalid_target"


def test_the_gm_switches_spectators_chat_off(table):
    table.gm.do("set_spectating", chat=False)
    assert table.fan.command("chat", text="hello")["code"] == "forbidden"


def test_a_message_past_the_limit_is_told_the_limit(table):
    table.ana.do("chat", text="é" * 4000)
    assert "4,000" in table.ana.command("chat", text="é" * 4001)["message"]


def test_dice_are_rolled_on_the_server_and_a_secret_roll_stays_secret(table):
    table.ana.do("roll", dice="3d6+2")
    roll = lines(table.bo)[-1]["roll"]
    assert roll["total"] == sum(die["value"] for die in roll["dice"]) + 2
    table.ana.do("roll", dice="d4", secret=True)
    assert heard(table, "in secret") == {"gm", "ana"}
    assert table.ana.command("roll", dice="d0")["code"] == "bad_command"


def test_a_drawing_is_seen_by_its_side_and_erased_by_its_author_or_the_gm(table):
    rival = table.gm.invite("Rival")
    table.gm.do("assign", target="ogre", seat=rival.number)
    table.ana.do("draw", id="plan", drawing=LINE)
    (key,) = table.bo.view()["marks"]
    assert rival.view()["marks"] == {}
    assert table.bo.command("erase", ids=[key])["code"] == "forbidden"
    table.gm.do("erase", ids=[key])
    assert table.bo.view()["marks"] == {}


def test_a_note_is_the_gms_alone(table):
    table.gm.do("set_spectating", side=None)
    table.gm.do("edit_notes", put={"n": {"at": [1, 1], "text": "a mimic"}})
    assert table.gm.view()["gm"]["notes"]["n"]["text"] == "a mimic"
    assert "mimic" not in table.ana.get("view/").text + table.fan.get("view/").text


def test_a_handout_goes_to_its_readers_as_safe_html(table):
    markdown = "**Run** <script>alert(1)</script> ![x](http://elsewhere.test/x) [y](javascript:z)"
    handout = {"title": "Letter", "markdown": markdown, "seats": [table.ana.number]}
    table.gm.do("put_handout", id="h", handout=handout)
    (read,) = ok(table.ana.get("handouts/"))["handouts"]
    assert read["html"].startswith("<p><strong>Run</strong> &lt;script&gt;")
    assert "<img" not in read["html"]
    assert 'href="javascript' not in read["html"]
    assert heard(table, "Letter") == {"gm", "ana"}
    assert ok(table.bo.get("handouts/")) == {"handouts": []}
    table.gm.do("remove_handout", id="h")
    assert ok(table.ana.get("handouts/")) == {"handouts": []}
