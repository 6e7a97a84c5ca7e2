"""Who can see a hider, and when Stealth ends."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from rules.combat.cover import has_cover, obscured
from rules.combat.tactical import Game, Play, TacticalCreature
from rules.engine.conditions import can
from rules.engine.marks import unmark
from rules.engine.regions import search_for_regions
from rules.events import Checked, Roll
from rules.sight import has_line_to
from rules.sight.facing import facing
from rules.state.footprint import distance
from rules.state.order import in_initiative_order
from rules.state.sides import hostile

SEARCH_FEET = 30
"""How far off a Search finds a trap."""


def onlookers(
    game: Game, hider: TacticalCreature, among: Collection[TacticalCreature]
) -> Iterable[TacticalCreature]:
    """The enemies that have a line to the hider."""
    return (
        one
        for one in facing(game, hider, among)
        if hostile(one, hider) and can(one, "see") and has_line_to(game, one, hider)
    )


def in_plain_view(game: Game, hider: TacticalCreature, among: Collection[TacticalCreature]) -> bool:
    return not obscured(game, hider) and any(
        not has_cover(game, one, hider) for one in onlookers(game, hider, among)
    )


def search(play: Play, id: str, roll: Roll) -> None:
    """HIDE-3: tells the roll of a Search, which finds the enemies and traps that it reaches."""
    play.tell(Checked(actor=id, purpose="search", roll=roll, rule="HIDE-3"))
    game, searcher, total = play.game, play[id], roll.total
    found = (
        one
        for one in facing(game, searcher, game.creatures.values())
        if "stealth" in one.conditions
        and one.stealth <= total
        and hostile(searcher, one)
        and has_line_to(game, searcher, one)
    )
    for one in in_initiative_order(game, found):
        unmark(play, one.id, "stealth")
    search_for_regions(play, id, total, SEARCH_FEET)


def expose(
    play: Play,
    changed: list[str] | None,
    before: Game,
    is_seen: Callable[[Any, Any, Collection[Any]], bool] = in_plain_view,
) -> None:
    """HIDE-3: ends the Stealth of whoever is in plain view.

    Only pairs with one of the `changed` creatures are tried; None stands for all of them.
    """
    game = play.game
    hiders = {id: one for id, one in game.creatures.items() if "stealth" in one.conditions}
    if not hiders:
        return
    stirred = {
        id: game.creatures[id]
        for id in (game.creatures if changed is None else changed)
        if changed is None or _outlook(game.creatures[id]) != _outlook(before.creatures.get(id))
    }
    for bearer in [one for one in stirred.values() if one.sheet.torch and game.board.dark]:
        reach = bearer.sheet.torch
        stirred |= {
            id: one for id, one in hiders.items() if distance(game.grid, bearer, one) <= reach
        }
    exposed = {
        id
        for id in hiders.keys() & stirred.keys()
        if is_seen(game, hiders[id], game.creatures.values())
    }
    still = [one for id, one in hiders.items() if id not in stirred]
    for viewer in stirred.values() if still else ():
        exposed |= {one.id for one in facing(game, viewer, still) if is_seen(game, one, [viewer])}
    for id in sorted(exposed):
        unmark(play, id, "stealth")


def _outlook(one: TacticalCreature | None) -> object:
    """All that bears on what a creature sees, and on who sees it."""
    return one and (
        (one.at, one.elevation, one.turned, one.side, one.hidden, one.sheet),
        (can(one, "see"), "stealth" in one.conditions),
    )
