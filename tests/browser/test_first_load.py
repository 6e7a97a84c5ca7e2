"""How much code a player fetches to take a first turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.fights import seat_player
from tests.support.chromium import MOST_KB, code_loaded, without_cache

FIGHTERS = [
    {"id": "ana", "name": "Ana", "side": "party", "at": [1, 1]},
    {"id": "imp", "name": "Imp", "side": "foes", "at": [4, 1]},
]


@pytest.mark.parametrize("system", ["sightline", "fifth", "free"])
def test_a_players_first_load_is_light(server, new_page, system):
    page = without_cache(new_page())
    table = seat_player(server.campaign(system=system), page, *FIGHTERS, system=system)
    expect(table.button("End turn")).to_be_visible()
    page.wait_for_load_state("networkidle")
    loaded = code_loaded(page)
    assert 0 < sum(loaded.values()) <= MOST_KB, loaded
