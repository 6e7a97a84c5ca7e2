"""TRAIT-1: whether the circumstances that a knack asks for hold."""

from collections.abc import Callable
from typing import NamedTuple

from rules.combat.cover import has_cover, obscured
from rules.engine.conditions import can
from rules.grid import terrain_at
from rules.state.footprint import TOUCH, distance, squares
from rules.systems.sightline.knacks.model import Circumstance
from rules.systems.sightline.state import Creature, Game


class Case(NamedTuple):
    """A knack's `owner`, perhaps in a blow or a contest with a `foe`."""

    game: Game
    owner: Creature
    foe: Creature | None = None
    blow: tuple[str, ...] = ()
    """The circumstances of the attack, whoever makes it: such as "melee" and "charge"."""


def holds(case: Case, circumstance: Circumstance) -> bool:
    if own := _OF_THE_OWNER.get(circumstance):
        return own(case.game, case.owner)
    if shared := _OF_BOTH.get(circumstance):
        return case.foe is not None and shared(case.game, case.owner, case.foe)
    return circumstance in case.blow


def _is_bloodied(creature: Creature) -> bool:
    return 2 * creature.health <= creature.sheet.max_health


def _stands_in(game: Game, creature: Creature, terrain: str) -> bool:
    under = (terrain_at(game.board, square) for square in squares(game.grid, creature))
    return not creature.altitude and any(letter in terrain for letter in under)


def _has_ally_beside(game: Game, owner: Creature, whom: Creature) -> bool:
    return any(
        one.side == owner.side
        and one.id != owner.id
        and not one.hidden
        and can(one, "act")
        and distance(game.grid, one, whom) <= TOUCH
        for one in game.creatures.values()
    )


_OF_THE_OWNER: dict[Circumstance, Callable[[Game, Creature], bool]] = {
    "bloodied": lambda _, one: _is_bloodied(one),
    "unhurt": lambda _, one: one.health >= one.sheet.max_health,
    "holding": lambda _, one: bool(one.holding),
    "hidden": lambda _, one: "stealth" in one.conditions,
    "braced": lambda _, one: "braced" in one.conditions,
    "watching": lambda _, one: "overwatch" in one.conditions,
    "charged": lambda _, one: "charged" in one.conditions,
    "in_water": lambda game, one: _stands_in(game, one, "w"),
    "in_smoke": obscured,
    "in_rough": lambda game, one: _stands_in(game, one, "~o"),
    "beside_ally": lambda game, one: _has_ally_beside(game, one, one),
    "alone": lambda game, one: not _has_ally_beside(game, one, one),
}
_OF_BOTH: dict[Circumstance, Callable[[Game, Creature, Creature], bool]] = {
    "covered": lambda game, one, foe: has_cover(game, foe, one),
    "above": lambda _, one, foe: one.elevation > foe.elevation,
    "foe_held": lambda _, one, foe: foe.id in one.holding,
    "foe_prone": lambda _, __, foe: "prone" in foe.conditions,
    "foe_restrained": lambda _, __, foe: "restrained" in foe.conditions,
    "foe_bloodied": lambda _, __, foe: _is_bloodied(foe),
    "foe_engaged": _has_ally_beside,
    "foe_covered": has_cover,
    "foe_charged": lambda _, __, foe: "charged" in foe.conditions,
    "foe_unaware": lambda _, __, foe: bool(foe.conditions & {"surprised", "reeling"}),
}
