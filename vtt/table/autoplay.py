"""Which creatures have been handed over to the table, and what it should do next for them."""

from typing import Any, Literal

from msgspec import Struct

import rules
from rules import Game
from rules.host import PARTY, Creature, decider, hostile

Pace = Literal["slow", "steady", "quick"]


class Underway(Struct, frozen=True):
    """A turn that the table has begun, and that waits for somebody's answer to a prompt."""

    actor: str
    since: int
    """The first of the entries that one undo takes back."""


class Autoplay(Struct, frozen=True, kw_only=True):
    """Undo passes over all of it."""

    sides: tuple[str, ...] = ()
    """The table plays those of their creatures that have no player."""
    creatures: dict[str, bool] = {}
    """By id, whether the table plays a creature, whatever its side and player."""
    no_gm: bool = False
    """The table plays every creature that has no player, and begins and ends the fights."""
    pace: Pace = "steady"
    paused: bool = False
    underway: dict[str, Underway] = {}
    """By scene."""

    def plays(self, creature: Creature) -> bool:
        if (chosen := self.creatures.get(creature.id)) is not None:
            return chosen
        if creature.owner is None:
            return self.no_gm or creature.side in self.sides
        return any(one.summons and self.creatures.get(one.source or "") for one in creature.effects)


def duty_in(autoplay: Autoplay, game: Game) -> dict[str, Any] | None:
    """The command that the table would give next by itself, were it not paused."""
    if autoplay.no_gm and not game.prompt and (command := _gms_duty(game)):
        return command
    creature = game.creatures.get(decider(game) or "")
    if creature and autoplay.plays(creature) and (game.prompt or not _is_decided(game)):
        return {"type": "play_turn", "actor": creature.id}
    return None


def heroes_standing(game: Game) -> list[Creature]:
    return [one for one in _standing(game) if one.side == PARTY and not one.hidden]


def _gms_duty(game: Game) -> dict[str, Any] | None:
    """An enemy fights from the moment that the party knows of it."""
    heroes, known = heroes_standing(game), rules.known(game, PARTY).creatures
    seen = [one for one in _standing(game) if one.id in known]
    foes = [one.id for one in seen if heroes and hostile(heroes[0], one)]
    if game.combat is None:
        party = [id for id, one in known.items() if one.side == PARTY and _lives(one)]
        return {"type": "start_combat", "combatants": party + foes} if foes else None
    for newcomer in (*foes, *(one.id for one in heroes)):
        if newcomer not in game.combat.order:
            return {"type": "join_combat", "target": newcomer}
    if _is_decided(game):
        return {"type": "end_combat"}
    return None if game.combat.turn else {"type": "skip_turn"}


def _is_decided(game: Game) -> bool:
    order = game.combat.order if game.combat else ()
    by_side = {one.side: one for one in _standing(game) if one.id in order}.values()
    return not any(hostile(one, other) for one in by_side for other in by_side)


def _standing(game: Game) -> list[Creature]:
    return [one for one in game.creatures.values() if one.health and _lives(one)]


def _lives(creature: Creature) -> bool:
    return "dead" not in creature.conditions
