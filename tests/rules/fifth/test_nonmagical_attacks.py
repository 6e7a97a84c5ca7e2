"""The older stat blocks' Resistance to attacks that are not magical."""

import pytest

from rules.state.storing import plain
from rules.systems.fifth.statblocks.block import Entry, StatBlock
from rules.systems.fifth.statblocks.sheets import understand
from tests.rules.fifth.made_up import by_the_gm, fight, having

CLAW = Entry("action", "Claw", "Melee Attack Roll: +5, reach 5 ft. Hit: 8 Slashing damage.")
ENCHANTED = Entry("trait", "Charmed Claws", "Its weapon attacks are magical.")
PROVISO = "piercing and slashing from nonmagical attacks"


def features(**block):
    made = StatBlock(name="Warden", ac=10, health=40, scores={}, **block)
    return plain(understand(made).sheet)["features"]


@pytest.mark.parametrize(
    ("defence", "entries", "left"),
    [
        ("resistances", (CLAW,), 36),
        ("immunities", (CLAW,), 40),
        ("resistances", (CLAW, ENCHANTED), 32),
    ],
)
def test_it_meets_only_attacks_that_are_not_magical(defence, entries, left):
    warden = having(*features(**{defence: (PROVISO,)}))
    played = fight("AX", A=having(*features(entries=entries)), X=warden)
    played.do("A", "attack", target="X", weapon="Claw", dice=[15])
    assert played["X"].health == left
    by_the_gm(played, "damage", "X", 2)
    assert played["X"].health == left - 2


def test_an_exception_for_silver_is_left_to_the_gm():
    [trait] = features(immunities=(f"{PROVISO} that aren’t silvered",))
    assert (trait["judged"], trait["grants"][0]["how"]) == ("partly", "immune")
