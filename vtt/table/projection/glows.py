"""The light that creatures carry, and their darkvision, as shapes for the board to draw."""

from rules import Game
from rules.host import rim_of
from vtt.table.projection.shapes import CreatureView, GlowView


def glow_views(
    game: Game, creatures: dict[str, CreatureView], side: str | None
) -> dict[str, GlowView]:
    """By creature, on a dark scene. It reads only the views, and so tells nothing more."""
    if not game.board.dark:
        return {}
    grid, glows = game.grid, {}
    for id, one in creatures.items():
        sees = one.side == side and one.wounds != "dead"
        darkvision = one.sheet.darkvision if one.sheet and sees else 0
        if one.torch or darkvision:
            turned = one.span != grid.span(one.size, False)
            glows[id] = GlowView(
                torch=rim_of(grid, one.size, turned, one.torch) if one.torch else (),
                darkvision=rim_of(grid, one.size, turned, darkvision) if darkvision else (),
            )
    return glows
