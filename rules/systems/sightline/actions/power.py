"""POWER-1: abilities and VoidCalls, which may be Master Actions and may count their own uses."""

from msgspec.structs import replace

from rules.actions.power import UsePower
from rules.engine.looks import Look
from rules.state.powers import BasePower
from rules.systems.sightline.holds import seize
from rules.systems.sightline.sheet import Power
from rules.systems.sightline.state import Attempt, Play


class UseAbility(UsePower, frozen=True, kw_only=True, tag="power"):
    look = Look("sparkles", numbered=True, explained=True)

    def _power(self, attempt: Attempt) -> Power:
        power = self.power_of(attempt)
        assert isinstance(power, Power)
        return power

    def is_master(self, attempt: Attempt) -> bool:
        return self._power(attempt).master

    def uses_left(self, attempt: Attempt) -> int | None:
        power = self._power(attempt)
        return None if power.pool() else power.uses

    def resolve(self, play: Play, attempt: Attempt) -> tuple[str, ...]:
        power, sheet = self._power(attempt), attempt.actor.sheet
        if uses := self.uses_left(attempt):
            fewer = replace(power, uses=uses - 1)
            powers = tuple(fewer if one is power else one for one in sheet.powers)
            play.change(self.actor, sheet=replace(sheet, powers=powers))
        return super().resolve(play, attempt)

    def affect(self, play: Play, power: BasePower, targets: tuple[str, ...]) -> tuple[str, ...]:
        affected = super().affect(play, power, targets)
        for target in affected if isinstance(power, Power) and power.holds else ():
            seize(play, self.actor, target, power.save)
        return affected

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        label, about = super().describe(attempt)
        about += " It takes hold, as a Grapple does." if self._power(attempt).holds else ""
        return label, f"VoidCall. {about}" if self._power(attempt).kind == "voidcall" else about
