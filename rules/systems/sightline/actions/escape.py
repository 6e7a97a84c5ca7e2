"""GRAPPLE-3: breaking out of a grapple."""

from functools import partial

from rules.combat.holds import BreakFree, slip_free
from rules.engine.checks import make_check, skill
from rules.systems.sightline.knacks.circumstances import Case
from rules.systems.sightline.knacks.numbers import contest_bonuses
from rules.systems.sightline.state import Play


class Escape(BreakFree, frozen=True, kw_only=True, tag="escape"):
    about = "Slip a grapple, with the better of your Strength and Dexterity."

    def perform(self, play: Play) -> None:
        if self._succeeds(play):
            slip_free(play, self.actor)
            play.change(self.actor, slipped_free=play.game.combat is not None)

    def _succeeds(self, play: Play) -> bool:
        held = play[self.actor]
        own = [skill(held, "strength", "dexterity"), *contest_bonuses(Case(play.game, held))]
        check = partial(make_check, play, held.id, "escape", own)
        if hold := held.hold:
            return check(hold.result, self.rule, hold.grappler, "target") >= hold.result
        if held.escape_dc is not None:
            # It comes from a sheet that may be an enemy's.
            return check(held.escape_dc, self.rule, against_from="gm") >= held.escape_dc
        return check(play.game.options.escape_dc, self.rule) >= play.game.options.escape_dc
