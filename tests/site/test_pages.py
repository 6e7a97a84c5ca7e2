"""Django's pages in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE, axe_violations, sign_in
from tests.support.clients import PASSWORD, ok

TABLE = re.compile(r"/c/\w+/$")


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_an_owner_goes_from_the_printed_link_to_a_table(start_server, new_page):
    server, page = start_server(open_signup=False), new_page()
    page.goto(server.url)
    expect(page.get_by_text("This site is new")).to_be_visible()
    page.goto(server.owner_link)
    page.get_by_label("Username").fill("morgan")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Create account")

    page.get_by_label("Name").fill("x" * 81)
    press(page, "Create campaign")
    expect(page.get_by_role("alert")).to_contain_text("at most 80")
    page.get_by_label("Name").fill("Ash & <Ember>")
    page.get_by_label("Rules").select_option("void")
    press(page, "Create campaign")
    page.wait_for_url(TABLE)
    expect(page.locator("#table")).to_have_attribute("data-name", "Ash & <Ember>")
    view = page.request.get(page.url.replace("/c/", "/api/v1/campaigns/") + "view/").json()["view"]
    assert (view["options"]["randomiser"], view["options"]["height"]) == ("cards", True)


def test_the_demo_is_exported_deleted_restored_and_imported(server, new_page):
    account, page = server.account(), new_page()
    sign_in(page, account)
    press(page, "Try the demo")
    page.wait_for_url(TABLE)
    page.go_back()
    cards = page.locator(".campaign")
    with page.expect_download() as export:
        page.get_by_role("link", name="Export").click()
    press(page, "Delete")
    expect(cards).to_have_count(0)
    press(page, "Restore")
    expect(cards).to_have_count(1)
    page.wait_for_load_state()

    def choose(file):
        with page.expect_file_chooser() as chooser:
            press(page, "Import a campaign")
        chooser.value.set_files(file)

    choose({"name": "notes.zip", "mimeType": "application/zip", "buffer": b"not a zip"})
    expect(page.get_by_role("alert")).to_contain_text("zip")
    choose(export.value.path())
    page.wait_for_url(TABLE)
    imported, original = ok(account.get("campaigns/"))["campaigns"]

    ok(account.delete(f"campaigns/{original['id']}/"))
    page.goto(server.url)
    page.on("dialog", lambda question: question.accept())
    press(page, "Erase")
    expect(page.get_by_role("heading", name="Deleted")).to_be_hidden()
    assert ok(account.get("campaigns/"))["campaigns"] == [imported]
    assert not (server.data / "campaigns" / original["id"]).exists()
    assert (server.data / "campaigns" / imported["id"]).exists()


def test_a_player_joins_by_typing_a_name(gm, new_page):
    page = new_page(**PHONE)
    page.goto(gm.join_link())
    page.keyboard.type("Zoë\n")
    expect(page.locator("#table")).to_have_attribute("data-role", "player")
    assert ok(gm.get("seats/"))["seats"][1]["name"] == "Zoë"


@pytest.mark.parametrize(("theme", "device"), [("dark", {}), ("light", PHONE)])
def test_every_page_meets_wcag_and_fits_the_screen(start_server, new_page, theme, device):
    server, page = start_server(), new_page(**device)
    gm = server.campaign("W" * 80)
    found = []

    def check(url=None):
        if url:
            page.goto(url)
        page.wait_for_load_state()
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        found.extend(f"{page.url}: {violation}" for violation in axe_violations(page))
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            found.append(f"{page.url}: wider than the screen")

    page.goto(f"{server.url}/sign-in/")
    if theme == "light":
        press(page, "Switch between dark and light")
    for path in ("/sign-in/", "/nothing/", f"/c/{gm.campaign_id}/"):
        check(server.url + path)
    check(gm.join_link())
    check(gm.join_link("spectator"))
    check(ok(gm.invite("Ana").post("seats/2/link/"))["url"])
    check(server.vtt("recover", gm.account.username, "--port", server.port).stdout.split()[-1])

    check(server.owner_link)
    page.get_by_label("Username").fill("morgan")
    page.get_by_label("Password").fill("short")
    press(page, "Create account")
    expect(page.get_by_role("alert")).to_be_visible()
    check()
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Create account")
    page.wait_for_url(f"{server.url}/")
    check()
    page.goto(f"{server.url}/account/")
    press(page, "Make an invitation")
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    check()

    ok(gm.account.campaign("W" * 80).delete(""))
    sign_in(page, gm.account)
    check()
    check(f"{server.url}/c/{gm.campaign_id}/rules/#CHARGE-1")
    fifth = gm.account.gm_of(
        ok(gm.account.post("campaigns/", json={"name": "5", "system": "fifth"}))
    )
    check(f"{server.url}/c/{fifth.campaign_id}/rules/")
    assert found == []
