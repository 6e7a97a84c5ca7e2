"""HIDE-1: a Stealth check to become hidden."""

from rules.engine.checks import tell_check
from rules.engine.effects import afflict
from rules.engine.looks import Look
from rules.systems.fifth.hiding import can_hide
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.quick import Quick
from rules.systems.fifth.resolving.second_chance import SecondChance
from rules.systems.fifth.states import HIDE_DC


class Hide(Quick, frozen=True, kw_only=True, tag="hide"):
    label = "Hide"
    look = Look("mask", "h", "back")
    about = (
        "Out of sight or behind three-quarters cover, make a DC 15 Stealth check to become "
        "Invisible until you are found."
    )
    rule = "HIDE-1"
    verb = "tries to hide"
    order = 13

    def check(self, attempt: Attempt) -> None:
        attempt.check_lacks("stealth", self.rule)
        if not can_hide(attempt.game, attempt.actor):
            message = f"An enemy can see {attempt.name}: get out of sight, or behind better cover."
            attempt.refuse("no_cover", message, self.rule)

    def begin(self, play: Play, attempt: Attempt) -> None:
        """An unknown enemy that is watching does not stop the roll, which would give it away."""
        play.tell(self.declaration())
        roll = play.system.roll_ability(play, self.actor, "check", "stealth")
        is_unwatched = attempt.forced or can_hide(play.game, play[self.actor])
        checked = tell_check(
            play, self.actor, "stealth", roll, HIDE_DC, self.rule, can_succeed=is_unwatched
        )
        if is_unwatched:
            play.push(HideCheck(actor=self.actor, checked=checked))


class HideCheck(SecondChance, kw_only=True, tag="hide_check"):
    def on_result(self, play: Play) -> None:
        if self.checked.success:
            afflict(play, self.actor, "stealth")
            play.change(self.actor, stealth=self.checked.roll.total)
