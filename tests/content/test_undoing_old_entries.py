"""Undo and redo reach back through all that an earlier release stored."""

import pytest

from tests.content.files import send
from tests.content.keep import KEPT
from tests.support.clients import ok

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("archive", sorted(KEPT.glob("*/export.zip")), ids=lambda p: p.parent.name)
def test_all_is_undone_and_redone_and_who_may_see_what_stays(server, archive):
    account = server.account()
    gm = account.gm_of(ok(send(account, "imports/", archive.read_bytes())))

    def access():
        view, published = gm.view(), ok(gm.get("timeline/"))["published"]
        return view["spectating"], view["settings"]["open_statistics"], published

    creatures, allowed, steps = gm.view()["creatures"], access(), 0
    while (result := gm.command("undo"))["ok"]:
        steps += 1
        assert access() == allowed
    assert (result["code"], gm.view()["gm"]["scenes"]) == ("nothing_to_undo", [])
    for _ in range(steps):
        gm.do("redo")
    assert (gm.view()["creatures"], access()) == (creatures, allowed)
    ok(send(account, "imports/", gm.get("export/").content))
