"""GRAPPLE-3."""

from functools import partial

from rules.combat.holds import slip_free
from rules.engine.action import Action
from rules.engine.checks import make_check, skill
from rules.engine.looks import Look
from rules.refusal import RefusedError
from rules.systems.sightline.state import Attempt, Play


class Escape(Action, frozen=True, kw_only=True, tag="escape"):
    label = "Break free"
    look = Look("unlink", "y", "timely")
    about = "Slip a grapple, with the better of your Strength and Dexterity."
    rule = "GRAPPLE-3"
    verb = "struggles to break free"

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        if "grappled" not in attempt.actor.conditions:
            raise RefusedError("condition", f"Nobody is holding {attempt.name}.", self.rule)

    def perform(self, play: Play) -> None:
        if self._succeeds(play):
            slip_free(play, self.actor)
            play.change(self.actor, slipped_free=play.game.combat is not None)

    def _succeeds(self, play: Play) -> bool:
        held = play[self.actor]
        check = partial(make_check, play, held.id, "escape", [skill(held, "strength", "dexterity")])
        if hold := held.hold:
            return check(hold.result, self.rule, hold.grappler, "target") >= hold.result
        if held.escape_dc is not None:
            # It comes from a sheet that may be an enemy's.
            return check(held.escape_dc, self.rule, against_from="gm") >= held.escape_dc
        return check(play.game.options.escape_dc, self.rule) >= play.game.options.escape_dc
