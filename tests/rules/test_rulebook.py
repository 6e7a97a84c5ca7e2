import pytest
from msgspec.structs import replace

from rules.engine.options import read_options
from rules.systems.sightline.options import Options
from rules.systems.sightline.rulebook import render
from rules.systems.sightline.system import SYSTEM

OTHER = {
    "preset": "void",
    "disabled": ("dodge",),
    "randomiser": "cards",
    "manoeuvres": "cmd",
    "diagonals": "alternating",
    "footprints": "square",
    "opportunity_attacks": "none",
    "combat_advantage": "bonus",
}


def changed(value):
    if isinstance(value, tuple):
        return (*value[:-1], value[-1] + 1)
    return not value if isinstance(value, bool) else value + 1


@pytest.mark.parametrize("name", Options.__struct_fields__)
def test_every_option_shows_in_the_rulebook(name):
    value = OTHER.get(name) or changed(getattr(Options(), name))
    assert render(replace(Options(), **{name: value})) != render(Options())


def test_the_scatter_table_is_the_campaign_s():
    assert "| yellow | 5 ft | 1–14 | 1–8 | 1–3 |" in render(Options())
    text = render(read_options(SYSTEM, {"scatter_yellow": [19, 0, 1], "scatter_feet": [5, 10, 30]}))
    assert "| orange | 10 ft | never | 1–16 | 2–10 |" in text
    assert "| red | 30 ft | 20 | 17–20 | 11–20 |" in text


def test_nothing_typed_becomes_part_of_the_page():
    assert "<script>" not in render(Options(disabled=("<script>",)))


def test_it_lists_as_left_out_only_what_is():
    text = render(read_options(SYSTEM, {"disabled": ["end_turn", "dodge", "gm_alert"]}))
    assert "leaves out Dodge, `gm_alert`." in text
