"""A readied response being set off."""

from typing import Any

from rules.combat.reacting import can_react, spend_reaction
from rules.combat.tactical import Attempt, Game, Play, TacticalCreature
from rules.combat.triggers import Trigger
from rules.engine.action import Action, parse_action
from rules.engine.conditions import can
from rules.engine.judging import judge, take
from rules.engine.marks import unmark
from rules.engine.system import Occasion
from rules.grid.board import Square
from rules.grid.squares import listed
from rules.grid.terrain import on_board
from rules.reading.fields import convert
from rules.refusal import RefusedError
from rules.sight import sees
from rules.sight.seeing import squares_seen
from rules.state.footprint import distance, distance_to, squares
from rules.state.order import in_initiative_order
from rules.state.sides import hostile


def roused(game: Game, occasion: Occasion) -> list[TacticalCreature]:
    """Those whose trigger the occasion sets off, in the order in which they respond."""
    found = (one for one in game.creatures.values() if one.watch and sets_off(game, one, occasion))
    return list(in_initiative_order(game, found))


def can_respond(watcher: TacticalCreature) -> bool:
    return can_react(watcher) and can(watcher, "keep Overwatch")


def sets_off(game: Game, watcher: TacticalCreature, occasion: Occasion) -> bool:
    subject = game.creatures.get(occasion.subject)
    if not watcher.watch or not subject or subject.id == watcher.id:
        return False
    trigger = watcher.watch.trigger
    return (
        trigger.on in occasion.kinds
        and _is_watched(watcher, trigger.who, subject)
        and _happens(game, watcher, trigger, subject, occasion)
        and subject.health > 0
        and can_respond(watcher)
        and sees(game, watcher, subject)
    )


def _is_watched(watcher: TacticalCreature, who: str, subject: TacticalCreature) -> bool:
    return hostile(watcher, subject) if who == "hostile" else who in ("anyone", subject.id)


def _happens(
    game: Game,
    watcher: TacticalCreature,
    trigger: Trigger,
    subject: TacticalCreature,
    occasion: Occasion,
) -> bool:
    feet = trigger.feet or 0
    match trigger.on:
        case "moves_within":
            return distance(game.grid, watcher, subject) <= feet
        case "moves_away":
            away = distance(game.grid, watcher, subject, occasion.next_place)
            return distance(game.grid, watcher, subject) <= feet < away
        case "enters_area":
            return not set(squares(game.grid, subject)).isdisjoint(trigger.squares)
        case "attacks" if trigger.target != "anyone":
            victim = game.creatures.get(occasion.target or "")
            if victim is None or victim.side != watcher.side:
                return False
            return (victim.id == watcher.id) == (trigger.target == "me")
    return True


def check_trigger(trigger: Trigger) -> None:
    lacking = {
        "moves_within": trigger.feet is None and 'a distance in "feet"',
        "moves_away": trigger.feet is None and 'a distance in "feet"',
        "enters_area": not trigger.squares and 'some "squares" to watch',
        "called": not trigger.text.strip() and 'a "text" that says what to wait for',
    }.get(trigger.on)
    if lacking:
        raise RefusedError("bad_command", f"That trigger needs {lacking}.", "WATCH-2")


def awaits_call(creature: TacticalCreature) -> bool:
    """Whether it waits for something that the GM must call."""
    return creature.watch is not None and creature.watch.trigger.on == "called"


def judged_response(play: Play, id: str, subject: str | None) -> tuple[Attempt, Action]:
    """The watcher's response, aimed at `subject` if it names nobody. Raises its refusal."""
    watch = play[id].watch
    assert watch
    action = parse_action(watch.response, play[id])
    if subject:
        action = action.aimed_at(subject)
    if any(one.side == play[id].side for one in play.passed):
        play.look_back()
    attempt = Attempt.informed(play.game, id, responding=True)
    judge(attempt, action)
    action.check_by_trying(Attempt(play.game, play[id], responding=True))
    return attempt, action


def make_response(
    play: Play, attempt: Attempt, action: Action, subject: str | None, condition: str
) -> None:
    """Spends the reaction, ends the `condition` of being ready, and begins the action."""
    spend_reaction(play, action.actor, "overwatch", subject, "WATCH-4")
    unmark(play, action.actor, condition)
    take(play, attempt, action)


def watched_squares(attempt: Attempt, given: dict[str, Any] | None) -> tuple[Square, ...]:
    """Those of the trigger that is given, or else of the one that is set."""
    actor, board = attempt.actor, attempt.game.board
    trigger = convert(given, Trigger, "trigger") if given else actor.watch and actor.watch.trigger
    if not trigger or trigger.on == "called":
        return ()
    if trigger.on == "enters_area":
        return tuple(at for at in trigger.squares if on_board(board, at))
    check_trigger(trigger)
    seen = listed(board.size, squares_seen(attempt.game, actor))
    if trigger.on in ("moves_within", "moves_away"):
        seen = [at for at in seen if distance_to(attempt.grid, actor, at) <= (trigger.feet or 0)]
    return tuple(seen)
