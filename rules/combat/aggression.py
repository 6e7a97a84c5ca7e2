"""Actions that Overwatch can interrupt between their declaration and their roll."""

from typing import Any, ClassVar

from rules.combat.surprise import Aftermath
from rules.combat.watch import Occasion, watchers
from rules.engine.action import Targeted, goes_on
from rules.engine.attempt import Attempt
from rules.engine.command import parse_command
from rules.engine.play import Play
from rules.engine.step import Step
from rules.state.storing import plain
from rules.state.watch import TriggerKind


class Aggression(Targeted, frozen=True, kw_only=True):
    sets_off: ClassVar[TriggerKind] = "attacks"

    def begin(self, play: Play, attempt: Attempt) -> None:
        play.tell(self.declaration())
        occasion = Occasion(self.actor, (self.sets_off,), self.target)
        resolve = Resolve(actor=self.actor, command=plain(self), forced=attempt.forced)
        play.push(*watchers(play.game, occasion), resolve)

    def resolve(self, play: Play, attempt: Attempt) -> tuple[str, ...]:
        """Does it, and gives everyone who was its target."""
        raise NotImplementedError


class Resolve(Step, kw_only=True):
    command: dict[str, Any]
    forced: bool = False

    def run(self, play: Play) -> None:
        action = parse_command(self.command)
        assert isinstance(action, Aggression)
        if goes_on(play, self.actor, action.check_again, forced=self.forced):
            aftermath = Aftermath(actor=self.actor)
            play.push(aftermath)
            attempt = Attempt(play.game, play[self.actor], self.forced, responding=True)
            aftermath.targets = action.resolve(play, attempt)
