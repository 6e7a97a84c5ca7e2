"""Judges one command against a table: the only way by which anything on it changes."""

from typing import Any

import msgspec

import rules
from rules.host import ReadingError, RefusedError, convert
from vtt.table.commands import commands_of
from vtt.table.commands.base import TableCommand
from vtt.table.commands.draft import Draft, Lookups
from vtt.table.commands.playing_turns import carry_on
from vtt.table.dispatch import (
    approaches,
    bookkeeping,
    characters,
    cues,
    last_moves,
    permission,
    stairs,
)
from vtt.table.moment import Moment
from vtt.table.protocol.frames import Order, Participant
from vtt.table.whereabouts import scene_apart


def judge(
    now: Moment,
    participant: Participant,
    order: Order,
    *,
    dice: rules.Dice,
    lookups: Lookups,
    at: float,
    prepared: TableCommand | None = None,
) -> Draft:
    """Raises `RefusedError`. `prepared` is the server's own command, in place of `order`'s."""
    permission.check_order(participant, order)
    draft = Draft(
        now.table,
        now.seq + 1,
        at,
        participant,
        dice,
        lookups,
        _perform_in_batch,
        order.scene
        or scene_apart(now.table, participant.seat if participant.role == "player" else None),
        order.force,
        order.as_of,
    )
    if prepared is None:
        _perform(draft, order.command, _kind_of(draft, order.command))
    else:
        permission.check_command(draft.table, participant, type(prepared), None)
        with characters.following(draft, type(prepared)):
            prepared.run(draft)
    approaches.join(draft, now.table, order)
    carry_on(draft, now.table)
    bookkeeping.close(draft, now.table)
    cues.note(draft, now.table)
    last_moves.note(draft, now.table, order.command)
    return draft


def _kind_of(draft: Draft, command: dict[str, Any]) -> type[msgspec.Struct]:
    name = command.get("type")
    if not isinstance(name, str):
        raise RefusedError("bad_command", "A command needs a `type`.")
    if name not in (commands := commands_of(draft.table.rules)):
        raise RefusedError("bad_command", f"There is no command “{name[:80]}”.")
    return commands[name]


def _perform(draft: Draft, command: dict[str, Any], kind: type[msgspec.Struct]) -> None:
    permission.check_command(draft.table, draft.participant, kind, command.get("actor"))
    first = len(draft.happenings)
    with characters.following(draft, kind):
        _run(draft, command, kind)
    if not issubclass(kind, TableCommand) and (travellers := stairs.led_away(draft, first)):
        # A character takes on what befell its token before that token leaves the scene.
        with characters.following(draft, kind):
            for origin, led in travellers:
                stairs.send(draft, origin, led)


def _run(draft: Draft, command: dict[str, Any], kind: type[msgspec.Struct]) -> None:
    if not issubclass(kind, TableCommand):
        draft.refuse_if_paused()
        cues.check(draft, kind, command.get("actor"))
        draft.play(command)
        return
    try:
        parsed = convert(command, kind)
    except ReadingError as error:
        message = f"That {command['type']} command is malformed: {error}."
        raise RefusedError("bad_command", message, fault=error.fault) from None
    parsed.run(draft)


def _perform_in_batch(draft: Draft, command: dict[str, Any]) -> None:
    kind = _kind_of(draft, command)
    if issubclass(kind, TableCommand) and kind.stands_alone:
        raise RefusedError("bad_command", f"“{command['type']}” cannot be part of a batch.")
    _perform(draft, command, kind)
