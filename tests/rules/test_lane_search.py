"""The search for lanes looks only as far as it must, and can be skipped."""

from heapq import heappop, heappush
from random import Random

import pytest
from msgspec.structs import replace

import rules
from rules.engine.attempt import Attempt
from rules.grid.legs import COMPASS, steps_between
from rules.systems.sightline.actions.charge import Charge
from rules.systems.sightline.charging.corridor import Corridor
from rules.systems.sightline.charging.runway import Runway

HERO, SPARE = (8, 8), 60


def field(seed):
    random = Random(seed)
    rows = [random.choices("......~#", k=18) for _ in range(18)]
    rows[8][8:13] = "....."
    creatures = [
        {"id": "hero", "side": "party", "at": HERO, "weapons": [{"name": "sword"}]},
        {"id": "orc", "side": "foes", "at": [12, 8]},
    ]
    scenario = {"map": list(map("".join, rows)), "creatures": creatures, "combat": False}
    start = {"type": "start_combat", "order": ["hero", "orc"]}
    game = rules.new_game(rules.load_scenario(scenario))
    return rules.apply(game, start, rules.RandomDice(random)).game


def flooded(runway, ends):
    """From every place that the charge could pass, the least that the rest of it costs."""
    rest, waiting = {}, sorted((0, at) for at in ends)
    while waiting:
        feet, at = heappop(waiting)
        if at not in rest and feet + 5 * steps_between(HERO, at) <= SPARE:
            rest[at] = feet
            for start in ((at[0] + dx, at[1] + dy) for dx, dy in COMPASS):
                if (rough := runway.step(start, at)) is not None:
                    heappush(waiting, (feet + (10 if rough else 5), start))
    return rest


@pytest.mark.parametrize("seed", range(6))
def test_a_corridor_is_what_flooding_the_whole_field_gives(seed):
    game = field(seed)
    attempt = Attempt.informed(game, "hero")
    runway = Runway(attempt, Charge(actor="hero", actions=2).run_up(attempt))
    ends = runway.ends(game.creatures["orc"], SPARE)
    corridor, rest = Corridor(runway, ends, SPARE, 10**9), flooded(runway, ends)
    assert corridor.leads_back()
    assert len(corridor.rest) < len(rest)
    assert list(corridor) == sorted(
        rest, key=lambda at: (rest[at] + 5 * steps_between(HERO, at), at)
    )
    assert corridor.rest == rest


def test_a_preview_without_lanes_lacks_only_those_and_their_targets():
    game, query = field(0), {"type": "turn", "actor": "hero"}
    whole = rules.ask(game, query)
    actions = (replace(one, targets=()) if one.aim == "lane" else one for one in whole.actions)
    assert whole.lanes
    assert rules.ask(game, query | {"lanes": False}) == replace(
        whole, lanes=(), actions=(*actions,)
    )
