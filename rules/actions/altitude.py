"""HEIGHT-3: a flier rises or sinks where it is."""

from collections.abc import Iterable
from typing import Self

from rules.combat.feet import check_feet, check_speed, moves_needed, take_moves
from rules.combat.travel import AFTER_A_STEP
from rules.engine.action import Action
from rules.engine.attempt import Attempt
from rules.engine.looks import Look
from rules.engine.play import Play
from rules.engine.system import Occasion
from rules.events import Declared
from rules.refusal import RefusedError
from rules.state.height import Altitude, check_height_counts


class ChangeAltitude(Action, frozen=True, kw_only=True, tag="altitude"):
    to: Altitude
    """In feet above the ground."""

    label = "Altitude"
    look = Look(place="back")
    rule = "HEIGHT-3"
    actions_taken = 0
    needs = ("move",)
    may_respond = False

    def check_form(self, attempt: Attempt) -> None:
        check_height_counts(attempt.options)

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        check_speed(attempt, "fly")

    def feet(self, attempt: Attempt) -> int:
        return abs(self.to - attempt.actor.altitude)

    def shown_cost(self, attempt: Attempt) -> int:
        return moves_needed(attempt, self.feet(attempt), "fly")

    def check(self, attempt: Attempt) -> None:
        if not self.feet(attempt):
            raise RefusedError("already_active", f"{attempt.name} is at that height.", self.rule)
        check_feet(attempt, "That", self.feet(attempt), "fly")

    def begin(self, play: Play, attempt: Attempt) -> None:
        feet = self.feet(attempt)
        take_moves(play, attempt, feet, "fly")
        if attempt.turn:
            play.change_spent(feet=attempt.turn.spent.feet + feet)
        play.change(self.actor, altitude=self.to)
        verb = f"flies {self.to} ft above the ground" if self.to else "lands"
        play.tell(Declared(actor=self.actor, action=self.type, verb=verb, rule=self.rule))
        play.system.moved(play, self.actor)
        play.push(*play.system.watchers(play.game, Occasion(self.actor, AFTER_A_STEP)))

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        actor = attempt.actor
        if not (attempt.options.height and actor.sheet.fly_speed):
            return ()
        heights = {actor.altitude + 10, max(actor.altitude - 10, 0), 0} - {actor.altitude}
        return [cls(actor=actor.id, to=to) for to in sorted(heights, reverse=True) if to <= 500]

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        if not self.to:
            return "Land", "Come down to the ground."
        label = "Fly higher" if self.to > attempt.actor.altitude else "Fly lower"
        return label, f"Go to {self.to} ft above the ground."
