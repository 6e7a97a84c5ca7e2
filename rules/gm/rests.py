"""The GM refills pools, one by hand or all by a rest."""

from typing import Literal

from rules.engine.effects import expire
from rules.engine.gm_command import GmCommand, Targets, find, living
from rules.engine.marks import lapse
from rules.engine.play import Play
from rules.engine.pools import left_in, pools_of, refill, set_pool
from rules.events import Declared, Overruled
from rules.refusal import RefusedError
from rules.state.sheet import Amount, Name
from rules.state.sides import PARTY


class GmPool(GmCommand, frozen=True, kw_only=True, tag="gm_pool"):
    target: str
    pool: Name
    left: Amount

    def perform(self, play: Play) -> None:
        creature = find(play, self.target)
        if self.pool not in pools_of(creature):
            raise RefusedError("invalid_target", f'{creature.sheet.name} has no "{self.pool}".')
        set_pool(play, self.target, self.pool, self.left)
        detail = f"({self.pool}: {left_in(play[self.target], self.pool)} left)"
        # Enemies are not to learn that one of the GM's creatures has a pool at all.
        secret = creature.owner is None
        what = "changes what is left to"
        play.tell(Overruled(target=self.target, what=what, detail=detail, secret=secret))


class GmRest(GmCommand, frozen=True, kw_only=True, tag="gm_rest"):
    """Without `targets`, the party rests."""

    rest: Literal["short_rest", "long_rest"]
    targets: Targets | None = None

    def perform(self, play: Play) -> None:
        if play.game.combat:
            raise RefusedError("already_active", "Nobody can rest until the combat ends.", "REST-1")
        party = tuple(id for id, one in play.game.creatures.items() if one.side == PARTY)
        if not (self.targets or party):
            raise RefusedError("invalid_target", "Nobody of the party is on this scene.")
        for id in living(play, self.targets or party):
            take_rest(play, id, self.rest)


def take_rest(play: Play, id: str, rest: Literal["short_rest", "long_rest"]) -> None:
    verb = f"takes a {rest.replace('_', ' ')}"
    play.tell(Declared(actor=id, action="rest", verb=verb, rule="REST-1"))
    for effect in play[id].effects:
        if effect.until == "rest" or effect.round is not None:
            expire(play, id, effect)
    lapse(play, id, "rest")
    refill(play, id, rest)
    play.system.rested(play, id, rest)
