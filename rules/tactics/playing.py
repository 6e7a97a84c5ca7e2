"""Playing a creature's whole turn, as ordinary commands."""

from rules.dice import Dice
from rules.engine.applying import Applied, apply
from rules.events import Witnessed
from rules.refusal import Refusal, RefusedError
from rules.state.game import Game
from rules.tactics.choosing import check_may_choose, decider, intent_of
from rules.tactics.observation import Observation


def play_turn(game: Game, actor: str, dice: Dice) -> Applied | Refusal:
    """Plays on until the turn has ended, or somebody else must answer a prompt."""
    try:
        check_may_choose(game, actor)
    except RefusedError as error:
        return error.refusal
    events: list[Witnessed] = []
    has_turn = game.combat is not None and game.combat.turn == actor
    while True:
        action = intent_of(game, Observation(game, actor)).actions[0]
        outcome = apply(game, action, dice)
        if isinstance(outcome, Refusal):
            return outcome
        game = outcome.game
        events += outcome.events
        is_over = action.type == "end_turn" or not has_turn
        if decider(game) != actor or (is_over and not game.prompt):
            return Applied(game, tuple(events))
