"""The way of a command through the rules."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.combat.settle import settle
from rules.combat.turns import resume
from rules.commands import parse_command
from rules.dice import Dice
from rules.engine.action import Action, judge
from rules.engine.attempt import Attempt
from rules.engine.command import Command
from rules.engine.directing import GmCommand
from rules.engine.play import Play
from rules.events import Overruled, Witnessed
from rules.refusal import Refusal, RefusedError
from rules.state.game import Game
from rules.state.storing import plain


class Applied(NamedTuple):
    game: Game
    events: tuple[Witnessed, ...]


def apply(
    game: Game,
    command: dict[str, Any] | Command,
    dice: Dice,
    *,
    force: bool = False,
    whole_map: bool = False,
) -> Applied | Refusal:
    """Judges a command, and plays it out until it is done or somebody must decide something.

    Both flags are the GM's: `force` overrules a refusal, and `whole_map` judges by the real
    walls and terrain instead of those that the actor's side remembers.
    """
    play = Play(game, dice)
    try:
        parsed = parse_command(command)
        if isinstance(parsed, GmCommand):
            if not (force or game.options.uses(parsed.type)):
                raise RefusedError("bad_command", f"This campaign does not use {parsed.type}.")
            parsed.perform(play)
        elif isinstance(parsed, Action):
            _take(play, parsed, _judged(game, parsed, force, whole_map))
    except RefusedError as error:
        return error.refusal
    return Applied(play_out(play), tuple(play.events))


def check_actor(game: Game, actor: str) -> None:
    if actor not in game.creatures:
        raise RefusedError("bad_command", "There is no such creature on this scene.")


def _judged(game: Game, action: Action, force: bool, whole_map: bool) -> Attempt:
    check_actor(game, action.actor)
    truth = Attempt(game, game.creatures[action.actor], forced=force)
    attempt = truth if force else Attempt.informed(game, action.actor, whole_map=whole_map)
    judge(attempt, action)
    action.check_by_trying(truth)
    return attempt


def _take(play: Play, action: Action, attempt: Attempt) -> None:
    if attempt.forced:
        play.tell(Overruled(target=action.actor, what="sets the rules aside for"))
    if turn := attempt.turn:
        play.change_combat(actions=max(turn.actions - action.cost(attempt), 0))
        if action.is_master(attempt):
            play.change_spent(master=True)
    action.begin(play, attempt)


def play_out(play: Play) -> Game:
    """Runs the stack until it is empty or a prompt is open."""
    settle(play)
    while play.stack and not play.game.prompt:
        step = play.stack.pop()
        if step.actor in play.game.creatures:
            step.run(play)
            settle(play)
    play.look_back()
    if play.stack:
        return replace(play.game, stack=tuple(plain(play.stack)))
    resume(play)
    settle(play)
    return play.game
