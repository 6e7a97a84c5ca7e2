"""What plays only our own rulebook loads no code or data of the fifth edition."""

import json
import subprocess
import sys

import pytest

from tests.support.clients import PASSWORD, ok

_NOTING = """
import runpy, sys
notes = open(sys.argv.pop(1), "a", buffering=1)
sys.addaudithook(lambda event, given: event == "open" and print(given[0], file=notes))
runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
"""
FIGHT = {
    "map": [4, 1],
    "creatures": [
        {"id": side, "side": side, "at": [x, 0]} for x, side in enumerate(("party", "foes"))
    ],
}
ATTACK = {"type": "attack", "actor": "party", "target": "foes"}


def noting(notes, module):
    """The command that runs a module, and writes down each file that it opens or imports."""
    return (sys.executable, "-c", _NOTING, str(notes), module)


def fifth_in(notes):
    opened = notes.read_text().replace("\\", "/").splitlines()
    return {part for part in ("systems/fifth/", "dndwright/") if any(part in one for one in opened)}


@pytest.mark.slow
def test_the_rules_program(tmp_path):
    notes, file = tmp_path / "opened", tmp_path / "fight.json"

    def play(scenario):
        file.write_text(json.dumps(scenario))
        subprocess.run([*noting(notes, "rules"), file], check=True, capture_output=True)
        return fifth_in(notes)

    assert play(FIGHT | {"commands": [ATTACK]}) == set()
    wolf = FIGHT["creatures"][0] | {"monster": "Wolf"}
    assert len(play(FIGHT | {"system": "fifth", "creatures": [wolf]})) == 2


@pytest.mark.slow
def test_a_server(start_server, tmp_path):
    notes = tmp_path / "opened"
    server = start_server(command=noting(notes, "vtt"))
    account = server.account()
    gm = account.campaign()
    gm.show(FIGHT)
    player = gm.invite("Pat")
    with player.connect():
        gm.do("start_combat", order=["party", "foes"])
        gm.do(ATTACK)
        gm.do("undo")
    for route in ("view/", "system/", "log/", "replay/?after=0", "bestiary/", "characters/"):
        ok(gm.get(route))
    assert gm.get("export/").is_success
    browser = server.client()
    browser.submit("/sign-in/", username=account.username, password=PASSWORD)
    assert "Fifth edition" in browser.get("/").text
    assert fifth_in(notes) == set()
    server.campaign(system="fifth")
    assert "systems/fifth/" in fifth_in(notes)
