"""Moving and using doors at any time. Only walls, shut doors and solid ground stop a player."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.actions import door, end_turn
from rules.combat.paths import check_steps
from rules.combat.places import rest_at
from rules.combat.reach import Threatened, reach_of
from rules.combat.route import route_to
from rules.combat.travel import Travel
from rules.combat.way import Bar, OpenWay, Way
from rules.engine.action import Explored
from rules.engine.attempt import AnyAttempt, Attempt
from rules.engine.command import MAX_STEPS, Path
from rules.engine.conditions import Ability
from rules.engine.play import AnyPlay
from rules.engine.previews import CommandPreview, Findings, Route
from rules.grid.board import Offset, Square
from rules.refusal import RefusedError
from rules.state.sheet import Mode
from rules.systems.free.unjudged import Unjudged


class Stroll(Travel, kw_only=True, tag="free.stroll"):
    offset: Offset | None = None

    def way(self, play: AnyPlay, near: list[Square]) -> Way:
        return OpenWay(play.game, play[self.actor], self.mode, near)

    def upset(self, play: AnyPlay, abilities: tuple[Ability, ...]) -> Bar | None:
        return None

    def allowance(self, play: AnyPlay, mover: object) -> int | None:
        return None

    def rest(self, play: AnyPlay) -> None:
        """It may stay anywhere."""
        if self.arrived:
            rest_at(play, self.actor, self.offset)


class Move(Unjudged, frozen=True, kw_only=True, tag="move"):
    """With `to`, it goes on from the end of `path` by the shortest way that its side knows."""

    path: Path | None = None
    to: Square | None = None
    offset: Offset | None = None
    """With no grid, where it rests within its last square."""
    mode: Mode = "walk"

    label = "Move"
    about = "Drag your token, or click where it should go: at any time, and as far as you like."
    aim = "path"
    order = 0

    def lacking(self) -> str | None:
        return "path" if self.path is None and self.to is None else None

    def _route(self, attempt: AnyAttempt) -> Route:
        path: Sequence[Square] = self.path or ()
        lenient = attempt.overruling() if attempt.by_gm else attempt
        if self.to is not None:
            if path:
                check_steps(lenient, path, self.mode, OpenWay)
            way = OpenWay(attempt.game, attempt.actor, self.mode, [self.to])
            path = (*path, *route_to(way, path[-1] if path else attempt.actor.at, self.to))
        if self.offset and not path:
            return Route((), 0)
        if len(path) > MAX_STEPS:
            raise RefusedError("too_far", f"The limit is {MAX_STEPS:,} steps in one move.")
        return Route(tuple(path), check_steps(lenient, path, self.mode, OpenWay)[1].feet)

    def check(self, attempt: AnyAttempt) -> None:
        self._route(attempt)

    def preview(self, attempt: AnyAttempt, *, open_statistics: bool) -> CommandPreview:
        return CommandPreview(route=self._route(attempt))

    def begin(self, play: AnyPlay, attempt: AnyAttempt) -> None:
        stroll = Stroll(
            actor=self.actor,
            path=[attempt.actor.at, *self._route(attempt).path],
            mode="fly" if attempt.actor.altitude else self.mode,
            on_turn=False,
            diagonals=0,
            offset=self.offset,
            excused=() if attempt.forced or attempt.by_gm else None,
        )
        play.push(stroll)

    def explore(self, attempt: AnyAttempt, found: Findings) -> Explored:
        unpaid = Attempt(replace(attempt.game, combat=None), attempt.actor, forced=attempt.by_gm)
        found.reach = reach_of(unpaid, self.mode, found.via, Threatened(), OpenWay)
        return (), None


class UseDoor(Unjudged, door.UseDoor, frozen=True, kw_only=True, tag="door"):
    about = "Open or close a door beside you."


class EndTurn(end_turn.EndTurn, frozen=True, kw_only=True, tag="end_turn"):
    about = "Pass the turn to the next in the order."
