"""Where a creature can hide, and when it is found."""

from collections.abc import Collection, Iterator

from rules.combat.cover import obscured
from rules.combat.stealth import expose, onlookers
from rules.state.footprint import distance
from rules.systems.fifth.cover import THREE_QUARTERS, cover_of
from rules.systems.fifth.model.creature import Creature, Game, Play


def _covers(game: Game, hider: Creature, among: Collection[Creature]) -> Iterator[int]:
    """The worth of the hider's cover from each enemy that would see it, were it not hiding."""
    is_invisible = "invisible" in hider.conditions - hider.implied
    is_veiled = is_invisible or obscured(game, hider)
    for one in onlookers(game, hider, among):
        enemy = game.creatures[one.id]
        if not is_veiled or distance(game.grid, enemy, hider) <= enemy.senses.the_invisible:
            cover = cover_of(game, enemy, hider)
            yield cover.value if cover else 0


def can_hide(game: Game, hider: Creature) -> bool:
    return all(one >= THREE_QUARTERS.value for one in _covers(game, hider, game.creatures.values()))


def _is_in_the_open(game: Game, hider: Creature, among: Collection[Creature]) -> bool:
    is_own_turn = game.combat is not None and game.combat.turn == hider.id
    return not is_own_turn and not all(_covers(game, hider, among))


def find_the_exposed(play: Play, changed: list[str] | None, before: Game) -> None:
    """HIDE-2: whoever an enemy sees with no cover at all is found, except on its own turn."""
    expose(play, changed, before, _is_in_the_open)


def is_left_in_the_open(game: Game, hider: Creature) -> bool:
    return "stealth" in hider.conditions and not all(_covers(game, hider, game.creatures.values()))
