"""Who can look into a thing that holds loot, and take from it."""

from rules.engine.conditions import can
from rules.grid import blocks_step, on_board
from rules.grid.board import Thing
from rules.grid.grid import CELL_FEET
from rules.grid.things import furnishing_of
from rules.refusal import RefusedError
from rules.sight.known import known
from rules.state.creature import Creature
from rules.state.footprint import squares
from rules.state.game import Game


def containers_beside(game: Game, creature: Creature) -> set[str]:
    """The ids of those on or next to its cells, with no wall between, that its side has seen."""
    board = game.board
    furnishing = furnishing_of(board)
    if not furnishing.containers or creature.altitude > CELL_FEET or "dead" in creature.conditions:
        return set()
    near = {
        id
        for own in squares(game.grid, creature)
        for at in (own, *game.grid.neighbours(own))
        for id in furnishing.containers.get(at, ())
        if at == own or (on_board(board, at) and not blocks_step(board, own, at, leaving=True))
    }
    seen = known(game, creature.side).board.things if near else {}
    return {id for id in near if seen.get(id) == furnishing.seen[id]}


def container_for(game: Game, creature: Creature, id: str) -> Thing:
    """The thing that the creature may take from now, or a refusal that tells of nothing unseen."""
    name, combat = creature.sheet.name, game.combat
    if id not in containers_beside(game, creature):
        raise RefusedError("out_of_range", f"{name} is not next to that.")
    if not can(creature, "act"):
        raise RefusedError("condition", f"{name} cannot act.")
    by_turns = combat is not None and not creature.sheet.system.moves_freely
    if game.prompt or (by_turns and combat and combat.turn != creature.id):
        raise RefusedError("not_your_turn", f"It is not {name}’s turn.")
    return game.board.things[id]
