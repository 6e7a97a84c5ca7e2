"""Speaking as somebody, Markdown, rolls within a sentence, and searching the log."""

import pytest

from tests.content.files import plain, send
from tests.support.clients import ok

ROOMS = {
    "map": [12, 4],
    "walls": [{"from": [6, 0], "to": [6, 4]}],
    "creatures": [
        {"id": "ana", "name": "Ana", "side": "party", "at": [1, 1], "portrait": "icon:wizard-face"},
        {"id": "imp", "name": "Imp", "side": "foes", "at": [3, 1]},
        {"id": "lich", "name": "Vezra", "alias": "A voice", "side": "foes", "at": [9, 1]},
    ],
}


@pytest.fixture
def pat(gm):
    gm.show(ROOMS)
    return gm.invite_to_play("ana")


def lines(seat, **query):
    return [e for each in ok(seat.get("log/", params=query))["entries"] for e in each["events"]]


def test_a_player_speaks_as_their_own_and_nobody_else(gm, pat):
    pat.do("chat", text="draws her sword.", speaker={"creature": "ana"}, emote=True)
    line = lines(gm)[-1]
    assert line["speaker"] == "Ana"
    speech = {"portrait": "icon:wizard-face", "player": "Pat", "token": "ana", "emote": True}
    assert line["speech"] == speech
    others = [{"creature": "imp"}, {"creature": "lich"}, {"creature": "nobody"}]
    assert len({pat.command("chat", text="Hi", speaker=each)["message"] for each in others}) == 1
    for other in (*others, {"name": "GM"}, {"character": "x"}):
        assert pat.command("chat", text="Hi", speaker=other)["code"] == "forbidden"
    fan = gm.invite("Fan", "spectator")
    assert fan.command("chat", text="Hi", speaker={"name": "GM"})["code"] == "forbidden"


def test_an_unseen_speaker_sounds_just_like_one_who_is_not_on_the_board(gm, pat):
    for speaker in ({"creature": "imp"}, {"creature": "lich"}, {"name": "A voice"}):
        gm.do("chat", text="Leave.", speaker=speaker)
    imp, lich, nobody = lines(pat)[-3:]
    assert imp["speech"]["token"] == "imp"
    assert lich == nobody
    assert lines(gm)[-2]["speech"]["token"] == "lich"


def test_a_speakers_portrait_is_served_only_to_those_who_heard_it_whatever_is_undone(gm, pat):
    upload, sam = ok(send(gm, "uploads/", plain((64, 64))))["id"], gm.invite("Sam")
    route, innkeeper = f"uploads/{upload}/", {"name": "Odo", "portrait": f"upload:{upload}"}
    assert pat.get(route).status_code == 404
    to_undo = gm.view()["gm"]["to_undo"]
    gm.do("chat", text="Psst.", speaker=innkeeper, to=[pat.number])
    assert gm.view()["gm"]["to_undo"] == to_undo
    gm.do("undo")
    assert (pat.get(route).status_code, sam.get(route).status_code) == (200, 404)


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        (
            "**Run**, *now*: `x` ~~no~~",
            "<strong>Run</strong>, <em>now</em>: <code>x</code> <s>no</s>",
        ),
        ("*<img src=x onerror=a>*", "<em>&lt;img src=x onerror=a&gt;</em>"),
        ("[a](javascript:alert(1))", None),
        ("snake_case_name & 2 * 3", None),
        (
            "![map](https://maps.example/a)",
            '!<a target="_blank" rel="noopener noreferrer" href="https://maps.example/a">map</a>',
        ),
    ],
)
def test_simple_markdown_is_drawn_and_all_else_stays_text(gm, typed, html):
    gm.do("chat", text=typed)
    line = lines(gm)[-1]
    assert (line["text"], line.get("speech", {}).get("html")) == (typed, html)


def test_dice_in_double_brackets_are_rolled(gm):
    gm.do("chat", text="I hit for [[2d1 + 3]], then [[1d1]], in [[the Keep]].")
    line = lines(gm)[-1]
    assert line["text"] == "I hit for 5, then 1, in [[the Keep]]."
    assert [each["total"] for each in line["speech"]["rolls"]] == [5, 1]
    assert gm.command("chat", text="[[2d6 +]]")["code"] == "bad_command"
    assert gm.command("chat", text="[[d6]]" * 11)["code"] == "too_many"


def test_a_search_finds_only_what_was_told_and_goes_on_by_pages(gm, pat):
    gm.do("chat", text="The RUBY is cursed", to=[1])
    for text in ("Where is the ruby?", "Élan!", "I pay [[1d1]] for the ruby"):
        pat.do("chat", text=text)
    pat.do("roll", dice="1d1")
    pat.do("move", actor="ana", path=[[1, 2]])

    def found(seat, **query):
        return [line["text"] for line in lines(seat, **query)]

    assert found(pat, q="ruby") == ["Where is the ruby?", "I pay 1 for the ruby"]
    assert len(found(gm, q="ruby")) == 3
    assert found(pat, q="pat élan") == ["Élan!"]
    assert found(pat, only="rolls") == ["I pay 1 for the ruby", "Pat rolls 1d1: 1."]
    assert len(found(pat, only="talk")) == 3
    page = ok(pat.get("log/", params={"q": "ruby", "limit": 1}))
    assert found(pat, q="ruby", before=page["before"]) == ["Where is the ruby?"]
    assert pat.get("log/", params={"only": "secrets"}).status_code == 400
