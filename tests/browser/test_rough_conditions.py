"""An old browser, a GPU that resets, a tunnel, a rude guest and a lost file."""

import json

from playwright.sync_api import expect

from tests.browser.canvas import PIXEL
from tests.browser.support.gm import GmTable, becomes, file_of, ruled_picture, two_rooms
from tests.support.chromium import sit
from tests.support.clients import ok
from vtt.site.limits import FORM_WRAPPING, PIECE_BYTES

OLDEST = """
    for (const name of ["toSorted", "toReversed", "toSpliced", "with"])
        delete Array.prototype[name];
    delete HTMLElement.prototype.showPopover;
"""


def test_the_oldest_browsers_play_and_older_ones_are_told(gm, new_page):
    gm.show(two_rooms())
    page = new_page()
    page.add_init_script(OLDEST)
    table = GmTable.of(page, gm)
    table.start_combat({"Ana": 3, "Imp": 18, "Ogre": 11})
    expect(table.panel("Turns").element.get_by_role("listitem").first).to_contain_text("Imp")
    expect(page.get_by_text("too old")).to_be_hidden()

    older = new_page()
    older.add_init_script("delete AbortSignal.timeout")
    older.route("**/static/client/**", lambda route: route.abort())
    sit(older, gm)
    expect(older.get_by_text("This browser is too old")).to_be_visible()


def test_the_board_is_drawn_again_after_the_gpu_resets(gm, new_page):
    gm.show(two_rooms())
    page = GmTable.of(new_page(), gm).page
    reset = """board => {
        board.getContext("2d").reset();
        board.dispatchEvent(new Event("contextrestored"));
    }"""
    with page.expect_event("load"):
        page.locator(".board").evaluate(reset)
    lit = f"board => board.dataset.grid && ({PIXEL})(board, [2.5, 2.5])[0] > 20"
    page.wait_for_function(f"() => [...document.querySelectorAll('.board')].some({lit})")


def test_a_large_file_goes_in_pieces(gm, new_page):
    table = GmTable.empty(new_page(), gm)
    sent = []
    table.page.on("requestfinished", lambda each: each.method == "POST" and sent.append(each))
    padded = json.dumps(two_rooms()).encode().ljust(PIECE_BYTES + 2 * FORM_WRAPPING)
    table.choose_map(file_of("rooms.json", padded)).says("3 creatures")
    assert [each.response().status for each in sent[:2]] == [202, 201]


def test_the_gm_mutes_a_seat_and_is_warned_of_a_lost_picture(server, gm, new_page):
    made = ok(gm.post("scenes/", files={"file": ("Cave.png", ruled_picture((700, 700), 70))}))
    gm.do("show_scene", scene=made["id"])
    ana = gm.invite("Ana")
    ana.do("draw", id="a", drawing={"shape": "label", "points": [[1, 1]], "text": "Rude"})
    table = GmTable.of(new_page(), gm)
    table.panel("People").press("Edit the seat of Ana")
    table.dialog("Seat of Ana").box("Muted").click()
    table.dialog("Seat of Ana").press("Clear their drawings")
    becomes(lambda: (gm.view()["gm"]["muted"], gm.view()["marks"]), ([ana.number], {}))
    table.dialog("Seat of Ana").submit("Cancel")

    next(server.data.glob(f"campaigns/{gm.campaign_id}/pictures/*/source")).unlink()
    table.panel("Settings").says("The picture of the scene “Cave” is lost.")
