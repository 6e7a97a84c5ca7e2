"""Who is stamped as having seen what, and that refusals and previews tell nothing more."""

from random import Random

import pytest
from msgspec.structs import replace

import rules
from rules.events import Affected, Burst, Checked, Damaged, Declared, Halted, Stepped, Swung
from rules.systems.sightline.sheet import Weapon
from tests.rules import random_games
from tests.rules.fights import ACID, BOW, Fight, door, row, wall

BOTH = ("foes", "party")


def test_each_step_is_stamped_at_both_ends():
    fight = Fight("X.... ##.## ##.## ##A##", "XA")
    fight.do("X", "move", path=row(1, 4))
    seen = [("party" in s.start_seen_by, "party" in s.actor.seen_by) for s in fight.told(Stepped)]
    assert seen == [(False, False), (False, True), (True, False), (False, False)]


def test_an_attacker_in_stealth_is_unseen_until_it_has_struck():
    fight = Fight("s.X", A={"at": [0, 0], "conditions": ["stealth"], "weapons": [BOW]})
    fight.do("A", "attack", [15, 15], target="X")
    for kind in (Declared, Checked, Damaged):
        (seen,) = fight.told(kind)
        assert (seen.actor.seen_by, seen.target.seen_by) == (("party",), BOTH)
    assert fight.told(Affected)[0].target.seen_by == BOTH


def test_a_step_out_of_stealth_is_seen_to_arrive_but_not_to_leave():
    fight = Fight("s.X", A={"at": [0, 0], "conditions": ["stealth"]})
    fight.do("A", "move", path=[[1, 0]])
    step = fight.events[0]
    assert (step.start_seen_by, step.actor.seen_by) == (("party",), BOTH)


def test_going_into_stealth_is_not_seen():
    fight = Fight("s.X", A={"at": [0, 0]})
    fight.do("A", "hide", [15])
    assert fight.told(Affected)[0].target.seen_by == ("party",)


def test_a_hidden_creature_is_seen_by_nobody_even_when_it_strikes_or_is_run_into():
    fight = Fight("A.X.", "XA", X={"hidden": True, "weapons": [BOW]})
    fight.do("X", "attack", [15], target="A")
    assert {seen.actor.seen_by for seen in fight.events} == {()}
    fight.end_turns()
    fight.do("A", "move", path=row(1, 3))
    assert fight.told(Halted)[0].event.reason == "Something is in the way."
    assert all(seen.target is None for seen in fight.events)


def test_a_prompt_names_its_subject_only_to_one_who_knows_of_it():
    for hidden, subject in ((False, "X"), (True, None)):
        fight = Fight("XA.", "XA", X={"hidden": hidden}, A={"yields": "ask"})
        fight.do("X", "push", target="A")
        assert fight.game.prompt.subject == subject


def test_whoever_shuts_a_door_is_seen_doing_it():
    fight = Fight("A..X#Y", "XA", Y={"side": "others"}, walls=[door(3, 0, 3, 1, state="open")])
    fight.do("X", "door", door="door")
    (swung,) = fight.told(Swung)
    assert swung.actor.seen_by == swung.door_seen_by == BOTH


def test_each_side_sees_its_own_part_of_a_burst():
    walls = [{"from": [2, 0], "to": [2, 1], "kind": "curtain"}]
    fight = Fight("A...X", A={"weapons": [ACID]}, walls=walls)
    fight.do("A", "throw", [15], square=[1, 0], corner="ne")
    assert fight.told(Burst)[0].squares_seen_by == {"party": ((1, 0),), "foes": ((2, 0),)}


def with_other_secrets(game, actor):
    """Without the creatures that the actor's side does not know, and with other enemy sheets."""
    known = rules.known(game, actor.side).creatures

    def disguised(one):
        sheet = replace(
            one.sheet, ac=33, speed=5, weapons=(Weapon("whip", reach=20),), modifiers={}
        )
        watch = one.watch and replace(one.watch, response={"type": "dodge"})
        return replace(one, sheet=sheet, watch=watch, has_reaction=not one.has_reaction)

    creatures = {
        id: one if one.side == actor.side else disguised(one)
        for id, one in game.creatures.items()
        if id in known or (one.sheet.torch and game.board.dark)
    }
    return replace(game, creatures=creatures)


def compare_with_twin(seed, commands):
    random = Random(seed)
    game, refusals = random_games.game(random), 0
    for number in range(commands):
        command = random_games.command(random, game)
        outcome = rules.apply(game, command, rules.RandomDice(random))
        actor = game.creatures.get(str(command.get("actor")))
        if actor and not actor.hidden and not game.prompt:
            twin = with_other_secrets(game, actor)
            asked = [{"type": "command", "actor": actor.id, "command": command}]
            asked += [{"type": "turn", "actor": actor.id}] * (number % 10 == 0)
            assert [rules.ask(game, one) for one in asked] == [
                rules.ask(twin, one) for one in asked
            ]
            if isinstance(outcome, rules.Refusal):
                refusals += 1
                assert rules.apply(twin, command, rules.ScriptedDice(())) == outcome
        game = outcome.game if isinstance(outcome, rules.Applied) else game
    return refusals


@pytest.mark.parametrize("seed", range(6))
def test_refusals_and_previews_do_not_depend_on_secrets(seed):
    assert compare_with_twin(seed, 60) > 5


def test_a_move_is_remembered_as_its_steps_one_by_one_would_be():
    walls = [door(5, 0, 5, 1), wall(2.5, 2, 2.5, 3.5)]
    whole, stepwise = (
        Fight("A...... ##.#### #~.~#.. #...#..", walls=walls, live=True, combat=False) for _ in "ab"
    )
    before = rules.known(whole.game, "party").board
    whole.do("A", "move", path=row(1, 4))
    for square in row(1, 4):
        stepwise.do("A", "move", path=[square])
    assert whole.game.memories == stepwise.game.memories
    assert rules.known(whole.game, "party").board.walls != before.walls
