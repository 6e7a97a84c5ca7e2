"""Who can see a hider, and when Stealth ends."""

from collections.abc import Iterable

from rules.combat.cover import has_cover, obscured
from rules.conditions import can
from rules.conditions.marks import unmark
from rules.engine.play import Play
from rules.knowledge import has_line_to
from rules.state.creature import Creature
from rules.state.game import Game
from rules.state.sides import hostile


def onlookers(game: Game, hider: Creature, among: Iterable[Creature]) -> Iterable[Creature]:
    """The enemies that have a line to the hider."""
    return (
        one
        for one in among
        if hostile(one, hider) and can(one, "see") and has_line_to(game, one, hider)
    )


def in_plain_view(game: Game, hider: Creature, among: Iterable[Creature]) -> bool:
    return not obscured(game, hider) and any(
        not has_cover(game, one, hider) for one in onlookers(game, hider, among)
    )


def expose(play: Play, changed: list[str] | None, before: Game) -> None:
    """HIDE-3: ends the Stealth of whoever is in plain view.

    Only pairs with one of the `changed` creatures are tried; None stands for all of them.
    """
    game = play.game
    hiders = sorted(id for id, one in game.creatures.items() if "stealth" in one.conditions)
    if not hiders:
        return
    stirred = {
        id: game.creatures[id]
        for id in (game.creatures if changed is None else changed)
        if changed is None or _outlook(game.creatures[id]) != _outlook(before.creatures.get(id))
    }
    if game.board.dark and any(one.sheet.torch for one in stirred.values()):
        stirred = game.creatures
    for id in hiders:
        among = game.creatures if id in stirred else stirred
        if in_plain_view(game, game.creatures[id], among.values()):
            unmark(play, id, "stealth")


def _outlook(one: Creature | None) -> object:
    """All that bears on what a creature sees, and on who sees it."""
    return one and (
        (one.at, one.turned, one.side, one.hidden, one.sheet),
        (can(one, "see"), "stealth" in one.conditions),
    )
