"""An enemy's card shows the fields that its system declares public, and no others."""

from playwright.sync_api import expect

from tests.browser.support.fights import seat_player
from tests.support.systems import install, manuals_system

ANA = {"id": "ana", "name": "Ana", "side": "party", "at": [3, 4]}
RIVAL = {"id": "rival", "name": "Rival", "side": "foes", "at": [5, 4], "school": "Verdadera"}


def test_a_player_reads_a_rivals_school(start_server, new_page, tmp_path):
    gm = start_server(env=install(tmp_path, *manuals_system())).campaign(system="duel")
    table = seat_player(gm, new_page(), ANA, RIVAL, system="duel")
    table.click(5, 4)
    card = table.region("Card of Rival")
    expect(card).to_contain_text("School: Verdadera")
    expect(card).not_to_contain_text("Guard")
