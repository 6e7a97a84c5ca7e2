"""A scene as an encounter: whether it has odds, its budget, and whether it has changed."""

from hashlib import sha256
from typing import Literal

import msgspec
from msgspec.structs import replace

from rules import Game
from rules.host import PARTY, Budget, Creature, as_simulated, fighters, plays_itself, system_of

OBSTACLES = {
    "no_judge": "In this game the table does not judge fights, so it cannot play them.",
    "no_party": "Nobody of the party is standing in this encounter.",
    "no_foes": "The party has nobody to fight in this encounter.",
}


def standing(game: Game) -> tuple[list[Creature], list[Creature]]:
    """The party and its enemies, each in the order in which they were placed."""
    everybody = sorted((game.creatures[id] for id in fighters(game)), key=lambda one: one.serial)
    up = [one for one in everybody if one.health]
    return [one for one in up if one.side == PARTY], [one for one in up if one.side != PARTY]


def obstacle(game: Game) -> Literal["no_judge", "no_party", "no_foes"] | None:
    if not plays_itself(system_of(game)):
        return "no_judge"
    party, foes = standing(game)
    return "no_party" if not party else "no_foes" if not foes else None


def budget(game: Game) -> Budget | None:
    party, foes = ([one for one in side if not is_summoned(one)] for side in standing(game))
    return system_of(game).encounter_budget(party, foes) if party else None


def is_summoned(creature: Creature) -> bool:
    return any(effect.summons for effect in creature.effects)


def fingerprint(game: Game) -> str:
    """Equal for two games whose fights would go the same way: fog and owners do not count."""
    game = as_simulated(game)
    creatures = {id: replace(one, character=None) for id, one in game.creatures.items()}
    encoded = msgspec.json.encode(replace(game, creatures=creatures), order="deterministic")
    return sha256(encoded).hexdigest()
