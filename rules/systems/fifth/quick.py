"""A standard action that some features allow as a Bonus Action."""

from collections.abc import Iterable
from typing import Self

from rules.engine.action import Action
from rules.engine.looks import Button
from rules.refusal import RefusedError
from rules.systems.fifth.granted import grants_of
from rules.systems.fifth.model.creature import Attempt, Creature
from rules.systems.fifth.model.grants import QuickGrant


def is_quick_at(creature: Creature, command: str) -> bool:
    if not creature.effects and QuickGrant not in creature.sheet.kit.grants:
        return False
    return any(command in grant.actions for grant in grants_of(creature, QuickGrant))


class Quick(Action, frozen=True, kw_only=True):
    bonus: bool = False

    def check_form(self, attempt: Attempt) -> None:
        if self.bonus and not attempt.forced and not is_quick_at(attempt.actor, self.type):
            message = f"{attempt.name} has nothing that makes {self.label} a Bonus Action."
            raise RefusedError("bad_command", message, "TURN-2")

    def cost(self, attempt: Attempt) -> int:
        return 0 if self.bonus else 1

    def is_bonus(self, attempt: Attempt) -> bool:
        return self.bonus

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        usual = cls(actor=attempt.actor.id)
        is_quick = attempt.game.combat and is_quick_at(attempt.actor, usual.type)
        return [usual, cls(actor=usual.actor, bonus=True)] if is_quick else [usual]

    def button(self, attempt: Attempt) -> Button:
        if self.bonus:
            return Button(f"{self.type} bonus", label=self.label, key="", place="front")
        return Button(self.type)

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        label, about = super().describe(attempt)
        return f"{label} (Bonus)" if self.bonus else label, about
