"""Asking what is legal. It draws on what the actor's side knows, and never rolls or changes it."""

from typing import Any

from rules.engine.action import parse_action, refusal_of
from rules.engine.applying import check_actor
from rules.engine.approach import preview_approach
from rules.engine.attempt import Attempt
from rules.engine.judging import check_ready, judge
from rules.engine.offers import preview_turn
from rules.engine.previews import CommandPreview, Preview, ZonePreview
from rules.engine.questions import AskCommand, AskTurn, AskZone, Query
from rules.reading import ReadingError, convert
from rules.refusal import Refusal, RefusedError
from rules.state.game import Game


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
                return _preview_command(attempt, asked, open_statistics)
            case AskZone():
                return ZonePreview(squares=attempt.system.zone(attempt, asked.trigger))
    except RefusedError as error:
        return error.refusal
    except ReadingError as error:
        return Refusal("bad_command", f"That question is malformed: {error}.")


def _preview_command(attempt: Attempt, asked: AskCommand, open_statistics: bool) -> Preview:
    try:
        action = parse_action(asked.command, attempt.actor)
        if asked.approach and not action.lacking() and refusal_of(judge, attempt, action):
            check_ready(attempt, action)
            return preview_approach(
                attempt, action, asked.approach, open_statistics=open_statistics
            )
        judge(attempt, action)
    except RefusedError as error:
        return CommandPreview(refusal=error.refusal)
    return action.preview(attempt, open_statistics=open_statistics)
