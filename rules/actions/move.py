"""MOVE-1: walking, flying or swimming along a path."""

from typing import ClassVar

from rules.combat.feet import check_speed, feet_available, moves_needed, take_moves
from rules.combat.paths import check_path, check_steps, diagonals_so_far
from rules.combat.reach import Threatened, reach_of
from rules.combat.reposition import Reposition
from rules.combat.travel import Travel
from rules.combat.way import Way
from rules.engine.action import Action, Explored
from rules.engine.attempt import AnyAttempt, Attempt
from rules.engine.command import Path
from rules.engine.play import AnyPlay
from rules.engine.previews import Findings
from rules.grid.grid import CELL_FEET
from rules.refusal import Refusal
from rules.state.sheet import Mode


class Move(Action, frozen=True, kw_only=True, tag="move"):
    path: Path | None = None
    mode: Mode = "walk"

    label = "Move"
    about = "Each Action moves you up to your speed. You can split it around other Actions."
    rule = "MOVE-1"
    actions_taken = 0
    aim = "path"
    order = 0
    needs = ("move",)
    travel: ClassVar[type[Travel]] = Travel
    reposition: ClassVar[type[Reposition]] = Reposition
    """The step that asks for a path, when it is a readied response."""

    def lacking(self) -> str | None:
        return "path" if self.path is None else None

    def mode_for(self, attempt: Attempt) -> Mode:
        """HEIGHT-3: one that is in the air flies without being told to."""
        return "fly" if attempt.actor.altitude and self.mode == "walk" else self.mode

    def way(self, attempt: AnyAttempt) -> type[Way]:
        return Way

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        check_speed(attempt, self.mode_for(attempt))

    def shown_cost(self, attempt: Attempt) -> int:
        return moves_needed(attempt, CELL_FEET, self.mode_for(attempt))

    def check(self, attempt: Attempt) -> None:
        if not attempt.responding:
            check_path(attempt, self.path or (), self.mode_for(attempt), self.way(attempt))

    def begin(self, play: AnyPlay, attempt: AnyAttempt) -> None:
        path, mode = self.path or (), self.mode_for(attempt)
        if attempt.responding and self.path is None:
            play.push(self.reposition(actor=self.actor, mode=mode))
            return
        _, cost = check_steps(attempt, path, mode, self.way(attempt))
        take_moves(play, attempt, cost.feet, mode)
        travel = self.travel(
            actor=self.actor,
            path=[attempt.actor.at, *path],
            mode=mode,
            on_turn=attempt.turn is not None,
            diagonals=diagonals_so_far(attempt),
            excused=attempt.excused,
        )
        play.push(travel)

    def threats(self, attempt: AnyAttempt, *, open_statistics: bool) -> Threatened:
        return Threatened()

    def explore(self, attempt: AnyAttempt, found: Findings) -> Explored:
        threats = self.threats(attempt, open_statistics=found.open_statistics)
        found.reach = reach_of(
            attempt, self.mode_for(attempt), found.via, threats, self.way(attempt)
        )
        if found.reach or found.via:
            return (), None
        feet = feet_available(attempt, self.mode_for(attempt))
        if feet is not None and feet < CELL_FEET * attempt.options.difficult_cost:
            return (), Refusal("too_far", f"{attempt.name} cannot pay for another step.", "MOVE-1")
        return (), Refusal("blocked", f"{attempt.name} has nowhere to step.", "MOVE-2")
