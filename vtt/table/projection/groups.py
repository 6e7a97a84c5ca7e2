"""Where the parts of a split party are: all of them for the GM, and a player's own."""

from rules import Game
from rules.host import PARTY, Creature
from vtt.table.projection.shapes import Awaited, ElsewhereView, GroupView
from vtt.table.state import Scene, Table
from vtt.table.whereabouts import SPECTATORS, creatures_of, open_to, scene_apart


def group_views(table: Table) -> tuple[GroupView, ...]:
    """The scene shown comes first. There are none while the party is together."""
    scenes = open_to(table, SPECTATORS) if table.split.groups else ()
    return tuple(_group(table, scene, key) for key in scenes if (scene := table.scene(key)))


def _group(table: Table, scene: Scene, apart: str | None) -> GroupView:
    creatures = scene.game.creatures.values()
    owners = {one.owner for one in creatures if one.owner is not None}
    seats = tuple(seat for seat in sorted(owners) if apart in open_to(table, seat))
    acting = _acting(scene.game)
    return GroupView(
        scene=scene.id,
        seats=seats,
        heroes={
            one.id: one.sheet.name
            for one in creatures
            if (one.owner in seats or (apart is None and one.owner is None and one.side == PARTY))
            and "dead" not in one.conditions
        },
        awaited=_awaited(scene.game) if acting and acting.owner not in seats else None,
        followed=scene_apart(table, SPECTATORS) == apart,
    )


def elsewhere_views(table: Table, seat: int | None) -> tuple[ElsewhereView, ...]:
    """They name only the seat's own creatures, and nothing of the scenes that those are in."""
    if seat is None or seat == SPECTATORS:
        return ()
    others = (key for key in open_to(table, seat) if key != scene_apart(table, seat))
    views = []
    for key in others:
        scene = table.scene(key)
        own = sorted(creatures_of(scene, seat), key=lambda one: one.id)
        if scene and (own or key is None):
            view = ElsewhereView(
                target=own[0].id if own else None,
                names=tuple(one.sheet.name for one in own),
                awaited=_awaited(scene.game) if _acting(scene.game) in own else None,
            )
            views.append(view)
    return tuple(views)


def _acting(game: Game) -> Creature | None:
    acting = game.prompt.actor if game.prompt else game.combat and game.combat.turn
    return game.creatures.get(acting or "")


def _awaited(game: Game) -> Awaited:
    return "prompt" if game.prompt else "turn"
