"""GRAPPLE-3."""

from rules.combat.holds import free
from rules.engine.action import Action
from rules.engine.attempt import Attempt
from rules.engine.checks import make_check, skill
from rules.engine.play import Play
from rules.refusal import RefusedError


class Escape(Action, frozen=True, kw_only=True, tag="escape"):
    label = "Break free"
    about = "Slip a grapple, with the better of your Strength and Dexterity."
    rule = "GRAPPLE-3"
    verb = "struggles to break free"

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        if attempt.actor.hold is None:
            raise RefusedError("condition", f"Nobody is holding {attempt.name}.", self.rule)

    def perform(self, play: Play) -> None:
        hold = play[self.actor].hold
        assert hold
        effects = [skill(play[self.actor], "strength", "dexterity")]
        total = make_check(
            play, self.actor, "escape", effects, hold.result, self.rule, hold.grappler, "target"
        )
        if total >= hold.result:
            free(play, self.actor)
            play.change(self.actor, slipped_free=play.game.combat is not None)
