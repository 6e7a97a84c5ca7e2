"""Choices already made in a run of fights, for when the very same moment comes again."""

import msgspec
from msgspec.structs import replace

from rules.engine.action import Action
from rules.engine.attempt import Attempt
from rules.state.game import Game
from rules.tactics.choosing import intent_of
from rules.tactics.observation import Observation, health_as_told

_MOST_MOMENTS = 10_000
"""Each keeps about 3 kB."""
_MOST_CREATURES = 4
"""With more, the same moment hardly ever comes twice."""


class Recall:
    """Moments that differ only in enemies' exact Health are one.

    That is a secret, so neither a choice nor its legality, its aim or its price can depend on it.
    """

    def __init__(self, start: Game) -> None:
        self._start = start
        self._chosen: dict[bytes, tuple[Action, Attempt]] = {}

    def choice(self, game: Game, actor: str) -> tuple[Action, Attempt]:
        """The actor's next command, and the attempt by which it is legal."""
        moment = self._moment(game, actor)
        if moment and (chosen := self._chosen.get(moment)):
            return chosen
        seen = Observation(game, actor)
        chosen = intent_of(game, seen).actions[0], seen.judged_on
        if moment and len(self._chosen) < _MOST_MOMENTS:
            self._chosen[moment] = chosen
        return chosen

    def _moment(self, game: Game, actor: str) -> bytes | None:
        start, side = self._start, game.creatures[actor].side
        if len(game.creatures) > _MOST_CREATURES or game.prompt or game.board is not start.board:
            return None
        creatures = []
        for id, one in game.creatures.items():
            if id not in start.creatures or one.sheet is not start.creatures[id].sheet:
                return None
            health = one.health if one.side == side else health_as_told(one)
            creatures.append(replace(one, sheet=None, health=health))
        regions = [(one.armed, one.found_by) for one in game.regions.values()]
        return msgspec.msgpack.encode((game.combat, game.zones, regions, creatures))
