"""The bot in docs/api.md, run as a reader would run it."""

import re
import subprocess
import sys

import pytest

from tests.support.server import ROOT

pytestmark = pytest.mark.slow


def test_the_bot_claims_a_hero_charges_and_ends_its_turn(server, gm):
    (source,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.S)
    hero = {"id": "hero", "side": "party", "at": [0, 0]}
    troll = {"id": "troll", "side": "foes", "at": [4, 0], "health": 99}
    gm.show({"map": [8, 3], "creatures": [hero, troll]})
    with gm.connect() as socket:
        bot = subprocess.Popen([sys.executable, "-c", source, server.url, gm.invites["player"]])
        try:
            socket.until(lambda view: "owner" in view["creatures"]["hero"])
            socket.command("start_combat", order=["hero", "troll"])
            view = socket.until(lambda view: view["turn"] == "troll")
        finally:
            bot.kill()
            bot.wait()
    assert view["creatures"]["hero"]["at"] == [3, 0]
    assert next(event["kind"] for event in socket.events if event["type"] == "action") == "charge"
