"""Choices already made in a run of fights, for when the very same moment comes again."""

import msgspec
from msgspec.structs import replace

from rules.engine.action import Action
from rules.engine.attempt import Attempt
from rules.state.game import Game
from rules.tactics.choosing import intent_of
from rules.tactics.observation import Observation, health_as_told

_MOST_MOMENTS = 20_000
_MOST_CREATURES = 4
"""With more, the same moment hardly ever comes twice."""


class Recall:
    """A choice cannot depend on enemies' exact Health, so moments that differ only so are one."""

    def __init__(self, start: Game) -> None:
        self._start = start
        self._chosen: dict[bytes, Action] = {}

    def choice(self, game: Game, actor: str) -> tuple[Action, Attempt]:
        """The actor's next command, and the attempt by which it is legal."""
        moment = self._moment(game, actor)
        if moment and (action := self._chosen.get(moment)):
            if action.type == "end_turn":  # It reads nothing of what the side knows.
                return action, Attempt(game, game.creatures[actor])
            return action, Attempt.informed(game, actor)
        seen = Observation(game, actor)
        action = intent_of(game, seen).actions[0]
        if moment and len(self._chosen) < _MOST_MOMENTS:
            self._chosen[moment] = action
        return action, seen.judged_on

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
        return msgspec.msgpack.encode((game.combat, game.zones, creatures))
