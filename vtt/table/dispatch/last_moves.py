"""Notes which move each side may still take back.

It goes only by what that side is sent, so neither the offer nor its end tells of anything unseen.
"""

from typing import Any

from msgspec.structs import replace

from rules import Game
from rules.host import Spent
from vtt.table.commands.draft import Draft
from vtt.table.commands.following import change_split
from vtt.table.projection.audience import Audience, Viewer
from vtt.table.projection.events import tell
from vtt.table.projection.shapes import EventView, View, in_earshot
from vtt.table.state import LastMove, Table
from vtt.table.whereabouts import scene_apart

_ANY_PLAYER = Viewer("player")


def note(draft: Draft, before: Table, command: dict[str, Any]) -> None:
    moves = _standing(draft, before, command, None)
    if moves != before.last_moves:
        draft.change(last_moves=moves)
    scenes = (group.scene for group in draft.table.split.groups)
    apart = {key: left for key in scenes if (left := _standing(draft, before, command, key))}
    change_split(draft, last_moves=apart)


def _standing(
    draft: Draft, before: Table, command: dict[str, Any], apart: str | None
) -> dict[str, LastMove]:
    """By side, for one of a split party's scenes, or with None for the scene shown."""
    earlier = before.split.last_moves.get(apart, {}) if apart else before.last_moves
    moves, scene = {}, before.scene(apart)
    is_move = draft.participant.role == "player" and command["type"] == "move"
    if scene and is_move and scene_apart(before, draft.participant.seat) == apart:
        mover, combat = scene.game.creatures[command["actor"]], scene.game.combat
        if _only_moved(draft, before, Audience(mover.side, scene=apart), mover.id):
            moves[mover.side] = LastMove(
                seq=draft.seq,
                actor=mover.id,
                start=mover.at,
                altitude=mover.altitude,
                actions=combat.actions if combat else 0,
                spent=combat.spent if combat else Spent(),
            )
    for side, move in earlier.items():
        if side not in moves and _is_quiet(draft, before, Audience(side, scene=apart)):
            moves[side] = move
    return moves


def _is_quiet(draft: Draft, before: Table, audience: Audience) -> bool:
    """Whether, talk, drawings and sound aside, the side hears and sees nothing of this entry."""
    if _heard(draft, audience):
        return False
    was, now = _views(draft, before, audience)
    aside = {name: getattr(was, name) for name in ("marks", "settings", "spectating", "turn_ends")}
    return replace(now, sound=was.sound, **aside) == was


def _only_moved(draft: Draft, before: Table, audience: Audience, actor: str) -> bool:
    """Whether the side heard of nothing but the move, and saw nothing new because of it."""
    heard = {(line.type, line.actor and line.actor.id) for line in _heard(draft, audience)}
    if heard != {("move", actor)}:
        return False
    was, now = _views(draft, before, audience)
    if actor not in was.creatures or actor not in now.creatures:
        return False
    if not (now.loot.keys() <= was.loot.keys() and in_earshot(now) <= in_earshot(was)):
        return False
    if now.zones and _shows_more_of_zones(draft.scene(audience.scene).game, was, now, actor):
        return False
    stood = was.creatures[actor]
    put_back = replace(now.creatures[actor], at=stood.at, altitude=stood.altitude)
    creatures = now.creatures | {actor: put_back}
    return _learnt(now) == _learnt(was) and all(
        was.creatures.get(name) == creature for name, creature in creatures.items()
    )


def _learnt(view: View) -> tuple[object, ...]:
    ground = (view.fog and view.fog.explored, view.walls, view.terrain, view.lights, view.things)
    return (*ground, view.heights, view.regions, view.round, view.turn, view.prompt, view.gm_acting)


def _shows_more_of_zones(game: Game, was: View, now: View, actor: str) -> bool:
    """Apart from the actor's own auras, which go back with it."""
    known = {(zone.name, cell) for zone in was.zones for cell in zone.cells}
    auras = (zone for zone in game.zones.values() if zone.follows == actor)
    known |= {(zone.name, cell) for zone in auras for cell in zone.cells}
    return any((zone.name, cell) not in known for zone in now.zones for cell in zone.cells)


def _heard(draft: Draft, audience: Audience) -> list[EventView]:
    lines = tell(draft.happenings, _ANY_PLAYER, audience)
    return [line for line in lines if line.type != "chat"]


def _views(draft: Draft, before: Table, audience: Audience) -> tuple[View, View]:
    return draft.lookups.view(before, audience), draft.lookups.view(draft.table, audience)
