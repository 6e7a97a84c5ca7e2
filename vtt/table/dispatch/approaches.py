"""Makes one step of undo out of a move and the action that it led up to."""

from rules.host import Stepped
from vtt.table.commands.draft import Draft
from vtt.table.happenings import Played
from vtt.table.protocol.frames import Order
from vtt.table.state import Change, Table


def join(draft: Draft, before: Table, order: Order) -> None:
    """Only if the entry that the order names is the actor's move, and is the next to be undone."""
    move, actor = before.to_undo, order.command.get("actor")
    if move is None or move.seq != order.after_move or draft.as_one or draft.reverts:
        return
    for played in draft.lookups.happenings_of(move.seq):
        for stamp in played.events if isinstance(played, Played) else ():
            if isinstance(stamp.event, Stepped) and stamp.actor and stamp.event.actor == actor:
                text = f"the move and action of {stamp.actor.name}"
                draft.as_one = Change(seq=move.seq, text=text, scene=move.scene)
                return
