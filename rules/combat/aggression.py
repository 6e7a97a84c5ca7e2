"""Hostile actions, which can be interrupted between their declaration and their roll."""

from typing import Any, ClassVar

from rules.engine.action import Targeted, goes_on
from rules.engine.attempt import AnyAttempt, Attempt
from rules.engine.command import parse_command
from rules.engine.play import AnyPlay, Play
from rules.engine.step import Step
from rules.engine.system import Occasion
from rules.state.storing import plain


class Aggression(Targeted, frozen=True, kw_only=True):
    sets_off: ClassVar[str] = "attacks"
    """The kind of trigger that answers it."""

    def begin(self, play: AnyPlay, attempt: AnyAttempt) -> None:
        play.tell(self.declaration())
        occasion = Occasion(self.actor, (self.sets_off,), self.target)
        resolve = Resolve(actor=self.actor, command=plain(self), forced=attempt.forced)
        play.push(*play.system.watchers(play.game, occasion), resolve)

    def resolve(self, play: AnyPlay, attempt: AnyAttempt) -> tuple[str, ...]:
        """Does it, and gives everyone who was its target."""
        raise NotImplementedError


class Resolve(Step, kw_only=True, tag="resolve"):
    command: dict[str, Any]
    forced: bool = False

    def run(self, play: Play) -> None:
        action = parse_command(play.system.commands, self.command)
        assert isinstance(action, Aggression)
        if goes_on(play, self.actor, action.check_again, forced=self.forced):
            waiting = len(play.stack)
            attempt = Attempt(play.game, play[self.actor], self.forced, responding=True)
            after = play.system.after_aggression(self.actor, action.resolve(play, attempt))
            # These wait for any steps that resolving it has begun.
            play.stack[waiting:waiting] = reversed(after)
