"""The way from an empty site to a table, through the screen."""

from playwright.sync_api import expect

from tests.support.clients import PASSWORD


def found_campaign(page, owner_link, game=None, preset=None):
    """Makes the owner's account and a campaign. `game` is a system's title."""
    page.goto(owner_link)
    page.get_by_label("Username").fill("morgan")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    page.get_by_label("Name", exact=True).fill("Friday night")
    if game:
        page.get_by_role("radio", name=game).check()
    if preset:
        page.get_by_label("Rules to start from").select_option(preset)
    page.get_by_role("button", name="Create campaign").click()
    page.wait_for_url("**/c/*/")


def join(table, link, name, button="Join the table"):
    table.page.goto(link)
    table.page.get_by_label("Your name").fill(name)
    table.button(button).click()
    table.page.wait_for_url("**/c/*/")


def invite_everybody(gm, ana, ben, vi):
    """Ana and Ben join as players, and Vi as a spectator."""
    players_link, spectators_link = gm.invitations()
    join(ana, players_link, "Ana")
    join(ben, players_link, "Ben")
    join(vi, spectators_link, "Vi", "Watch")


def tells(table, words):
    expect(table.page.locator("body")).to_contain_text(words)
