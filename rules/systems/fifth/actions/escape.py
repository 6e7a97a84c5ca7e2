"""GRAPPLE-3 and GRAPPLE-5: ending a grapple, from either side."""

from rules.combat.holds import BreakFree, LetGo, slip_free
from rules.systems.fifth.checks import best_skill, rolled_check
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.resolving.second_chance import SecondChance

USUAL_DC = 10
"""For a grapple that the GM has given."""


class Escape(BreakFree, frozen=True, kw_only=True, tag="escape"):
    about = "Escape a grapple, with the better of your Athletics and Acrobatics."

    def perform(self, play: Play) -> None:
        held = play[self.actor]
        hold, skill = held.hold, best_skill(held, "athletics", "acrobatics")
        dc = hold.result if hold else held.escape_dc or USUAL_DC
        grappler = hold.grappler if hold else None
        checked = rolled_check(
            play, held.id, "escape", skill, dc, self.rule, grappler, "target" if hold else "gm"
        )
        play.push(EscapeCheck(actor=held.id, checked=checked))


class EscapeCheck(SecondChance, kw_only=True, tag="escape_check"):
    def on_result(self, play: Play) -> None:
        if self.checked.success and "grappled" in play[self.actor].conditions:
            slip_free(play, self.actor)


class Release(LetGo, frozen=True, kw_only=True, tag="release"):
    may_respond = False

    def check_moment(self, attempt: Attempt) -> None:
        """It need not wait for its turn."""
        if attempt.game.prompt:
            super().check_moment(attempt)
