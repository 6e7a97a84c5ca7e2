"""A check or a save by the name of a number on the sheet, unasked or at the GM's call."""

from collections.abc import Iterable
from typing import Literal, Self

from rules.engine.action import Action
from rules.engine.attempt import Attempt
from rules.engine.checks import roll_called, same_name
from rules.engine.play import Play
from rules.refusal import RefusedError
from rules.state.creature import Call, Creature
from rules.state.sheet import Name


class RollCheck(Action, frozen=True, kw_only=True, tag="check"):
    """It costs nothing, and may be made at any moment. It answers a call that it matches."""

    ability: Name
    kind: Literal["check", "save"] = "check"
    called: bool = False
    """It is refused unless it answers a call, so that two people cannot both roll for one."""

    label = "Check"
    actions_taken = 0
    may_respond = False

    def check_moment(self, attempt: Attempt) -> None:
        """Any moment will do."""

    def check_state(self, attempt: Attempt) -> None:
        attempt.check_valid(attempt.actor, self.rule, or_self=True)
        if self.called and not self._call(attempt.actor):
            raise RefusedError("stale", "That has been rolled already, or the GM has withdrawn it.")

    def _call(self, creature: Creature) -> Call | None:
        asked = (one for one in creature.calls if one.kind == self.kind)
        return next((one for one in asked if same_name(one.ability, self.ability)), None)

    def begin(self, play: Play, attempt: Attempt) -> None:
        call = self._call(play[self.actor])
        play.change(self.actor, calls=tuple(one for one in play[self.actor].calls if one != call))
        roll_called(play, self.actor, call or Call(self.ability, self.kind), final=False)

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        return ()
