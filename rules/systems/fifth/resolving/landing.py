"""A feature reaches one creature: its damage, and then its other outcomes."""

from typing import ClassVar

from rules.engine.conditions import can
from rules.grid.board import Square
from rules.systems.fifth import registry
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Outcome
from rules.systems.fifth.model.outcomes import Damage, Grapple
from rules.systems.fifth.resolving.harm import applies, case_of
from rules.systems.fifth.resolving.phased import Phased
from rules.systems.fifth.resolving.wounds import Wound


class Using(Phased, kw_only=True):
    """A base for the step that oversees one use, and notes what is to befall its user."""

    doing: Doing
    earned: tuple[int, ...] = ()
    """The places, among the feature's outcomes, of those that are to befall its user."""
    dealt: tuple[tuple[str, int], ...] = ()


class Landing(Wound, kw_only=True, tag="landing"):
    """The actor is the target."""

    doing: Doing
    hit: bool = True
    """The attack hit, or the save failed."""
    lean: int = 0
    failed_by: int = 0
    area: tuple[Square, ...] = ()
    done: int = 0
    """How many of the feature's outcomes have been dealt with."""

    phases: ClassVar[tuple[str, ...]] = (*Wound.phases, "outcomes")

    def is_over(self, play: Play) -> bool:
        if self.actor not in play.game.creatures or self.doing.user not in play.game.creatures:
            return True
        is_a_late_dart = self.doing.feature.aim.repeats and not self.dealt
        return is_a_late_dart and not can(play[self.actor], "take up space")

    def case(self, play: Play) -> Case:
        case = case_of(play.game, self.doing, play[self.actor])
        case.ranged, case.lean, case.critical = self.ranged, self.lean, self.critical
        case.failed_by = self.failed_by
        if self.harm:
            case.damage_types = tuple(kind for _, kind in self.harm)
        return case

    def on_outcomes(self, play: Play) -> None:
        depth, outcomes = len(play.stack), self.doing.feature.outcomes
        case = None
        for index in range(self.done, len(outcomes)):
            outcome, self.done = outcomes[index], index + 1
            if (type(outcome) is Damage and outcome.to == "target") or self.is_over(play):
                continue
            case = case or self.case(play)
            if type(outcome) in registry.placed or not applies(outcome, case, hit=self.hit):
                continue
            if outcome.to == "self":
                self._earn(play, index)
            else:
                landed = Landed(self.doing, self.actor, self.dealt, self.critical, self.area)
                befall(play, landed, outcome)
            if type(outcome) is Grapple:
                case = None  # What follows may need the hold.
            if len(play.stack) > depth:
                self.phase = Wound.phases[-1]  # The rest come after the steps of this one.
                return
        if self.dealt and (using := self._overseer(play)):
            using.dealt += self.dealt

    def _overseer(self, play: Play) -> Using | None:
        for step in reversed(play.stack):
            if isinstance(step, Using) and step.actor == self.doing.user:
                return step
        return None

    def _earn(self, play: Play, index: int) -> None:
        if using := self._overseer(play):
            using.earned += (index,)


def befall(play: Play, landed: Landed, outcome: Outcome) -> None:
    registry.befalls[type(outcome)](play, landed, outcome)
