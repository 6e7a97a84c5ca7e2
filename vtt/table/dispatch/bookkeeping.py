"""What follows from any command, whichever it was."""

from vtt.table.changes import diff
from vtt.table.commands.describing import describe
from vtt.table.commands.draft import Draft
from vtt.table.commands.following import follow_creatures
from vtt.table.commands.undoable import undoable_part
from vtt.table.dispatch.cues import a_turn_began
from vtt.table.dispatch.sides import follow_sides
from vtt.table.dispatch.timers_apart import wind_timers_apart
from vtt.table.happenings import Played
from vtt.table.state import UPLOADED, Table


def close(draft: Draft, before: Table) -> None:
    if draft.table is before:
        return
    follow_creatures(draft, draft.table if draft.reverts else before)
    if draft.undoable:
        if draft.table == before:
            draft.table = before
            return
        if patch := undoable_part(diff(before, draft.table)):
            change = draft.as_one or describe(draft.seq, draft.happenings, patch, draft.table)
            draft.change(undo=draft.seq, to_undo=change, redo=None, to_redo=None)
            follow_sides(draft, before)
            _remember_portraits(draft)
    _wind_timer(draft, before)
    wind_timers_apart(draft, before)
    _hold_spectators(draft, before)


def _remember_portraits(draft: Draft) -> None:
    figures = (
        figure
        for played in draft.happenings
        if isinstance(played, Played) and (played.shown or played.but_for)
        for stamp in played.events
        for figure in (stamp.actor, stamp.target)
        if figure and figure.portrait.startswith(UPLOADED)
    )
    for figure in figures:
        for side in figure.seen_by:
            seen = draft.table.portraits_seen.get(side, frozenset())
            if figure.portrait not in seen:
                more = {side: seen | {figure.portrait}}
                draft.change(portraits_seen=draft.table.portraits_seen | more)


def _wind_timer(draft: Draft, before: Table) -> None:
    settings, was = draft.table.settings, before.settings
    if settings.turn_seconds is None or settings.paused:
        ends = None
    elif (
        (settings.turn_seconds, settings.paused) != (was.turn_seconds, was.paused)
        or draft.table.shown != before.shown
        or draft.table.turn_ends != before.turn_ends
        or a_turn_began(draft, draft.table.shown)
    ):
        ends = draft.at + settings.turn_seconds
    else:
        return
    if ends != draft.table.turn_ends:
        draft.change(turn_ends=ends)


def _hold_spectators(draft: Draft, before: Table) -> None:
    """When their delay changes, marks how far they had got."""
    delay = before.spectating.delay
    if draft.table.spectating.delay != delay:
        reached = draft.lookups.last_seq_by(draft.at - delay) if delay else draft.seq - 1
        draft.change(aired=max(before.aired, reached))
