"""HEIGHT-3: a flier rises or sinks where it is."""

from collections.abc import Iterable
from typing import ClassVar, Self

from rules.combat.feet import check_feet, check_speed, moves_needed, take_moves
from rules.combat.travel import AFTER_A_STEP
from rules.engine.action import Action
from rules.engine.attempt import Attempt
from rules.engine.looks import Button, Look
from rules.engine.play import Play
from rules.engine.speed import listed_speed
from rules.engine.system import Occasion
from rules.events import Declared
from rules.refusal import RefusedError
from rules.state.height import Altitude, check_height_counts

HIGHEST = 500
"""In feet above the ground."""


class ChangeAltitude(Action, frozen=True, kw_only=True, tag="altitude"):
    to: Altitude
    """In feet above the ground."""

    label = "Altitude"
    look = Look("rise", place="timely")
    rule: ClassVar[str | None] = "HEIGHT-3"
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
        if self.to == attempt.actor.altitude:
            raise RefusedError("already_active", f"{attempt.name} is at that height.", self.rule)
        check_feet(attempt, "That", self.feet(attempt), "fly")

    def begin(self, play: Play, attempt: Attempt) -> None:
        feet = self.feet(attempt)
        if feet and attempt.turn:
            take_moves(play, attempt, feet, "fly")
            play.change_spent(feet=attempt.turn.spent.feet + feet)
        play.change(self.actor, altitude=self.to)
        height = attempt.options.scale.words(self.to)
        verb = f"flies {height} above the ground" if self.to else "lands"
        play.tell(Declared(actor=self.actor, action=self.type, verb=verb, rule=self.rule))
        play.system.moved(play, self.actor)
        play.push(*play.system.watchers(play.game, Occasion(self.actor, AFTER_A_STEP)))

    @classmethod
    def step_for(cls, attempt: Attempt) -> int:
        """The feet that a button rises or sinks by; 0 for one that has no such buttons."""
        return 10 if attempt.options.height and listed_speed(attempt.actor, "fly") else 0

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        actor, step = attempt.actor, cls.step_for(attempt)
        if not step:
            return ()
        heights = {min(actor.altitude + step, HIGHEST), max(actor.altitude - step, 0), 0}
        return [cls(actor=actor.id, to=to) for to in sorted(heights - {actor.altitude})[::-1]]

    def button(self, attempt: Attempt) -> Button:
        if not self.to:
            return Button("altitude land", "down", key="shift+m")
        if self.to > attempt.actor.altitude:
            return Button("altitude higher", "rise", key="shift+f")
        return Button("altitude lower", "sink", key="shift+v")

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        if not self.to:
            return "Land", "Come down to the ground."
        label = "Fly higher" if self.to > attempt.actor.altitude else "Fly lower"
        return label, f"Go to {attempt.options.scale.words(self.to)} above the ground."
