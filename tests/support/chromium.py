"""Playwright on the system's Chromium, and the checks that every page must pass."""

import os
from contextlib import contextmanager
from pathlib import Path

from tests.support.clients import PASSWORD
from tests.support.packages import find_program
from tests.support.processes import PATIENCE

AXE = Path(__file__).resolve().parents[2] / "client/node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=Path(__file__).with_name("lean-chromium"),
            env=os.environ | {"CHROMIUM": find_program("chromium")},
            args=["--disable-gpu", "--disable-quic"],
        )
        try:
            yield browser
        finally:
            browser.close()


def open_page(browser, faults, **options):
    """A page with cookies of its own. Uncaught errors and breaches of the CSP go to `faults`."""

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    page = browser.new_context(**{"color_scheme": "dark"} | DESKTOP | options).new_page()
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", lambda error: faults.append(error.stack or error.message))
    page.on("console", note_breach)
    return page


def sign_in(page, account):
    page.goto(f"{account.url}/sign-in/")
    page.get_by_label("Username").fill(account.username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url(f"{account.url}/")


def sit(page, seat):
    """Opens the table as a seat that was made through the API."""
    link = seat.post(f"seats/{seat.number}/link/").json()["url"]
    page.goto(link)
    if page.url == link:
        page.get_by_role("button", name="Take this seat").click()
    page.wait_for_url(f"**/c/{seat.campaign_id}/")


def axe_violations(page):
    """What axe finds against WCAG 2.2 AA, as one line for each element."""
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("tags => axe.run({runOnly: tags})", WCAG_22_AA)["violations"]
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]
