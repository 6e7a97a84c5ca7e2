"""Asking what is legal. It draws on what the actor's side knows, and never rolls or changes it."""

from typing import Any

from rules.applying import check_actor
from rules.combat.watch import check_trigger
from rules.engine.action import judge, parse_action
from rules.engine.attempt import Attempt
from rules.grid import on_board
from rules.grid.squares import listed
from rules.knowledge.seeing import squares_seen
from rules.previews import CommandPreview, Preview, ZonePreview
from rules.queries.questions import AskCommand, AskTurn, AskZone, Query
from rules.queries.turn import preview_turn
from rules.reading import ReadingError, convert
from rules.refusal import Refusal, RefusedError
from rules.state.footprint import distance_to
from rules.state.game import Game
from rules.state.watch import Trigger


def ask(
    game: Game,
    query: Query | dict[str, Any],
    *,
    open_statistics: bool = False,
    whole_map: bool = False,
) -> Preview | Refusal:
    """`open_statistics` lets the answer use enemies' sheets; `whole_map`, the real walls."""
    try:
        asked: Query = query if isinstance(query, Query) else convert(query, Query)  # type: ignore[arg-type]
        check_actor(game, asked.actor)
        attempt = Attempt.informed(game, asked.actor, whole_map=whole_map)
        match asked:
            case AskTurn():
                return preview_turn(attempt, asked, open_statistics=open_statistics)
            case AskCommand():
                return _preview_command(attempt, asked.command, open_statistics)
            case AskZone():
                return _preview_zone(attempt, asked.trigger)
    except RefusedError as error:
        return error.refusal
    except ReadingError as error:
        return Refusal("bad_command", f"That question is malformed: {error}.")


def _preview_command(attempt: Attempt, command: dict[str, Any], open_statistics: bool) -> Preview:
    try:
        action = parse_action(command, attempt.actor.id)
        judge(attempt, action)
    except RefusedError as error:
        return CommandPreview(refusal=error.refusal)
    return action.preview(attempt, open_statistics=open_statistics)


def _preview_zone(attempt: Attempt, given: dict[str, Any] | None) -> ZonePreview:
    actor, board = attempt.actor, attempt.game.board
    trigger = convert(given, Trigger, "trigger") if given else actor.watch and actor.watch.trigger
    if not trigger or trigger.on == "called":
        return ZonePreview(squares=())
    if trigger.on == "enters_area":
        return ZonePreview(squares=tuple(at for at in trigger.squares if on_board(board, at)))
    check_trigger(trigger)
    seen = listed(board.size, squares_seen(attempt.game, actor))
    if trigger.on in ("moves_within", "moves_away"):
        seen = [at for at in seen if distance_to(attempt.options, actor, at) <= (trigger.feet or 0)]
    return ZonePreview(squares=tuple(seen))
