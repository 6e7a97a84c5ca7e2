"""ATTACK-3: getting a larger bonus from cover."""

from rules.combat.cover import obstacles_beside
from rules.engine.action import Action
from rules.engine.effects import afflict
from rules.engine.looks import Look
from rules.systems.sightline.state import Attempt, Game, Play


class TakeCover(Action, frozen=True, kw_only=True, tag="take_cover"):
    label = "Take cover"
    look = Look("wall", "k", "back")
    about = (
        "Next to an obstacle, its cover gives you +{o.take_cover_bonus} AC. In "
        "the open, you drop Prone."
    )
    rule = "ATTACK-3"
    verb = "takes cover"

    def _condition(self, game: Game) -> str:
        return "covering" if obstacles_beside(game, game.creatures[self.actor]) else "prone"

    def check(self, attempt: Attempt) -> None:
        attempt.check_lacks(self._condition(attempt.game), self.rule)

    def perform(self, play: Play) -> None:
        afflict(play, self.actor, self._condition(play.game))
