"""What one creature sees (SIGHT-1)."""

from rules.grid.board import Square
from rules.grid.layout import layout_of
from rules.grid.lines import blocks_sight
from rules.grid.squares import Squares, includes
from rules.grid.terrain import on_board
from rules.sight.hand_fog import is_veiled_from, unveiled
from rules.sight.light import glows_of, lit_squares, united
from rules.sight.murk import banks_of, clear_from
from rules.sight.ranges import vista_of
from rules.state.creature import Creature
from rules.state.footprint import distance, squares
from rules.state.game import Game
from rules.state.height import board_at


def sees_square(game: Game, creature: Creature, square: Square) -> bool:
    return _sees(game, creature, square, creature.elevation, occupied=False)


def has_line_to(game: Game, creature: Creature, other: Creature) -> bool:
    """Whether it would see the other, were that one not in Stealth."""
    if other.id == creature.id:
        return True
    if other.hidden and not creature.hidden:
        return False
    return any(
        _sees(game, creature, at, other.elevation, occupied=True)
        for at in squares(game.grid, other)
    )


def sees(game: Game, creature: Creature, other: Creature) -> bool:
    if sneaks_past(other, creature.side):
        keen = (senses := creature.senses) and senses.the_invisible
        if not keen or distance(game.grid, creature, other) > keen:
            return False
    return has_line_to(game, creature, other)


def sneaks_past(creature: Creature, side: str) -> bool:
    if not creature.conditions or creature.side == side:
        return False
    system = creature.sheet.system
    is_concealed = not creature.conditions.isdisjoint(system.concealing)
    return is_concealed and not system.ban_on(creature, "go unseen")


def is_blind(creature: Creature) -> bool:
    return (senses := creature.senses) is not None and senses.blind


def sight_in_the_dark(creature: Creature) -> int:
    """In feet: how far it sees without light."""
    return creature.sheet.darkvision if (senses := creature.senses) is None else senses.in_the_dark


def _sees(game: Game, creature: Creature, square: Square, height: int, *, occupied: bool) -> bool:
    board = board_at(game, max(creature.elevation, height))
    size = board.size
    if "dead" in creature.conditions or not on_board(board, square):
        return False
    if _is_veiled_for(game, creature) and not includes(size, unveiled(game), square):
        return False
    lit = (not board.dark or includes(size, lit_squares(game), square)) and not is_blind(creature)
    # Whoever stands right on a door sees out of it, and so is seen.
    astride = occupied and square in layout_of(board).doorways
    grid = game.grid
    target, reach = grid.centre(square), _reach_in_the_dark(creature)
    for own in squares(game.grid, creature):
        if own == square:
            return lit or bool(reach)
        if game.zones and not includes(size, clear_from(game, creature, own), square):
            continue
        if lit or grid.feet(own, square) <= reach:
            eye = grid.centre(own)
            if not blocks_sight(board, eye, target):
                return True
            if astride and not blocks_sight(board, target, eye):
                return True
    return False


def _reach_in_the_dark(creature: Creature) -> int:
    """A hidden creature's torch lights nothing for anybody else."""
    return max(sight_in_the_dark(creature), creature.sheet.torch if creature.hidden else 0)


def _is_veiled_for(game: Game, creature: Creature) -> bool:
    return not creature.hidden and is_veiled_from(game, creature.side)


def squares_seen(game: Game, creature: Creature) -> Squares:
    """All for which `sees_square` is true, as far as the creature maps: see `ranges`."""
    if "dead" in creature.conditions:
        return 0
    places = [own for own in squares(game.grid, creature) if on_board(game.board, own)]
    seen = 0
    for own in places:
        seen |= vista_of(game, creature, own).squares
    if (blind := is_blind(creature)) or game.board.dark:
        seen &= 0 if blind else lit_squares(game)
        seen |= united(glows_of(game, creature, _reach_in_the_dark(creature)))
    if banks_of(game):
        clear = 0
        for own in places:
            clear |= vista_of(game, creature, own).squares & clear_from(game, creature, own)
        seen &= clear
    return seen & unveiled(game) if _is_veiled_for(game, creature) else seen
