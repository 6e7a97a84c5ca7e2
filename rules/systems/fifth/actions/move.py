"""MOVE-1: moving, on a turn or as a readied response."""

from typing import ClassVar

from rules.actions.move import Move
from rules.combat.feet import check_speed
from rules.combat.reach import Threatened
from rules.combat.reposition import Reposition
from rules.combat.travel import Travel
from rules.combat.way import Way
from rules.engine.attempt import AnyAttempt
from rules.systems.fifth.model.creature import Attempt
from rules.systems.fifth.opportunity import Threats
from rules.systems.fifth.travel import Moving, way_of


class ReadiedMove(Reposition, kw_only=True, tag="reposition"):
    title: ClassVar[str] = "A readied move"


class SplitMove(Move, frozen=True, kw_only=True, tag="move"):
    about = "Move up to your Speed each turn, split around your action as you like."
    travel: ClassVar[type[Travel]] = Moving
    reposition: ClassVar[type[Reposition]] = ReadiedMove

    def way(self, attempt: Attempt) -> type[Way]:
        return way_of(attempt.actor)

    def check_state(self, attempt: AnyAttempt) -> None:
        """Being Incapacitated does not keep a creature from moving."""
        attempt.need("move")
        check_speed(attempt, mode := self.mode_for(attempt))
        if mode == "fly" and "prone" in attempt.actor.conditions and not attempt.actor.sheet.hovers:
            attempt.refuse("condition", f"{attempt.name} is Prone, and cannot fly.", "CONDITION-12")

    def threats(self, attempt: Attempt, *, open_statistics: bool) -> Threatened:
        return Threats(attempt, self.mode_for(attempt), open_statistics=open_statistics)
