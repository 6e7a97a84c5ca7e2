"""Notes which move each side may still take back.

It goes only by what that side is sent, so neither the offer nor its end tells of anything unseen.
"""

from typing import Any

from msgspec.structs import replace

from rules.host import Spent
from vtt.table.commands.draft import Draft
from vtt.table.projection.audience import Audience, Viewer
from vtt.table.projection.events import tell
from vtt.table.projection.shapes import EventView, View
from vtt.table.state import LastMove, Table

_ANY_PLAYER = Viewer("player")


def note(draft: Draft, before: Table, command: dict[str, Any]) -> None:
    moves = {
        side: move for side, move in before.last_moves.items() if _is_quiet(draft, before, side)
    }
    scene = before.scene()
    if scene and draft.sitter.role == "player" and command["type"] == "move":
        mover, combat = scene.game.creatures[command["actor"]], scene.game.combat
        if _only_moved(draft, before, mover.side, mover.id):
            moves[mover.side] = LastMove(
                seq=draft.seq,
                actor=mover.id,
                start=mover.at,
                actions=combat.actions if combat else 0,
                spent=combat.spent if combat else Spent(),
            )
    if moves != before.last_moves:
        draft.change(last_moves=moves)


def _is_quiet(draft: Draft, before: Table, side: str) -> bool:
    """Whether, talk and drawings aside, the side hears and sees nothing of this entry."""
    if _heard(draft, side):
        return False
    was, now = _views(draft, before, side)
    aside = {name: getattr(was, name) for name in ("marks", "settings", "spectating", "turn_ends")}
    return replace(now, **aside) == was


def _only_moved(draft: Draft, before: Table, side: str, actor: str) -> bool:
    """Whether the side heard of nothing but the move, and saw nothing new because of it."""
    heard = {(line.type, line.actor and line.actor.id) for line in _heard(draft, side)}
    if heard != {("move", actor)}:
        return False
    was, now = _views(draft, before, side)
    if actor not in was.creatures or actor not in now.creatures:
        return False
    creatures = now.creatures | {actor: replace(now.creatures[actor], at=was.creatures[actor].at)}
    return _learnt(now) == _learnt(was) and all(
        was.creatures.get(name) == creature for name, creature in creatures.items()
    )


def _learnt(view: View) -> tuple[object, ...]:
    ground = (view.fog and view.fog.explored, view.walls, view.terrain, view.lights)
    return (*ground, view.round, view.turn, view.prompt, view.gm_acting)


def _heard(draft: Draft, side: str) -> list[EventView]:
    lines = tell(draft.happenings, _ANY_PLAYER, Audience(side))
    return [line for line in lines if line.type != "chat"]


def _views(draft: Draft, before: Table, side: str) -> tuple[View, View]:
    return draft.books.view(before, Audience(side)), draft.books.view(draft.table, Audience(side))
