"""The ready characters at a table: every button that they are offered can be pressed."""

from random import Random

import pytest

import rules
from rules.state.storing import plain
from rules.systems.fifth.characters.tables import TABLES
from rules.systems.fifth.system import SYSTEM
from tests.rules.fifth.heroes import PLAIN
from tests.rules.fights import Fight


@pytest.mark.slow
@pytest.mark.parametrize("level", [5, 20])
@pytest.mark.parametrize("name", TABLES)
def test_each_feature_that_is_offered_can_be_used(name, level):
    (ready,) = (one for one in SYSTEM.builder.ready(level) if name in one.summary.split())
    fight = Fight("..... .BAX. .....", system="fifth", A=ready.sheet["build"], B=PLAIN, X=PLAIN)
    offers = [plain(one) for one in fight.ask("A").actions if not one.refusal]
    own = [one for one in offers if one["command"]["type"] in ("use", "attack")]
    assert own
    for offer in own:
        aim = {"target": offer["targets"][0]} if offer.get("targets") else {"square": [3, 2]}
        command = offer["command"] | {"actor": "A"} | ({} if offer["aim"] == "none" else aim)
        outcome = rules.apply(fight.game, command, rules.RandomDice(Random(1)))
        assert isinstance(outcome, rules.Applied), (command, outcome)
