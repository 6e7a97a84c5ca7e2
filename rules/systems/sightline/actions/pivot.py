"""SIZE-1: an oblong creature turns a quarter about its centre."""

from msgspec.structs import replace

from rules.combat.feet import check_feet, check_speed, moves_needed, take_moves
from rules.combat.paths import check_on_board, check_room
from rules.combat.places import shift
from rules.combat.way import Way
from rules.engine.action import Action, goes_on
from rules.engine.looks import Look
from rules.engine.marks import unmark
from rules.grid.board import Square
from rules.refusal import RefusedError
from rules.state.footprint import span
from rules.state.sheet import Mode
from rules.state.sides import hostile
from rules.systems.sightline.state import Attempt, Game, Play


class Pivot(Action, frozen=True, kw_only=True, tag="pivot"):
    mode: Mode = "walk"

    label = "Pivot"
    look = Look("rotate", "shift+q", "timely")
    about = "Turn a long body a quarter turn, for {o.pivot_feet} ft of movement."
    rule = "SIZE-1"
    actions_taken = 0
    needs = ("move",)

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        if len(set(span(attempt.grid, attempt.actor))) == 1:
            message = f"{attempt.name} is as wide as it is long, and has no need to pivot."
            raise RefusedError("condition", message, self.rule)
        check_speed(attempt, self.mode)

    def feet(self, attempt: Attempt) -> int:
        return attempt.options.pivot_feet

    def shown_cost(self, attempt: Attempt) -> int:
        return moves_needed(attempt, self.feet(attempt), self.mode)

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        label, about = super().describe(attempt)
        if self.shown_cost(attempt):
            about += " That starts a Move Action, and you keep the rest of its feet."
        return label, about

    def _place(self, attempt: Attempt) -> Square:
        (x, y), (width, height) = attempt.actor.at, span(attempt.grid, attempt.actor)
        return x + (width - height) // 2, y + (height - width) // 2

    def _way(self, game: Game, at: Square) -> Way:
        actor = game.creatures[self.actor]
        return Way(game, replace(actor, turned=not actor.turned), self.mode, [at])

    def _check_place(self, attempt: Attempt) -> None:
        at = self._place(attempt)
        way = self._way(attempt.game, at)
        check_on_board(way, [at])
        if bar := way.unfit(at):
            attempt.refuse("blocked", *bar)
        check_room(attempt, way, at)

    def check(self, attempt: Attempt) -> None:
        self._check_place(attempt)
        check_feet(attempt, "A pivot", self.feet(attempt), self.mode)

    def begin(self, play: Play, attempt: Attempt) -> None:
        feet = self.feet(attempt)
        take_moves(play, attempt, feet, self.mode)
        if goes_on(play, self.actor, self._check_place, forced=attempt.forced):
            if attempt.turn:
                play.change_spent(feet=attempt.turn.spent.feet + feet)
            shift(play, self.actor, self._place(attempt), "pivot", feet)
        else:
            self._run_into(play, self._place(attempt))

    def _run_into(self, play: Play, at: Square) -> None:
        """HIDE-3."""
        way = self._way(play.game, at)
        for other in () if way.unfit(at) else way.met(way.covered(at)):
            if hostile(way.mover, other):
                unmark(play, other.id, "stealth")
