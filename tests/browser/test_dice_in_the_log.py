"""What the log shows of pools, rerolls, Fudge dice and remarks."""

import re

from playwright.sync_api import expect

from tests.browser.support.chat import say
from tests.browser.support.fights import hero, seat_player


def test_each_die_shows_what_became_of_it(gm, new_page):
    pat = seat_player(gm, new_page(), hero([2, 4]), combat=False)

    def dice(name):
        return pat.log.get_by_role("img", name=re.compile(name))

    say(pat, "/roll 3d10cs>=1 + 2d8cf<=8 # не смотри вниз")
    expect(pat.log).to_contain_text("# не смотри вниз: 5.")
    expect(dice(r"d10: \d+, success")).to_have_text([re.compile("✓")] * 3)
    expect(dice(r"d8: \d, failure")).to_have_text([re.compile("✗")] * 2)
    say(pat, "/roll 2d6r<=6")
    expect(dice(r"d6: \d, rerolled")).to_have_count(2)
    say(pat, "/roll 4dF+1")
    expect(dice("Fudge die: (minus|blank|plus)")).to_have_text([re.compile("^[−0+]$")] * 4)
    say(pat, "/roll 1d20+5 adv")
    expect(dice(r"d20: \d+, dropped")).to_have_count(1)
    say(pat, "/roll 1d20 + STR + 2")
    expect(pat.page.get_by_role("alert")).to_contain_text('"STR" cannot be read')
