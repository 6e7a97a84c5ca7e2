"""The way of a command through the rules."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.dice import Dice
from rules.engine.action import Action
from rules.engine.attempt import Attempt
from rules.engine.command import Command, parse_command
from rules.engine.falling import come_down
from rules.engine.gm_command import GmCommand
from rules.engine.initiative import remove
from rules.engine.judging import judge, take
from rules.engine.play import Play
from rules.engine.regions import is_waiting, note_entry
from rules.engine.settle import settle
from rules.engine.trails import keep_trails
from rules.engine.turns import resume
from rules.events import Overruled, Witnessed
from rules.refusal import Refusal, RefusedError
from rules.state.creature import Creature
from rules.state.game import Game
from rules.state.storing import plain

_WHILE_WAITING = ("answer", "check", "end_turn")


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
        parsed = parse_command(play.system.commands, command)
        if isinstance(parsed, GmCommand):
            if not (force or game.options.uses(parsed.type)):
                raise RefusedError("bad_command", f"This campaign does not use {parsed.type}.")
            play.overruling = force
            parsed.perform(play)
            play.overruling = False
            return _finished(game, play)
        assert isinstance(parsed, Action)
        check_actor(game, parsed.actor)
        if force:
            attempt = Attempt(game, game.creatures[parsed.actor], forced=True)
            play.tell(Overruled(target=parsed.actor, what="sets the rules aside for"))
        else:
            attempt = Attempt.informed(game, parsed.actor, whole_map=whole_map)
        judged(game, parsed, attempt, whole_map)
        return carry_out(game, play, attempt, parsed)
    except RefusedError as error:
        return error.refusal


def carry_out(game: Game, play: Play, attempt: Attempt, action: Action) -> Applied:
    """Plays out an action that has been judged, in a fresh `play` of the game."""
    take(play, attempt, action)
    _note_landings(play, [game.creatures[action.actor]])
    return _finished(game, play)


def _finished(before: Game, play: Play) -> Applied:
    game = play_out(play)
    if play.system.repertoire:
        game = keep_trails(before, game, play.trodden)
    return Applied(game, tuple(play.events))


def check_actor(game: Game, actor: str) -> None:
    if actor not in game.creatures:
        raise RefusedError("bad_command", "There is no such creature on this scene.")


def judged(game: Game, action: Action, attempt: Attempt, whole_map: bool = False) -> None:
    """Raises the action's refusal: first by what `attempt` knows, and then by the true game."""
    judge(attempt, action)
    truth = Attempt(game, game.creatures[action.actor], forced=attempt.forced)
    if not whole_map and action.type not in _WHILE_WAITING and is_waiting(game, action.actor):
        truth.refuse("waiting", f"{truth.name} is waiting for the GM’s word.", "REGION-2")
    action.check_by_trying(truth)


def play_out(play: Play) -> Game:
    """Runs the stack until it is empty or a prompt is open."""
    _tidy(play)
    while play.stack and not play.game.prompt:
        step = play.stack.pop()
        if step.actor in play.game.creatures:
            step.run(play)
            _tidy(play)
    play.look_back()
    if play.stack:
        return replace(play.game, stack=tuple(plain(play.stack)))
    if play.game.options.height:
        aloft = [one for one in play.game.creatures.values() if one.altitude]
        come_down(play)
        _note_landings(play, aloft)
        if play.entered or play.stack:
            return play_out(play)
    resume(play)
    _tidy(play)
    return play_out(play) if play.stack else play.game


def _note_landings(play: Play, earlier: list[Creature]) -> None:
    for was in earlier:
        now = play.game.creatures.get(was.id)
        if now and now.at == was.at and now.altitude < was.altitude:
            note_entry(play, was)


def _tidy(play: Play) -> None:
    while play.entered:
        actor, region = play.entered.pop()
        play.push(play.system.read_step({"step": "region", "actor": actor, "region": region}))
    if play.met:
        met, play.met = play.met, []
        play.push(*play.system.meet_zones(play, met))
    while play.dismissed:
        if (id := play.dismissed.pop()) in play.game.creatures:
            remove(play, id)
    settle(play)
