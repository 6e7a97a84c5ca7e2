"""HEIGHT-4: a Long Jump, as far as Strength allows."""

from rules.actions.jump import Jump
from rules.combat.way import Way
from rules.engine.attempt import AnyAttempt
from rules.engine.effects import afflict
from rules.engine.play import AnyPlay
from rules.engine.step import Step
from rules.grid.board import Square
from rules.systems.fifth.checks import passes_check
from rules.systems.fifth.model.creature import Attempt, Play

RUN_UP = 10
"""In feet. With less, a jump goes half as far."""
LANDING_DC = 10


class LongJump(Jump, frozen=True, kw_only=True, tag="jump"):
    def check_state(self, attempt: AnyAttempt) -> None:
        super().check_state(attempt)
        attempt.need("jump")

    def longest(self, attempt: Attempt) -> int:
        score, turn = attempt.actor.sheet.abilities.get("str", 10), attempt.turn
        return score if turn is None or turn.spent.feet >= RUN_UP else score // 2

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
        if is_rough and not passes_check(
            play, jumper.id, "landing", "acrobatics", LANDING_DC, "HEIGHT-4"
        ):
            afflict(play, jumper.id, "prone")
