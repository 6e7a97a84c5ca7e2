"""Stored patches of an earlier format, brought forward. tests/content opens whole campaigns."""

import msgspec
import pytest

from vtt.table.state import FORMAT
from vtt.table.upgrades import NewerFormatError, read_patch, read_table

ANA = "/scenes/s/game/creatures/ana"
TIMER = {"condition": "stunned", "user": "orc", "round": 3}
EFFECT = {"name": "stunned", "source": "orc", "round": 3}


def upgraded(path, value):
    (op,) = read_patch(msgspec.json.encode([{"op": "add", "path": path, "value": value}]), 1)
    return op["path"], op["value"]


def test_timers_become_effects_at_any_depth():
    assert upgraded(f"{ANA}/timers/17", TIMER) == (f"{ANA}/effects/17", EFFECT)
    assert upgraded(f"{ANA}/timers", [TIMER]) == (f"{ANA}/effects", [EFFECT])
    assert upgraded(ANA, {"timers": [TIMER]}) == (ANA, {"effects": [EFFECT]})
    assert upgraded("/scenes/s", {"game": {"creatures": {"ana": {"timers": [TIMER]}}}})[1] == {
        "game": {"system": "sightline", "creatures": {"ana": {"effects": [EFFECT]}}}
    }


def test_what_somebody_named_timers_is_left_alone():
    assert upgraded(f"{ANA}/sheet/modifiers", {"timers": 2})[1] == {"timers": 2}
    assert upgraded("/scenes/s/game/creatures/timers/health", 4)[0].endswith("/timers/health")


def test_a_newer_format_is_refused_by_name():
    with pytest.raises(NewerFormatError, match="Upgrade to open it"):
        read_table(b"{}", FORMAT + 1)
