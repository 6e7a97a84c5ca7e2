"""MOVE-6: a move in progress that gives enemies their opportunity attacks."""

from collections.abc import Callable

from rules.combat.travel import Travel
from rules.engine.step import Step
from rules.state.order import in_initiative_order
from rules.state.sides import hostile
from rules.systems.sightline.reactions import ReactionAttack, threat
from rules.systems.sightline.state import Creature, Play


class ProvokingTravel(Travel, kw_only=True, tag="travel"):
    offered: tuple[str, ...] = ()
    """Those who have had their opportunity attack offered."""

    def before_step(self) -> list[Callable[[Play], list[Step]]]:
        return [*super().before_step(), self.provoke]

    def provoke(self, play: Play) -> list[Step]:
        game, mover = play.game, play[self.actor]
        threats = (
            one
            for one in self.provoked(play)
            if one.id not in self.offered and threat(game, one, mover)
        )
        return [step for one in in_initiative_order(game, threats) for step in self.offer(one.id)]

    def provoked(self, play: Play) -> list[Creature]:
        """Those who get an opportunity attack if they threaten the mover."""
        if play.game.options.opportunity_attacks != "always":
            return []
        mover = play[self.actor]
        return [one for one in play.game.creatures.values() if hostile(one, mover)]

    def offer(self, id: str) -> list[Step]:
        self.offered += (id,)
        return [ReactionAttack(actor=id, mover=self.actor, kind="opportunity")]
