"""What is in the things that an audience's creatures stand next to."""

from rules import Game
from rules.host import containers_beside, eyes_of
from vtt.table.projection.shapes import LootView


def loot_views(game: Game, side: str | None) -> dict[str, LootView]:
    """By thing. For whoever sees everything, it goes by the players' creatures."""
    if not game.board.things:
        return {}
    everybody = (one for one in game.creatures.values() if one.character or one.owner is not None)
    beside: dict[str, list[str]] = {}
    for creature in everybody if side is None else eyes_of(game, side):
        for id in containers_beside(game, creature):
            beside.setdefault(id, []).append(creature.id)
    return {
        id: LootView(items=game.board.things[id].loot or (), beside=tuple(sorted(ids)))
        for id, ids in sorted(beside.items())
    }
