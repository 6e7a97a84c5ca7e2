"""What holds for any commands on any board."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

import rules
from rules.events import Halted, Reacted, Stepped
from rules.state.footprint import TOUCH, distance
from rules.systems.sightline.system import SYSTEM
from tests.rules import random_games
from tests.rules.fights import reloaded


class CountedDice(rules.RandomDice):
    rolled = 0

    def roll(self, sides):
        self.rolled += 1
        return super().roll(sides)


def check_sound(game):
    assert bool(game.prompt) == bool(game.stack)
    if not game.prompt:
        assert not random_games.misplaced(game)
    for id, one in game.creatures.items():
        assert (one.health == 0) == bool(one.conditions & {"grasping", "dead"})
        assert ("grasping" in one.conditions) == bool(one.death_turns)
        assert "dead" not in one.conditions or one.conditions == {"dead"}
        assert all(game.creatures[held].hold.grappler == id for held in one.holding)
        if one.hold:
            grappler = game.creatures[one.hold.grappler]
            assert id in grappler.holding
            assert not grappler.conditions & {"stunned", "grasping", "dead"}
            assert distance(game.grid, one, grappler) <= TOUCH
    if game.combat:
        assert game.combat.actions >= 0
        assert set(game.combat.order) <= set(game.creatures)
        assert game.combat.turn in (None, *game.combat.order)


def play_with_twin(seed, commands):
    random = Random(seed)
    game = random_games.game(random)
    twin = reloaded(game)
    reacted, prompts = set(), set()
    for number in range(commands):
        command, dice = random_games.command(random, game), CountedDice(Random(number))
        stored = msgspec.json.encode(game)
        outcome = rules.apply(game, command, dice)
        assert msgspec.json.encode(game) == stored
        assert outcome == rules.apply(twin, command, CountedDice(Random(number))), command
        if isinstance(outcome, rules.Refusal):
            assert not dice.rolled
            continue
        # Each reaction uses up somebody's one a round, which is why every chain of them ends.
        for seen in outcome.events:
            if isinstance(seen.event, Reacted):
                assert seen.event.actor not in reacted
                reacted.add(seen.event.actor)
        if (game.combat and game.combat.round) != (
            outcome.game.combat and outcome.game.combat.round
        ):
            reacted.clear()
        game = outcome.game
        twin = reloaded(replace(game, creatures=dict(reversed(game.creatures.items()))))
        assert twin == game
        check_sound(game)
        prompts.add(game.prompt and game.prompt.kind)
    while game.prompt:
        answer = {"type": "answer", "actor": game.prompt.actor, "accept": False}
        game = rules.apply(game, answer, rules.RandomDice(random)).game
    return prompts


def test_random_play_stays_sound_and_matches_a_twin_that_is_saved_and_loaded():
    prompts = set().union(*(play_with_twin(seed, 150) for seed in range(12)))
    assert prompts >= {"opportunity", "yield", "overwatch_move", "charge_target"}


def play_by_force(seed, commands):
    random = Random(seed)
    game = random_games.game(random)
    for _ in range(commands):
        command, dice = random_games.command(random, game), CountedDice(random)
        luck = random.random()
        if game.creatures and luck < 0.1:
            target = random.choice(sorted(game.creatures))
            command = {"type": "gm_place", "target": target, "at": random_games.square(random)}
        elif game.prompt and luck < 0.4:
            command = random_games.command(random, replace(game, prompt=None))
        outcome = rules.apply(game, command, dice, force=random.random() < 0.6)
        if isinstance(outcome, rules.Refusal):
            assert not dice.rolled
        else:
            game = outcome.game
            assert reloaded(game) == game
            assert bool(game.prompt) == bool(game.stack)


@pytest.mark.parametrize("seed", range(6))
def test_the_gm_can_force_and_place_anything_without_breaking_the_game(seed):
    play_by_force(seed, 120)


def path_to(reach, node):
    return [*(path_to(reach, reach[node.parent]) if node.parent >= 0 else ()), node.at]


def offered(random, game, actor, preview):
    """Each as a command, the Actions that it shows, and the feet if it shows any."""
    answer = {"type": "answer", "actor": actor, "accept": True}
    for offer in preview.actions:
        if offer.refusal is None and offer.aim == "none":
            yield offer.command, offer.actions, None
        for target in offer.targets if offer.aim in ("creature", "door") else ():
            key = "door" if offer.aim == "door" else "target"
            yield offer.command | {key: target}, offer.actions, None
    ends = [node for node in preview.reach if not node.pass_only]
    for node in random.sample(ends, min(len(ends), 4)):
        move = answer if game.prompt else {"type": "move", "actor": actor}
        yield move | {"path": path_to(preview.reach, node)}, node.actions, node.feet
    for lane in preview.lanes:
        charge = (
            answer if game.prompt else {"type": "charge", "actor": actor, "actions": lane.actions}
        )
        aimed = charge | {"target": lane.target, "waypoints": lane.waypoints}
        yield aimed, 0 if game.prompt else lane.actions, None if game.prompt else lane.feet


def try_offers(seed, commands):
    random = Random(seed)
    game, tried = random_games.game(random), 0
    for number in range(commands):
        actor = game.prompt.actor if game.prompt else game.combat and game.combat.turn
        if actor and (game.prompt or number % 10 == 0):
            preview = rules.ask(game, {"type": "turn", "actor": actor})
            for command, actions, feet in offered(random, game, actor, preview):
                tried += check_offer(game, command, actions, feet, rules.RandomDice(random))
        outcome = rules.apply(game, random_games.command(random, game), rules.RandomDice(random))
        game = outcome.game if isinstance(outcome, rules.Applied) else game
    return tried


def check_offer(game, command, actions, feet, dice):
    outcome = rules.apply(game, command, dice)
    if isinstance(outcome, rules.Refusal):
        # Only trying a door shows that it is locked.
        assert game.board.walls[command["door"]].state == "locked", (command, outcome)
        return 0
    events, actor = [seen.event for seen in outcome.events], command["actor"]
    if command["type"] == "end_turn" or any(isinstance(e, Reacted | Halted) for e in events):
        return 1
    if "reeling" not in outcome.game.creatures[actor].conditions:
        assert game.combat.actions - outcome.game.combat.actions == actions, command
    if feet is not None and not outcome.game.prompt and not game.prompt and not game.memories:
        paid = sum(e.feet for e in events if isinstance(e, Stepped) and e.actor == actor)
        # An enemy that comes into view on the way makes its square difficult.
        unknown = (
            game.creatures.keys() - rules.known(game, game.creatures[actor].side).creatures.keys()
        )
        assert paid == feet or (paid > feet and unknown), command
    return 1


@pytest.mark.parametrize("seed", range(8))
def test_every_offer_is_accepted_at_the_cost_that_it_showed(seed):
    assert try_offers(seed, 60) > 10


def test_paused_steps_keep_the_names_that_they_are_stored_under():
    stored = {
        *("aftermath", "charging", "impale", "reposition", "resolve", "riposte", "shoved"),
        *("stagger", "strike", "travel", "tumble", "watching"),
    }
    assert SYSTEM.steps.keys() >= stored
