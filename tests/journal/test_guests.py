"""The journal and pictures give a guest no way round being muted, or round the limits."""

import re

import pytest

from tests.content.files import plain
from tests.journal.pages import Typist, change, html, write


def test_a_muted_player_writes_only_for_themselves(table):
    ana, picture = table.ana, {"file": ("a.png", plain((8, 8)))}
    own, shared = write(ana, "Own", table="Boo\nHiss"), write(ana, "Shared", everybody=True)
    typists = Typist(ana, own), Typist(ana, shared)
    key = re.search(r'data-table="(\w+)"', html(ana, own))[1]
    table.gm.do("set_table", players_edit_sheets=True)
    table.gm.do("mute", seat=ana.number)

    refused = [
        typists[1].type("Boo").send(),
        ana.post(f"journal/{own}/roll/", json={"table": key}),
        ana.patch(f"journal/{own}/", json={"everybody": True}),
        ana.patch(f"journal/{shared}/", json={"title": "Boo"}),
        ana.post(f"journal/{own}/pictures/", files=picture),
        ana.post("uploads/", files=picture),
    ]
    assert [each.json().get("code") for each in refused] == ["muted"] * 6
    assert typists[0].type("Notes").sync().endswith("Notes")
    assert ana.post(f"journal/{shared}/text/", json={}).status_code == 200
    assert change(ana, own, title="Mine")["title"] == "Mine"
    assert not change(ana, shared, everybody=False)["everybody"]


@pytest.mark.slow
def test_pages_and_typing_count_towards_what_a_player_may_store(table):
    ana, full = table.ana, "🐉" * 50_000
    typist = Typist(ana, page := write(ana, "Typed"))
    made = [ana.post("journal/", json={"title": "Full", "markdown": full}) for _ in range(22)]
    assert [each.status_code for each in made[:20]] == [201] * 20
    assert "4 MB for a player" in made[-1].json()["message"]
    typists = [Typist(ana, write(table.gm, "Ours", everybody=True, editable=True)), typist]
    assert [each.type(full[:40_000]).send().status_code for each in typists][-1] == 429
    assert "🐉" not in html(ana, page)
    assert Typist(table.bo, write(table.bo, "Bo")).type("🐉" * 9).sync() == "🐉" * 9
