"""CHARGE-1: what a run that ends in an attack has in every system."""

from typing import ClassVar

from rules.combat.feet import check_speed
from rules.engine.action import Action
from rules.engine.attempt import AnyAttempt
from rules.engine.command import Path
from rules.engine.conditions import Ability
from rules.engine.looks import Button, Look
from rules.state.sheet import Mode


class BaseCharge(Action, frozen=True, kw_only=True):
    waypoints: Path | None = None
    target: str | None = None
    mode: Mode = "walk"
    weapon: str | None = None

    label = "Charge"
    look = Look("chevrons", "c")
    rule = "CHARGE-1"
    verb = "charges"
    aim = "lane"
    order = 4
    needs: ClassVar[tuple[Ability, ...]] = ("move", "charge")
    needs_combat = True
    may_respond = False

    def check_state(self, attempt: AnyAttempt) -> None:
        super().check_state(attempt)
        check_speed(attempt, self.mode)

    def button(self, attempt: AnyAttempt) -> Button:
        """Charges of every length share it."""
        return Button("charge")
