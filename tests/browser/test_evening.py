"""A whole evening through the interface: a GM, two players and a spectator, on a fresh server."""

import re
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.support.gm import GmTable
from tests.browser.support.site import found_campaign, join, tells
from tests.browser.support.table import Table
from tests.content.demo import write_demo_uvtt

BRANN, KESSA = "Brann the Shieldbearer", "Kessa the Reaver"
ARCHER, ORC, LURKER = "Goblin archer", "Orc raider", "Ogre"
# The heroes and the orc are in the hall; the archer and the ogre wait behind its two doors.
CAST = {BRANN: (13, 8), KESSA: (11, 9), ARCHER: (11, 1), ORC: (20, 10), LURKER: (10, 16)}
NORTH_DOOR = 11.5, 5.0


class Ears:
    """All the text that the server's API sends one browser, by socket or by HTTP."""

    def __init__(self, table):
        self.table, self.answers = table, []
        table.page.route(re.compile(r"/api/(?!.*/tiles/)"), self._listen)

    def _listen(self, route):
        try:
            response = route.fetch()
            self.answers.append(response.body().decode(errors="replace"))
            route.fulfill(response=response)
        except Error:  # The server has been killed, or the page has closed.
            with suppress(Error):
                route.abort()

    def heard(self, words):
        return [
            each for each in words if any(each in text for text in self.table.frames + self.answers)
        ]


def test_a_remote_group_plays_a_fight(start_server, new_page, tmp_path):
    write_demo_uvtt(map_file := tmp_path / "The Drowned Shrine.dd2vtt")
    home = start_server(open_signup=False)
    gm, ana, ben, vi = GmTable(new_page()), *(Table(new_page()) for _ in range(3))
    ears = [Ears(table) for table in (ana, ben, vi)]

    found_campaign(gm.page, home.owner_link)
    gm.choose_map(map_file)
    for name, square in CAST.items():
        gm.place(name, square)
    players_link, spectators_link = gm.invitations()
    join(ana, players_link, "Ana")
    ana.button(f"Play {BRANN}").click()
    expect(ana.actions).to_contain_text(BRANN)
    join(ben, players_link, "Ben")
    expect(ben.button(f"Play {BRANN}")).to_have_count(0)
    ben.button(f"Play {KESSA}").click()
    join(vi, spectators_link, "Vi", "Watch")
    vi.button("The story so far").click()

    gm.button("Start combat").click()
    # The order is typed so that the story is the same each time; a GM can simply let it be rolled.
    for initiative, name in enumerate((LURKER, ORC, KESSA, BRANN, ARCHER), 1):
        gm.page.get_by_label(f"Initiative of {name}").fill(str(initiative))
    gm.button("Begin").click()
    expect(gm.turn).to_contain_text(f"{ARCHER}’s turn")

    gm.action("Overwatch").click()
    gm.page.get_by_label("Feet").fill("15")
    gm.button("Set Overwatch").click()
    tells(gm, f"{ARCHER} goes on Overwatch")
    expect(ana.turn).to_contain_text("The GM is acting")
    gm.action("End turn").click()

    expect(ana.turn).to_contain_text(f"Your turn: {BRANN}")
    ana.action("Javelin").click()
    ana.click(*CAST[ORC])
    expect(ana.turn).to_contain_text("1 Action left")
    ana.click(12, 5)
    for table in (gm, ana, ben):
        tells(table, f"{BRANN} moves")
    tells(vi, f"{BRANN} attacks {ORC}")
    everybody = gm.page.request.get(
        f"{home.url}/api/v1/campaigns/{gm.page.url.split('/')[-2]}/view/"
    )
    ids = {body["name"]: key for key, body in everybody.json()["view"]["creatures"].items()}
    secrets = {name: [name, ids[name]] for name in (ARCHER, LURKER)}
    for each in ears:
        assert each.heard([BRANN, ids[BRANN]]) == [BRANN, ids[BRANN]]
        assert each.heard(secrets[ARCHER] + secrets[LURKER]) == []

    ana.click(*NORTH_DOOR)
    expect(ben.turn.get_by_role("button", name=ARCHER)).to_be_visible()
    ana.page.get_by_label("Message").fill("An archer, and he is waiting for us. Go!")
    ana.button("Send").click()
    ana.action("End turn").click()

    expect(ben.turn).to_contain_text(f"Your turn: {KESSA}")
    ben.action("Charge").click()
    ben.hover(*CAST[ARCHER])
    expect(ben.preview).to_contain_text(f"Charge {ARCHER} · 35 ft · 2 Actions")
    ben.click(*CAST[ARCHER])
    # The shot comes after five squares, which is 15 ft from the archer.
    story = re.compile(
        f"{KESSA} rushes 25 ft.*{ARCHER} was on Overwatch.*{ARCHER} attacks {KESSA}"
        f".*{KESSA} rushes 10 ft.*{KESSA} attacks {ARCHER}"
    )
    for table in (gm, ana, ben):
        expect(table.log).to_contain_text(story)
    tells(vi, f"{KESSA} attacks {ARCHER}")

    ben.page.reload()
    expect(ben.log).to_contain_text(story)
    home.kill()
    for table in (gm, ana, ben, vi):
        expect(table.page.locator("[data-status=offline]")).to_be_visible()
    home.start()
    for table in (gm, ana, ben, vi):
        expect(table.page.locator("[data-status=offline]")).to_have_count(0)
    expect(ben.turn).to_contain_text(re.compile(f"Your turn: {KESSA}.*0 Actions"))
    ben.action("End turn").click()
    expect(gm.turn).to_contain_text(f"{ORC}’s turn")
    gm.action("Dodge").click()
    for table in (ana, ben, vi):
        tells(table, f"{ORC} dodges")
    gm.action("End turn").click()
    expect(gm.turn).to_contain_text(f"{LURKER}’s turn")
    gm.click(13.0, 17.0)
    tells(gm, f"{LURKER} moves")
    gm.action("End turn").click()
    for table in (gm, ana, ben, vi):
        tells(table, "Round 2")

    for each in ears:
        assert each.heard(secrets[ARCHER]) == secrets[ARCHER]
        assert each.heard([*secrets[LURKER], "moves_within", "within 15"]) == []
