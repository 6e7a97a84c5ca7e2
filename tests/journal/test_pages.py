"""Writing, sharing, finding and deleting pages."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.content.files import plain, send
from tests.journal.pages import Typist, change, exported, html, titles, write
from tests.support.clients import ok
from tests.table.scenes import seq_of, texts
from vtt.campaigns.journal import store
from vtt.campaigns.journal.shapes import TEXT_LENGTH
from vtt.site.errors import ApiError


def test_a_page_is_private_shared_with_some_or_everybodys(table):
    page = write(table.ana, "Diary", "Dear diary")

    def readers():
        seats = {"gm": table.gm, "ana": table.ana, "bo": table.bo, "fan": table.fan}
        return {name for name, seat in seats.items() if seat.get(f"journal/{page}/").is_success}

    assert readers() == {"ana"}
    change(table.ana, page, readers=[table.bo.number, table.fan.number])
    assert readers() == {"ana", "bo"}
    assert table.bo.post(f"journal/{page}/text/", json={}).status_code == 403
    assert table.bo.patch(f"journal/{page}/", json={"editable": True}).status_code == 404
    change(table.ana, page, everybody=True)
    assert readers() == {"gm", "ana", "bo"}
    assert titles(table.gm.invite("Late")) == ["Diary", "Party notes"]


def test_typing_is_merged_and_never_enters_the_log(table):
    titles(table.ana)
    before = seq_of(table.gm), table.gm.view()["gm"]["to_undo"]
    ana, bo = Typist(table.ana, "party-notes"), Typist(table.bo, "party-notes")

    def type_away(typist, letter):
        for _ in range(5):
            typist.type(letter).sync()

    with ThreadPoolExecutor() as pool:
        list(pool.map(type_away, (ana, bo), "ab"))
    assert sorted(ana.sync()) == sorted("aaaaabbbbb")
    assert bo.sync() == ana.sync()
    assert (seq_of(table.gm), table.gm.view()["gm"]["to_undo"]) == before


def test_what_was_cut_before_sharing_is_not_sent(table):
    page = write(table.gm, "Bob")
    gm = Typist(table.gm, page)
    gm.type("Bob is a vampire").sync()
    del gm.text[3:]
    gm.sync()
    change(table.gm, page, everybody=True, editable=True)
    ana = Typist(table.ana, page)
    assert str(ana.text) == "Bob"
    assert b"vampire" not in ana.received


def test_a_passage_keeps_its_place_and_outlives_all_that_a_player_does(table):
    page = write(table.ana, "Inn", "One\n\nTwo", everybody=True)
    ok(table.gm.put(f"journal/{page}/passages/p/", json={"line": 1, "markdown": "Mimic"}))
    ana = Typist(table.ana, page)
    ana.type("Nought\n\n", at=0).sync()
    assert re.findall("Nought|One|Mimic|Two", html(table.gm, page)) == [
        *("Nought", "One", "Mimic", "Two")
    ]
    ana.text.clear()
    ana.sync()
    assert table.ana.post(f"journal/{page}/text/?passage=p", json={}).status_code == 404
    change(table.ana, page, deleted=True)
    ok(table.ana.delete(f"journal/{page}/"))
    assert table.ana.get(f"journal/{page}/").status_code == 404
    assert "Mimic" in html(table.gm, page)


def test_a_deleted_page_waits_in_the_bin(table):
    page = write(table.gm, "Map", "North", everybody=True)
    assert table.gm.delete(f"journal/{page}/").json()["code"] == "not_in_bin"
    change(table.gm, page, deleted=True)
    assert table.ana.get(f"journal/{page}/").status_code == 404
    change(table.gm, page, deleted=False)
    assert "North" in html(table.ana, page)


def test_search_minds_neither_case_nor_accents_and_puts_titles_first(gm):
    write(gm, "Alley", "Behind the CAFÉ 100% of the rats")
    write(gm, "Café")
    assert titles(gm, "cafe") == ["Café", "Alley"]
    assert titles(gm, "rats café") == titles(gm, "%") == ["Alley"]


def test_links_lead_where_the_reader_may_go_and_follow_a_renaming(table):
    inn = write(table.gm, "Inn", "Warm", everybody=True)
    write(table.gm, "Cellar")
    beast = ok(table.gm.get("bestiary/"))["entries"][0]["sheet"]["name"]
    scene = table.gm.view()["gm"]["scenes"][0]["name"]
    text = f"[[inn#Bar|the inn]] [[Cellar]] [[monster:{beast}]] [[scene:{scene}]] ![[Inn]]"
    page = write(table.gm, "Town", text, everybody=True)
    change(table.gm, inn, title="Tavern")

    def kinds(seat):
        return re.findall(r'data-kind="(\w+)"', html(seat, page))

    assert kinds(table.gm) == ["page", "page", "monster", "scene", "page"]
    assert kinds(table.ana) == ["page", "page"]
    assert "Warm" in html(table.ana, page)
    assert [one["id"] for one in ok(table.ana.get(f"journal/{inn}/"))["linked_from"]] == [page]


def test_what_is_written_stays_text_and_rolls_are_buttons(gm):
    text = (
        '<button data-roll="9">x</button> ![y](http://elsewhere.test/y) [[<b>]] [z](javascript:z)'
    )
    read = html(gm, write(gm, "Odd", f"{text} 2d6 + 3, `dice: d%` and a d20, not add6"))
    assert re.findall(r'<button type="button" data-roll="([^"]+)"', read) == [
        *("2d6 + 3", "d100", "d20")
    ]
    assert not re.search('<img|<b>|<button data|href="javascript', read)


def test_a_picture_is_served_only_where_it_can_be_read(table):
    page = write(table.ana, "Sketch")
    upload = ok(send(table.ana, f"journal/{page}/pictures/", plain((8, 8))))["id"]
    Typist(table.ana, page).type(f"![](upload:{upload})").sync()
    copy = write(table.bo, "Copy")
    Typist(table.bo, copy).type(f"![](upload:{upload})").sync()
    assert table.ana.get(f"journal/{page}/pictures/{upload}/").status_code == 200
    assert table.bo.get(f"journal/{copy}/pictures/{upload}/").status_code == 404
    assert not any(name.endswith(".webp") for name in exported(table.bo))


def test_showing_a_page_opens_it_for_the_players(table):
    page = write(table.gm, "Wanted")
    with table.ana.connect() as socket:
        ok(table.gm.post(f"journal/{page}/show/"))
        assert socket.next("journal", show=True)["page"] == page
    assert "Wanted" in titles(table.bo)


def test_a_handout_is_a_page_and_both_ways_of_changing_it_agree(table):
    gm, ana, bo = table.gm, table.ana, table.bo
    letter = {"title": "Letter", "markdown": "Come.", "seats": [ana.number]}
    gm.do("put_handout", id="h", handout=letter)
    (page,) = (one["id"] for one in ok(ana.get("journal/"))["pages"] if one["folder"] == "Handouts")
    Typist(gm, page).type(" Alone.").sync()
    change(gm, page, readers=[bo.number], title="Note")
    assert ok(ana.get("handouts/"))["handouts"] == []
    assert "Letter" not in " ".join(texts(ana))
    (read,) = ok(bo.get("handouts/"))["handouts"]
    assert (read["id"], read["title"], read["html"]) == ("h", "Note", "<p>Come. Alone.</p>\n")
    gm.do("remove_handout", id="h")
    assert titles(bo) == ["Party notes"]
    gm.do("undo")
    assert "Alone." in html(bo, page)


def test_bad_and_oversized_typing_is_refused_and_changes_nothing(gm):
    page = write(gm, "Long", "Kept")
    assert gm.post(f"journal/{page}/text/", json={"update": "/////w=="}).status_code == 400
    refused = Typist(gm, page).type("x" * TEXT_LENGTH).send()
    assert (refused.status_code, "50,000" in refused.text) == (413, True)
    assert html(gm, page) == "<p>Kept</p>\n"


def test_a_retry_makes_one_page(gm):
    assert write(gm, "Once", id="once") == write(gm, "Once", id="once")
    assert titles(gm) == ["Once", "Party notes"]


@pytest.mark.django_db
def test_a_player_has_so_many_pages():
    with pytest.raises(ApiError, match="limit is 200 pages"):
        store.check_room("campaign", 2, 201)
