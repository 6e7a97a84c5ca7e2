"""Random tables, and the draft of an evening."""

import re

import pytest

from tests.journal.pages import html, write
from tests.support.clients import ok
from tests.table.scenes import texts
from vtt.accounts.models import Seat
from vtt.campaigns.journal import recap
from vtt.campaigns.journal.tables import as_markdown
from vtt.site.errors import ApiError
from vtt.table import service
from vtt.table.models import Entry


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("- Rats\r\n\r\n- A | B", ["d2 | T", "1 | Rats", r"2 | A \| B"]),
        ("3 wolves\n1d4 rats", ["d2 | T", "1 | 3 wolves", "2 | 1d4 rats"]),
        ("1d4 rats\nBats", ["d2 | T", "1 | 1d4 rats", "2 | Bats"]),
        ("1. Rats\n2) Bats", ["d2 | T", "1 | Rats", "2 | Bats"]),
        ("d%\tWhat\n01–50\tRats\n51-00\tBats", ["d% | T", "1–50 | Rats", "51–100 | Bats"]),
        ("Roll;What\n2-7;Rats\n8 to 12;Bats", ["2d6 | T", "2–7 | Rats", "8–12 | Bats"]),
        ("|d6|X|\n|-|-|\n| 1-5 | Rats |\n| 6 | Bats |", ["d6 | T", "1–5 | Rats", "6 | Bats"]),
    ],
)
def test_a_table_is_read_as_people_paste_it(typed, rows):
    heading, _, *body = as_markdown("T", typed).splitlines()
    assert [heading, *body] == [f"| {row} |" for row in rows]


def test_a_gap_between_ranges_is_named():
    with pytest.raises(ApiError, match="After 3, the next result must start at 4"):
        as_markdown("T", "1-3 Rats\n5-6 Bats")


def test_a_table_is_rolled_into_the_log_or_in_secret(table):
    page = write(table.gm, "Night", table="3d1 rats\n3d1 rats")
    key = re.search(r'data-table="(\w+)"', html(table.gm, page))[1]

    def roll(seat, **more):
        return seat.post(f"journal/{page}/roll/", json={"table": key, **more})

    assert ok(roll(table.gm, secret=True)) == {"text": "Night: 3 (3d1) rats"}
    assert not any("rats" in text for text in texts(table.ana))
    assert roll(table.ana).status_code == 404
    ok(roll(table.gm))
    assert texts(table.ana)[-1] == "Night: 3 (3d1) rats"


def test_a_recap_holds_only_what_the_party_knew(table):
    gm = table.gm
    assert gm.post("journal/recap/", json={"title": "Recap"}).json()["code"] == "no_evening"
    table.ana.do("chat", text="We *knock* [[twice]]")
    gm.do("chat", text="It is a trap", to=[table.ana.number])
    gm.do("place", id="rat", sheet={"name": "Rat"}, side="foes", at=[4, 2])
    gm.do("start_combat", order=["rat", "ogre", "ana", "bo"])
    gm.do("end_combat")
    page = ok(gm.post("journal/recap/", json={"title": "Recap"}))["id"]
    assert re.findall("<li>(.*)</li>", html(gm, page)) == [
        "Ann: “We *knock* [[twice]]”",
        "<strong>A fight</strong> with Rat, over in 1 round.",
    ]


def test_a_recap_starts_after_the_last_long_silence(seat):
    ana = Seat.objects.create(campaign=seat.campaign, number=2, name="Ana", role="player")
    service.perform(ana, {"type": "chat", "text": "Last week"})
    Entry.objects.update(at=0)
    service.perform(ana, {"type": "chat", "text": "Tonight"})
    assert recap.draft(seat.campaign_id) == "## Scene 1\n\n- Ana: “Tonight”"
