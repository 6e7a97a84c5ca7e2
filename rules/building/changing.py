"""Changing a character's build in play."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any, Self

from rules.building.asking import Asking
from rules.combat.places import make_room
from rules.engine.action import Action
from rules.engine.attempt import AnyAttempt
from rules.engine.gm_command import refusing_faults
from rules.engine.play import AnyPlay
from rules.refusal import RefusedError
from rules.state.sheet import BaseSheet


def take_sheet(play: AnyPlay, id: str, sheet: BaseSheet) -> None:
    """Its Health rises with its maximum, unless it has none left."""
    before = play[id]
    gained = max(sheet.max_health - before.sheet.max_health, 0) if before.health else 0
    play.change(id, sheet=sheet, health=min(before.health + gained, sheet.max_health))
    if sheet.size != before.sheet.size:
        make_room(play, id)


def check_kept(before: Asking, after: Asking, free: Collection[str] = ()) -> None:
    """Refuses the loss of a fixed pick, unless it is no longer offered or is among the `free`."""
    offered = {one.id: {each.name for each in one.options} for one in after.questions}
    for question in before.questions:
        is_fixed = not question.changeable and question.id not in free
        given_up = Counter(question.chosen) - Counter(after.given.get(question.id, ()))
        if is_fixed and given_up.keys() & offered.get(question.id, set()):
            message = f"{question.title} has been chosen. Changing it is an edit of the sheet."
            raise RefusedError("bad_command", message)


def check_between_fights(attempt: AnyAttempt) -> None:
    if attempt.game.combat:
        attempt.refuse("too_soon", "That must wait until the combat is over.")


class SheetAction(Action, frozen=True, kw_only=True):
    """An action that changes its actor's sheet. It is taken from the sheet, and has no button."""

    actions_taken = 0
    may_respond = False

    def sheet_after(self, creature: Any) -> BaseSheet:
        """The new sheet, or a refusal, or a `ReadingError`."""
        raise NotImplementedError

    def check(self, attempt: AnyAttempt) -> None:
        with refusing_faults():
            self.sheet_after(attempt.actor)

    def perform(self, play: AnyPlay) -> None:
        with refusing_faults():
            take_sheet(play, self.actor, self.sheet_after(play[self.actor]))

    @classmethod
    def variants(cls, attempt: AnyAttempt) -> Iterable[Self]:
        return ()
