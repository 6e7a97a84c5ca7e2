"""Steps that go through moments at which features may be triggered."""

from collections.abc import Callable
from functools import cache
from typing import ClassVar

from msgspec.structs import replace

from rules.engine.step import Step
from rules.systems.fifth.company import company_of
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.outcomes import Alter


class Phased(Step, kw_only=True):
    """Runs the method `on_NAME` of each of its `phases`, and waits for the steps that one pushes.

    A phase at which features are triggered is named for that moment.
    """

    phase: str = ""
    """The last that was begun."""

    phases: ClassVar[tuple[str, ...]]
    moments: ClassVar[tuple[str, ...]] = ()
    """The phases that only trigger features, and are passed over if nobody has such a feature."""

    def run(self, play: Play) -> None:
        depth, game = len(play.stack), None
        self.judge_again(play)
        for phase, method, is_moment in _phases_after(type(self), self.phase):
            if play.game is not game:
                if self.is_over(play):
                    return
                game, awaited = play.game, company_of(play.game).waiting
            if is_moment and phase not in awaited:
                continue
            self.phase = phase
            method(self, play)
            if len(play.stack) > depth:
                play.stack.insert(depth, self)
                return

    def is_over(self, play: Play) -> bool:
        """Asked whenever it is run, and after each phase that changes the game."""
        return self.actor not in play.game.creatures

    def judge_again(self, play: Play) -> None:
        """A feature may have changed what its roll comes to."""

    def gap(self, play: Play) -> int | None:
        """By how much its roll must change to go the other way; None if it has no roll.

        0 means that it has gone the other way already.
        """
        return None

    def alter(self, play: Play, doing: Doing, outcome: Alter) -> None:
        """A feature that it has triggered changes it."""


@cache
def _phases_after(kind: type[Phased], done: str) -> list[tuple[str, Callable[..., None], bool]]:
    """Each with its method, and whether it is among the `moments`."""
    phases = kind.phases[kind.phases.index(done) + 1 if done else 0 :]
    return [(one, getattr(kind, f"on_{one}"), one in kind.moments) for one in phases]


def pending(play: Play, moment: str) -> Phased | None:
    """The latest step that is waiting at this moment."""
    waiting = (one for one in reversed(play.stack) if isinstance(one, Phased))
    return next((one for one in waiting if one.phase == moment), None)


def hurry(play: Play, *steps: Step) -> None:
    """Runs these now, with all that follows from them, where play cannot pause.

    Whatever would have asked a question is left out.
    """
    depth, prompt = len(play.stack), play.game.prompt
    play.push(*steps)
    while len(play.stack) > depth:
        step = play.stack.pop()
        if step.actor in play.game.creatures:
            step.run(play)
        if play.game.prompt is not prompt:
            play.stack.pop()
            play.game = replace(play.game, prompt=prompt)
