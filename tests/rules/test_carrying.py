"""What goes with a creature that is kept apart from any board."""

from msgspec.structs import replace

import rules
from rules.gm.characters import Match, carried

SCENARIO = {"map": [6, 6], "creatures": [{"id": "ana", "side": "party", "at": [3, 3]}]}


def test_where_it_stands_stays_with_the_token_and_its_health_does_not():
    game = rules.new_game(rules.load_scenario(SCENARIO))
    ana = game.creatures["ana"]
    elsewhere = replace(ana, at=(1, 1), ground=10, altitude=20, hidden=True, serial=7, health=4)
    kept = carried(replace(game, creatures={"ana": elsewhere}), "ana")
    matched = rules.apply(game, Match(target="ana", creature=kept), rules.ScriptedDice([]))
    assert matched.game.creatures["ana"] == replace(ana, health=4)
    assert kept == replace(carried(game, "ana"), health=4)
