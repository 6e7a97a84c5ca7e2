import re

from rules.systems.sightline.options import Options
from rules.systems.sightline.rulebook import render
from tests.support.clients import ok


def rules_of(seat):
    return seat.get(f"/c/{seat.campaign_id}/rules/").text


def test_every_rule_has_an_address_and_house_rulings_are_marked(gm):
    page = rules_of(gm.invite("Cy", "spectator"))
    rules = dict(re.findall(r'<li class="rule" id="(.+?)">(.*)', page))
    assert list(rules) == re.findall(r"^- \*\*([A-Z]+-\d+)", render(Options()), re.MULTILINE)
    assert "House ruling" in rules["GRID-2"]
    assert "House ruling" not in rules["GRID-1"]
    links = set(re.findall(r'href="#(.+?)"', page))
    assert len(links) > len(rules)
    assert links <= set(re.findall(r' id="(.+?)"', page))


def test_it_follows_the_campaigns_numbers(gm):
    assert not re.search(r"\b97\b", rules_of(gm).partition("<article>")[2])
    gm.do("set_options", options={"stabilize_dc": 97})
    assert re.search(r"\b97\b", rules_of(gm).partition("<article>")[2])


def test_the_settings_form_is_told_every_option_and_may_try_some(gm):
    form = ok(gm.get("options/"))
    assert set(form["schema"]["properties"]) == set(Options.__struct_fields__)
    assert form["presets"]["charger"]["diagonals"] == "alternating"
    assert form["warnings"] == []
    assert ok(gm.post("options/", json={"options": {"randomiser": "cards"}}))["warnings"]
    assert gm.post("options/", json={"options": {"dice": 3}}).json()["code"] == "bad_options"
    assert ok(gm.get("options/")) == form
