"""HEIGHT-3: rising and sinking, which may provoke as a step does."""

from msgspec.structs import replace

from rules.actions.altitude import ChangeAltitude
from rules.engine.attempt import AnyAttempt
from rules.engine.conditions import can
from rules.engine.play import AnyPlay
from rules.engine.speed import speed
from rules.engine.step import Step
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.opportunity import provoked_by


class ProvokingAltitude(ChangeAltitude, frozen=True, kw_only=True, tag="altitude"):
    def check_state(self, attempt: AnyAttempt) -> None:
        super().check_state(attempt)
        if "prone" in attempt.actor.conditions and not attempt.actor.sheet.hovers:
            attempt.refuse("condition", f"{attempt.name} is Prone, and cannot fly.", "CONDITION-12")

    def begin(self, play: AnyPlay, attempt: AnyAttempt) -> None:
        flier = play[self.actor]
        if offers := provoked_by(play.game, flier, replace(flier, altitude=self.to), "fly"):
            play.push(*offers, Rising(actor=self.actor, to=self.to))
        else:
            super().begin(play, attempt)


class Rising(Step, kw_only=True, tag="rising"):
    """Those that it provoked have had their chance."""

    to: int

    def run(self, play: Play) -> None:
        flier, options = play[self.actor], play.game.options
        if (
            can(flier, "move")
            and speed(options, flier, "fly")
            and play.system.stays_aloft(options, flier)
        ):
            ChangeAltitude(actor=self.actor, to=self.to).begin(play, Attempt(play.game, flier))
