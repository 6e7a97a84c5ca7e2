"""A player takes back their own last move. `dispatch/last_moves.py` decides for how long they may.

It is a step forward and not an undo, so that what has been done out of sight since stays done.
"""

from typing import ClassVar

from msgspec.structs import replace

from rules.host import RefusedError, may_rest, sides_that_know
from vtt.table.commands.base import Id, TableCommand
from vtt.table.commands.draft import Draft
from vtt.table.whereabouts import last_moves_in


class TakeBack(TableCommand, frozen=True, kw_only=True, tag="take_back"):
    """Returns the creature that the view's `take_back` names to where its last move began."""

    roles: ClassVar = ("player",)
    stands_alone: ClassVar = True
    actor: Id

    def run(self, draft: Draft) -> None:
        game = draft.scene().game
        mover = game.creatures[self.actor]
        move = last_moves_in(draft.table, draft.scene().id).get(mover.side)
        draft.refuse_if_paused()
        if move is None or move.actor != self.actor:
            raise RefusedError(
                "nothing_to_undo",
                "You can take back only your last move, if it revealed nothing and nothing has "
                "been rolled or done since. The GM can undo more.",
            )
        draft.refuse_if_given_before(move.seq, f"{mover.sheet.name} has moved again since.")
        if not (draft.table.rules.moves_freely or may_rest(game, replace(mover, at=move.start))):
            raise RefusedError("occupied", "Something is in the way now. Ask the GM to undo.")
        sides = sides_that_know(game, mover)
        game = draft.arrange({"type": "gm_place", "target": self.actor, "at": move.start})
        if game.creatures[self.actor].altitude != move.altitude:
            game = draft.arrange({"type": "gm_altitude", "target": self.actor, "to": move.altitude})
        if game.combat:
            combat = replace(game.combat, actions=move.actions, spent=move.spent)
            draft.change_scene(draft.scene(), game=replace(game, combat=combat))
        draft.reverts = move.seq
        draft.announce(f"{draft.participant.name} takes back a move.", sides)
        own = {mover.side: (move.seq,)}
        draft.happenings[-1] = replace(draft.happenings[-1], reverts=(move.seq,), reverts_for=own)
