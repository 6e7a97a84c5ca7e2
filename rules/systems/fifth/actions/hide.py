"""HIDE-1."""

from rules.engine.effects import afflict
from rules.engine.looks import Look
from rules.events import Checked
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
        success = roll.total >= HIDE_DC and is_unwatched
        checked = Checked(
            actor=self.actor,
            purpose="stealth",
            roll=roll,
            against=HIDE_DC,
            success=success,
            rule=self.rule,
        )
        play.tell(checked)
        if is_unwatched:
            play.push(Slinking(actor=self.actor, checked=checked))


class Slinking(SecondChance, kw_only=True, tag="slinking"):
    def on_result(self, play: Play) -> None:
        if self.checked.success:
            afflict(play, self.actor, "stealth")
            play.change(self.actor, stealth=self.checked.roll.total)
