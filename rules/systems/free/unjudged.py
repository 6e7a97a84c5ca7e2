"""What every action of the free table shares."""

from collections.abc import Iterable
from typing import ClassVar, Self

from rules.engine.action import Action
from rules.engine.attempt import AnyAttempt


class Unjudged(Action, frozen=True, kw_only=True):
    """It costs nothing, needs no turn, and no marker forbids it."""

    any_moment: ClassVar[bool] = True
    actions_taken = 0
    may_respond = False

    def check_moment(self, attempt: AnyAttempt) -> None:
        """Any moment will do."""

    def check_state(self, attempt: AnyAttempt) -> None:
        """Any state will do."""

    def cost(self, attempt: AnyAttempt) -> int:
        return 0


class OnTheCard(Unjudged, frozen=True, kw_only=True):
    """It is sent from the creature's card, and has no button on the action bar."""

    @classmethod
    def variants(cls, attempt: AnyAttempt) -> Iterable[Self]:
        return ()
