"""What follows from any command, whichever it was."""

from rules.events import Began
from vtt.table.commands.draft import Draft
from vtt.table.happenings import Played
from vtt.table.state import UPLOADED, Table


def close(draft: Draft, before: Table) -> None:
    if draft.table is before:
        return
    if draft.undoable:
        if draft.table == before:
            draft.table = before
            return
        draft.change(undo=draft.seq, redo=None)
        _follow_sides(draft)
        _remember_portraits(draft)
    _wind_timer(draft, before)
    _hold_spectators(draft, before)


def _follow_sides(draft: Draft) -> None:
    """A seat keeps its side while it has a creature there, or has none at all."""
    scene, sides = draft.table.scene(), draft.table.sides
    owned: dict[int, set[str]] = {}
    for creature in scene.game.creatures.values() if scene else ():
        if creature.owner is not None and not creature.hidden:
            owned.setdefault(creature.owner, set()).add(creature.side)
    moved = {seat: min(held) for seat, held in owned.items() if sides.get(seat) not in held}
    if moved:
        draft.change(sides=sides | moved)


def _remember_portraits(draft: Draft) -> None:
    figures = (
        figure
        for played in draft.happenings
        if isinstance(played, Played) and played.shown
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
        or _a_turn_began(draft)
    ):
        ends = draft.at + settings.turn_seconds
    else:
        return
    if ends != draft.table.turn_ends:
        draft.change(turn_ends=ends)


def _a_turn_began(draft: Draft) -> bool:
    return any(
        isinstance(stamp.event, Began)
        for played in draft.happenings
        if isinstance(played, Played) and played.shown
        for stamp in played.events
    )


def _hold_spectators(draft: Draft, before: Table) -> None:
    """Also after an undo, which would otherwise bring back an older mark."""
    aired, delay = before.aired, before.spectating.delay
    if draft.table.spectating.delay != delay:
        aired = max(aired, draft.books.last_seq_by(draft.at - delay)) if delay else draft.seq - 1
    if aired != draft.table.aired:
        draft.change(aired=aired)
