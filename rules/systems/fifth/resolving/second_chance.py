"""A check or a save has been rolled, and a feature may yet turn it."""

from msgspec.structs import replace

from rules.events import Checked
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.outcomes import Alter
from rules.systems.fifth.resolving.phased import Phased
from rules.systems.fifth.resolving.saves import altered
from rules.systems.fifth.resolving.triggers import triggered


class SecondChance(Phased, kw_only=True, tag="second_chance"):
    """A subclass says in `on_result` what comes of it."""

    checked: Checked

    phases = ("fails_check", "passes_check", "fails_save", "result")

    def on_fails_check(self, play: Play) -> None:
        if self.checked.purpose != "save" and not self.checked.success:
            play.push(*triggered(play, "fails_check", self.actor))

    def on_passes_check(self, play: Play) -> None:
        if self.checked.purpose != "save" and self.checked.success:
            play.push(*triggered(play, "passes_check", self.actor))

    def on_fails_save(self, play: Play) -> None:
        if self.checked.purpose == "save" and not self.checked.success:
            play.push(*triggered(play, "fails_save", self.actor, failed_by=self.gap(play)))

    def on_result(self, play: Play) -> None:
        """What comes of one that the GM called for is the GM's to say."""

    def gap(self, play: Play) -> int:
        short = (self.checked.against or 0) - self.checked.roll.total
        if self.phase == "passes_check":
            return 1 - short if self.checked.success else 0
        return 0 if self.checked.success else short

    def alter(self, play: Play, doing: Doing, outcome: Alter) -> None:
        roll = altered(play, doing, outcome, self.checked.roll)
        success = outcome.how in ("succeed", "cancel") or roll.total >= (self.checked.against or 0)
        self.checked = replace(self.checked, roll=roll, success=success)
        play.tell(self.checked)
