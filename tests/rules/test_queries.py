from fractions import Fraction
from itertools import permutations, product
from random import Random

import pytest

import rules
from rules.engine.action import Action
from rules.events import Checked
from rules.grid.legs import steps_between
from rules.systems.sightline.system import SYSTEM
from tests.rules.fights import ACID, BOW, PIKE, Fight, door, row, wall


def reach(fight, **keys):
    return {node.at: node for node in reversed(fight.ask("A", **keys).reach)}


def outcomes(fight, command, results):
    for dice in results:
        yield rules.apply(fight.game, command, rules.ScriptedDice([*dice, *[1] * 5]))


def test_every_action_is_offered_and_says_why_it_cannot_be_taken():
    fight = Fight("A.X", A={"weapons": [PIKE, ACID], "powers": [{"name": "hex", "uses": 0}]})
    offers = {offer.command["type"]: offer for offer in fight.ask("A").actions}
    assert set(offers) == {
        name for name, kind in SYSTEM.commands.items() if issubclass(kind, Action)
    } - {"answer", "check", "jump", "altitude", "choose", "advance"}
    assert all(offer.label and offer.about.endswith(".") for offer in offers.values())
    assert offers["attack"].targets == ("X",)
    assert (offers["power"].left, offers["power"].refusal.code) == (0, "no_actions")
    assert offers["grapple"].refusal.message == "Nobody suitable is within 5 ft."
    assert {offer.refusal.code for offer in fight.ask("X").actions} == {"not_your_turn"}


def test_what_the_campaign_does_not_use_is_not_offered():
    fight = Fight("A.X", options={"disabled": ["dodge"]})
    assert "dodge" not in {offer.command["type"] for offer in fight.ask("A").actions}


def test_reach_shows_costs_move_actions_and_where_one_may_only_pass():
    found = reach(Fight("AB~" + "." * 10))
    assert [(found[x, 0].feet, found[x, 0].actions) for x in (2, 5, 6, 11)] == [
        (15, 1),
        (30, 1),
        (35, 2),
        (60, 2),
    ]
    assert (found[1, 0].pass_only, found[2, 0].difficult, (12, 0) in found) == (True, True, False)


def test_reach_goes_on_from_a_waypoint():
    fight = Fight("A" + "." * 12)
    found = reach(fight, via=row(1, 10))
    assert (found[9, 0].feet, min(found), max(found)) == (55, (8, 0), (12, 0))
    assert fight.ask("A", via=[[2, 0]]).code == "bad_path"


def test_of_equally_cheap_paths_the_one_that_provokes_nobody_is_offered():
    fight = Fight("..... A.... ..X..", options={"opportunity_attacks": "always"})
    found = reach(fight)
    assert (found[4, 0].provokes, found[4, 2].provokes) == ((), ("X",))


def test_an_enemy_s_reach_is_shown_only_when_statistics_are_open():
    fight = Fight("X.A.", X={"weapons": [PIKE]}, options={"opportunity_attacks": "always"})
    assert reach(fight)[3, 0].provokes == ()
    assert reach(fight, open_statistics=True)[3, 0].provokes == ("X",)


def test_a_suggested_route_does_not_bend_round_an_unseen_wall():
    def preview(walls):
        return Fight("A....... ........", walls=walls, dark=True, live=True, A={"torch": 5})

    fight = preview([wall(5, 0, 5, 1)])
    assert fight.ask("A") == preview([]).ask("A")
    query = {"type": "turn", "actor": "A"}
    assert rules.ask(fight.game, query, whole_map=True).reach != fight.ask("A").reach


def test_a_straight_lane_is_offered_for_each_length_that_reaches():
    lanes = Fight("Y..A.....X").ask("A").lanes
    assert [(lane.target, lane.actions, lane.waypoints, lane.true_nearest) for lane in lanes] == [
        ("Y", 1, ((1, 0),), True),
        ("Y", 2, ((1, 0),), True),
        ("X", 2, ((8, 0),), True),
    ]


@pytest.mark.parametrize("cards", [False, True])
def test_a_lane_s_chance_is_that_of_every_fall_of_the_dice(cards):
    deck = [1, 4, 4, 7, 9, 12, 15, 20]
    options = {"randomiser": "cards", "deck": deck} if cards else {}
    fight = Fight(
        "A~~. ##.. ##.. ##X.", B={"at": [3, 3]}, A={"modifiers": {"acrobatics": 1}}, options=options
    )
    keys = {"waypoints": [[2, 0], [2, 2]], "target": "X", "actions": 2}
    lane = fight.preview("A", "charge", **keys).lane
    assert [(check.purpose, check.dc) for check in lane.checks] == [
        ("charge_terrain", 6),
        ("charge_turn", 15),
    ]
    results = list(permutations(deck, 2) if cards else product(range(1, 21), repeat=2))
    ends = outcomes(fight, {"type": "charge", "actor": "A", **keys}, results)
    arrived = sum(end.game.creatures["A"].at == (2, 2) for end in ends)
    assert lane.chance == pytest.approx(Fraction(arrived, len(results)))


@pytest.mark.parametrize(
    ("ac", "condition"), [(12, "prone"), (15, "dodging"), (40, "prone"), (-5, "braced")]
)
def test_the_chance_to_hit_is_that_of_every_fall_of_the_dice(ac, condition):
    fight = Fight("AX", X={"ac": ac, "conditions": [condition]})
    assert fight.preview("A", "attack", target="X").attack.chance is None
    chance = fight.preview("A", "attack", open_statistics=True, target="X").attack.chance
    command = {"type": "attack", "actor": "A", "target": "X"}
    ends = outcomes(fight, command, product(range(1, 21), repeat=2))
    hits = sum(
        seen.event.success for end in ends for seen in end.events if isinstance(seen.event, Checked)
    )
    assert chance == pytest.approx(hits / 400)


def best_by_trying_every_lane(fight, places, waypoints=()):
    """The best chance of any lane of up to three legs that the server would take."""
    best = -1
    for place in places:
        keys = {"waypoints": [*waypoints, place], "actions": 2}
        beside = steps_between(place, fight["X"].at) == 1
        if beside and (lane := fight.preview("A", "charge", target="X", **keys).lane):
            best = max(best, lane.chance)
        if len(waypoints) < 2 and fight.preview("A", "charge", **keys).refusal is None:
            best = max(best, best_by_trying_every_lane(fight, places, keys["waypoints"]))
    return best


@pytest.mark.parametrize("seed", range(4))
def test_the_turning_lane_is_the_likeliest_of_all(seed):
    random = Random(seed)
    ground = [random.choices(".~o", [8, 2, 1], k=5) for _ in range(4)]
    ground[0][:3], ground[1][1:3], ground[0][4] = "A.o", ".o", "X"
    fight = Fight(" ".join(map("".join, ground)), A={"modifiers": {"acrobatics": seed}})
    best = best_by_trying_every_lane(fight, list(product(range(5), range(4))))
    lanes = [lane for lane in fight.ask("A").lanes if lane.actions == 2]
    assert max((lane.chance for lane in lanes), default=-1) == pytest.approx(best)


def test_two_gentle_turns_are_preferred_to_one_sharp_one():
    fight = Fight("A.... oooo. oooo. oooo. oooo. ooooX")
    (lane,) = fight.ask("A").lanes
    assert [check.dc for check in lane.checks] == [5, 10]
    assert (
        lane.chance
        > fight.preview("A", "charge", waypoints=[[4, 0], [4, 4]], actions=2).lane.chance
    )


def test_a_late_named_charge_is_offered_what_is_left_of_its_lanes():
    fight = Fight("A.. ##. ##. ##X")
    fight.do("A", "charge", waypoints=[[2, 0]], actions=2)
    (lane,) = fight.ask("A").lanes
    assert (lane.waypoints, lane.feet, lane.checks[0].at, lane.chance) == (
        ((2, 2),),
        20,
        (2, 0),
        0.3,
    )
    assert fight.preview("A", "answer", accept=True, target="X", waypoints=[[2, 2]]).lane == lane


def test_movement_in_response_is_offered_one_speed_of_reach():
    fight = Fight("XA........")
    fight.watch("A", "attacks", "move")
    fight.do("X", "attack", target="A")
    assert max(reach(fight)) == (7, 0)


def test_an_attack_shows_each_source():
    fight = Fight("A......oX", A={"weapons": [BOW]}, X={"conditions": ["surprised"]})
    (attack,) = fight.ask("A").attacks
    assert [(edge.kind, edge.source) for edge in attack.edges] == [
        ("disadvantage", "long range"),
        ("advantage", "the target is unaware"),
    ]
    assert [(part.source, part.value) for part in attack.defences] == [("cover", 2)]


def test_a_throw_shows_its_burst_who_is_in_it_and_where_it_may_scatter():
    fight = Fight("A..X..", A={"weapons": [ACID]}, walls=[door(5, 0, 5, 1)])
    area = fight.preview("A", "throw", square=[3, 0], corner="nw").area
    assert (area.squares, area.creatures, area.chance) == (((2, 0), (3, 0)), ("X",), 0.3)
    assert area.scatter["red"] == ((0, 0), (3, 0), (4, 0))


def test_a_zone_is_what_the_watcher_sees_within_the_distance():
    fight = Fight("..A.#.")
    trigger = {"on": "moves_within", "feet": 5}
    assert fight.ask("A", type="zone").squares == ()
    assert fight.ask("A", type="zone", trigger=trigger).squares == ((1, 0), (2, 0), (3, 0))
    fight.do("A", "overwatch", trigger={"on": "charges"}, response={"type": "dodge"})
    assert fight.ask("A", type="zone").squares == ((0, 0), (1, 0), (2, 0), (3, 0))


@pytest.mark.parametrize(
    "query",
    [{}, [], {"type": "turn", "actor": "Q"}, {"type": "zone", "actor": "A", "trigger": {"on": 1}}],
)
def test_a_malformed_question_is_refused(query):
    assert rules.ask(Fight("A").game, query).code == "bad_command"


def test_a_pivot_is_priced_in_feet_and_says_when_it_starts_a_move():
    fight = Fight(".A.. .... .... ....", A={"size": "huge"})
    for actions in (1, 0):
        (offer,) = (offer for offer in fight.ask("A").actions if offer.label == "Pivot")
        assert (offer.feet, offer.actions, "Move Action" in offer.about) == (5, actions, actions)
        fight.do("A", "pivot")
    assert fight.left == (1, 20)
