"""Foundry scenes and One Page Dungeons, dropped on the table."""

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, Part, becomes
from tests.content.dungeons import barrier, foundry, two_halls
from tests.content.files import as_bytes, plain

PICTURE = "inn.png", "image/png", plain((500, 300))
SCENE = "fvtt-Scene-inn.json", "application/json", foundry(barrier())


def drop(table, *files):
    carried = table.page.evaluate_handle(
        """files => {
            const carried = new DataTransfer();
            for (const [name, type, bytes] of files)
                carried.items.add(new File([new Uint8Array(bytes)], name, { type }));
            return carried;
        }""",
        [[name, kind, list(as_bytes(content))] for name, kind, content in files],
    )
    table.page.dispatch_event("body", "drop", {"dataTransfer": carried})
    return Part(table.region("What was read"))


def pictured(gm):
    return [scene["has_picture"] for scene in gm.view()["gm"]["scenes"]]


def test_a_foundry_scene_takes_a_picture_dropped_after_it_or_with_it(gm, new_page):
    table = GmTable.empty(new_page(), gm)
    summary = drop(table, SCENE)
    expect(summary.button("Add a picture")).to_be_visible()
    drop(table, PICTURE)
    expect(summary.button("Add a picture")).to_be_hidden()
    expect(summary.element).not_to_contain_text("Add the picture")
    assert pictured(gm) == [True]

    drop(table, PICTURE, SCENE)
    becomes(lambda: pictured(gm), [True, True])


def test_a_dropped_dungeon_is_drawn_and_named(gm, new_page):
    table = GmTable.empty(new_page(), gm)
    summary = drop(table, ("tomb.json", "application/json", two_halls(1)))
    summary.says("Tomb of the Heron")
    summary.says("1 door and 1 note")
    assert pictured(gm) == [True]
