"""HEIGHT-4: a Long Jump, as far as Strength allows."""

from rules.actions.jump import Jump
from rules.combat.way import Way
from rules.engine.attempt import AnyAttempt
from rules.engine.effects import afflict
from rules.engine.play import AnyPlay
from rules.engine.step import Step
from rules.grid.board import Square
from rules.systems.fifth.checks import rolled_check
from rules.systems.fifth.granted import flags
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.resolving.second_chance import SecondChance

RUN_UP = 10
"""In feet. With less, a jump goes half as far."""
LANDING_DC = 10


class LongJump(Jump, frozen=True, kw_only=True, tag="jump"):
    def check_state(self, attempt: AnyAttempt) -> None:
        super().check_state(attempt)
        attempt.need("jump")

    def longest(self, attempt: Attempt) -> int:
        jumper, turn = attempt.actor, attempt.turn
        scores, has = jumper.sheet.abilities, flags(Case(None, jumper))
        feet = max(scores.get("str", 10), scores.get("dex", 10) * ("jumps_by_dexterity" in has))
        feet = max(feet, has["running_leap"].amount if "running_leap" in has else 0)
        feet = feet if turn is None or turn.spent.feet >= RUN_UP else feet // 2
        return max(feet, has["standing_leap"].amount if "standing_leap" in has else 0)

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        about = (
            f"Leap up to {self.longest(attempt)} ft over a gap or off an edge: your Strength "
            f"score after moving {RUN_UP} ft, and half of it otherwise."
        )
        return self.label, about

    def begin(self, play: AnyPlay, attempt: AnyAttempt) -> None:
        *_, start, end = attempt.actor.at, *self._path(attempt)
        play.push(Landing(actor=self.actor, start=start, end=end))
        super().begin(play, attempt)


class Landing(Step, kw_only=True, tag="touchdown"):
    """The last step of a jump has been taken, unless something stopped it."""

    start: Square
    end: Square

    def run(self, play: Play) -> None:
        jumper = play[self.actor]
        if jumper.at != self.end or jumper.altitude:
            return
        _, is_rough = Way(play.game, jumper, "walk", [self.end]).step(self.start, self.end)
        if is_rough:
            checked = rolled_check(play, jumper.id, "landing", "acrobatics", LANDING_DC, "HEIGHT-4")
            play.push(Footing(actor=jumper.id, checked=checked))


class Footing(SecondChance, kw_only=True, tag="footing"):
    def on_result(self, play: Play) -> None:
        if not self.checked.success:
            afflict(play, self.actor, "prone")
