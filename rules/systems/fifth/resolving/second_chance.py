"""A check or a save that the GM called for has failed, and a feature may yet turn it."""

from msgspec.structs import replace

from rules.events import Checked
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.outcomes import Alter
from rules.systems.fifth.resolving.phased import Phased
from rules.systems.fifth.resolving.saves import altered
from rules.systems.fifth.resolving.triggers import triggered


class SecondChance(Phased, kw_only=True, tag="second_chance"):
    checked: Checked

    phases = ("fails_check", "fails_save")

    def on_fails_check(self, play: Play) -> None:
        if self.checked.purpose == "check":
            play.push(*triggered(play, "fails_check", self.actor))

    def on_fails_save(self, play: Play) -> None:
        if self.checked.purpose == "save":
            play.push(*triggered(play, "fails_save", self.actor, failed_by=self.gap(play)))

    def gap(self, play: Play) -> int:
        checked = self.checked
        return 0 if checked.success else (checked.against or 0) - checked.roll.total

    def alter(self, play: Play, doing: Doing, outcome: Alter) -> None:
        roll = altered(play, doing, outcome, self.checked.roll)
        success = outcome.how in ("succeed", "cancel") or roll.total >= (self.checked.against or 0)
        self.checked = replace(self.checked, roll=roll, success=success)
        play.tell(self.checked)
