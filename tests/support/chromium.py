"""Playwright on the system's Chromium, and the checks that every page must pass."""

from contextlib import contextmanager
from pathlib import Path

from tests.support.clients import PASSWORD
from tests.support.packages import CHROMIUM, find_program
from tests.support.processes import PATIENCE

AXE = Path(__file__).resolve().parents[2] / "client/node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Axe takes a control that is half scrolled under a dialog's footer for a small one.
RUN_AXE = """async (part, runOnly) => {
    const footers = [...document.querySelectorAll(".dialog-form > footer")];
    for (const footer of footers) footer.style.position = "static";
    const { violations } = await axe.run(part, { runOnly });
    for (const footer of footers) footer.style.position = "";
    return violations;
}"""
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MOST_KB = 130  # Of compressed code, in a player's first load.


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_program(CHROMIUM), args=["--disable-gpu", "--disable-quic"]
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


def axe_violations(page, part=None):
    """What axe finds against WCAG 2.2 AA in a page or a part of it, as a line for each element."""
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE.read_text())
    found = (part or page.locator("html")).evaluate(RUN_AXE, WCAG_22_AA)
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]


def without_cache(page):
    """So that what the way to the table has already fetched is counted too."""
    page.route("**/nothing", lambda route: route.abort())  # Any route turns the cache off.
    return page


def code_loaded(page):
    """The kilobytes that each script and stylesheet took to send, by its name."""
    files = page.evaluate("performance.getEntriesByType('resource').map((one) => one.toJSON())")
    return {
        file["name"].rpartition("/")[2]: file["encodedBodySize"] / 1000
        for file in files
        if file["name"].endswith((".js", ".css"))
    }
