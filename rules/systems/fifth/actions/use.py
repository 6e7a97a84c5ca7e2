"""FEATURE-1: using a feature of a class, a monster or an item."""

from rules.engine.action import goes_on
from rules.engine.attempt import Attempt as AnySystemAttempt
from rules.engine.looks import Look
from rules.engine.step import Step
from rules.refusal import RefusedError
from rules.systems.fifth.actions.attack import MakeAttack
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.outcomes import Extra
from rules.systems.fifth.resolving.command import FeatureCommand
from rules.systems.fifth.resolving.paying import owed_for


class UseFeature(FeatureCommand, frozen=True, kw_only=True, tag="use"):
    feature: str

    key = "feature"
    label = "Features"
    look = Look("bolt", numbered=True, explained=True)
    rule = "FEATURE-1"
    order = 2

    @staticmethod
    def takes(feature: Feature) -> bool:
        return not (feature.attack or feature.spell)

    def _attacks(self, attempt: Attempt) -> list[MakeAttack]:
        """Those that it gives, as Flurry of Blows does, if it names their targets already."""
        feature = self.doing(attempt).feature
        given = [one for one in feature.outcomes if isinstance(one, Extra)]
        if feature.aim.at != "self" or not (self.target or self.targets) or len(given) != 1:
            return []
        count, moves = given[0].attacks, given[0].speed_percent
        targets = [id for id in self.targets or (self.target,) * count if id != self.actor]
        if not count or given[0].needs or moves:
            return []
        if len(targets) > count:
            message = f"{feature.name} gives {count} attack{'s' * (count > 1)}."
            raise RefusedError("bad_command", message, self.rule)
        weapon = next(iter(given[0].using), None)
        return [MakeAttack(actor=self.actor, target=id, weapon=weapon) for id in targets]

    def check(self, attempt: Attempt) -> None:
        super().check(attempt)
        for attack in self._attacks(attempt):
            attack.check(attempt)

    def begin(self, play: Play, attempt: Attempt) -> None:
        attacks = self._attacks(attempt) if play.game.combat else []
        play.push(
            *(GivenAttack(actor=one.actor, target=one.target, weapon=one.weapon) for one in attacks)
        )
        super().begin(play, attempt)


class GivenAttack(Step, kw_only=True, tag="given_attack"):
    """One that a feature has paid for. If it can no longer be made, it stays owed."""

    target: str | None
    weapon: str | None

    def run(self, play: Play) -> None:
        attack = MakeAttack(actor=self.actor, target=self.target, weapon=self.weapon)

        def check(attempt: Attempt) -> None:
            attack.check_state(attempt)
            attack.check(attempt)

        if goes_on(play, self.actor, check, forced=False):
            attempt = AnySystemAttempt(play.game, play[self.actor])
            if owed_for(attempt.actor, attack.doing(attempt).feature.name):
                attack.begin(play, attempt)
