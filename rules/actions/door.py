"""MOVE-9: opening and closing a door."""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from typing import Self

from msgspec.structs import replace

from rules.combat.doors import witness_swing
from rules.engine.action import Action, goes_on
from rules.engine.attempt import Attempt
from rules.engine.conditions import can
from rules.engine.play import Play
from rules.engine.settle import settle
from rules.engine.system import Occasion
from rules.grid import with_door
from rules.grid.board import Wall
from rules.grid.geometry import UNIT, is_near, segment_of, touches
from rules.grid.grid import Grid
from rules.refusal import RefusedError
from rules.state.creature import Creature
from rules.state.footprint import LONGEST_SIDE, squares


class UseDoor(Action, frozen=True, kw_only=True, tag="door"):
    """Without `open`, it swings the door the other way."""

    door: str | None = None
    open: bool | None = None

    label = "Door"
    about = "Open or close a door beside you. The first each turn is free."
    rule = "MOVE-9"
    aim = "door"
    nobody = "There is no door within reach that will move."

    def lacking(self) -> str | None:
        return "door" if self.door is None else None

    def cost(self, attempt: Attempt) -> int:
        return int(attempt.turn is not None and attempt.turn.spent.door)

    def _door(self, attempt: Attempt) -> Wall:
        door = attempt.game.board.walls.get(self.door or "")
        if door is None or door.kind != "door":
            raise RefusedError("not_seen", f"{attempt.name} knows of no such door.", "SIGHT-3")
        return door

    def _opens(self, door: Wall) -> bool:
        return door.state != "open" if self.open is None else self.open

    def check(self, attempt: Attempt) -> None:
        door = self._door(attempt)
        if not _within_reach(attempt, door):
            attempt.refuse("out_of_range", f"{attempt.name} must stand beside the door.", self.rule)
        if self._opens(door) == (door.state == "open"):
            state = "open" if door.state == "open" else "closed"
            raise RefusedError("already_active", f"That door is already {state}.", self.rule)
        self.check_by_trying(attempt)
        everyone = attempt.game.creatures.values()
        if door.state == "open" and any(_in_doorway(attempt.grid, one, door) for one in everyone):
            attempt.refuse("occupied", "Somebody is standing in the doorway.", self.rule)

    def check_by_trying(self, attempt: Attempt) -> None:
        door = attempt.game.board.walls.get(self.door or "")
        if door and door.state == "locked" and _within_reach(attempt, door):
            attempt.refuse("blocked", "That door is locked.", self.rule)

    def begin(self, play: Play, attempt: Attempt) -> None:
        if attempt.turn:
            play.change_spent(door=True)
        chosen = replace(self, open=self._opens(self._door(attempt)))
        if goes_on(play, self.actor, chosen.check_again, forced=attempt.forced):
            chosen.perform(play)

    def perform(self, play: Play) -> None:
        before, door, opens = play.game, play.game.board.walls[self.door or ""], bool(self.open)
        saw_actor, first = play.seen_by(self.actor), len(play.events)
        board = with_door(before.board, door.id, "open" if opens else "closed")
        play.game = replace(before, board=board)
        settle(play)
        witnessed = witness_swing(play, before, door.id, self.actor, self.rule)
        assert witnessed.actor
        seen_by = tuple(sorted({*saw_actor, *witnessed.actor.seen_by}))
        play.events.insert(
            first, replace(witnessed, actor=replace(witnessed.actor, seen_by=seen_by))
        )
        if opens:
            play.push(*play.system.watchers(play.game, Occasion(self.actor, ("opens_door",))))

    def choices(self, attempt: Attempt) -> Iterable[tuple[str, Self]]:
        doors = (wall for wall in attempt.game.board.walls.values() if wall.kind == "door")
        near = sorted(door.id for door in doors if _within_reach(attempt, door))
        return [(id, replace(self, door=id)) for id in near]


def _within_reach(attempt: Attempt, door: Wall) -> bool:
    reach, segment = round(attempt.options.door_reach * UNIT), segment_of(door)
    return any(
        is_near(segment, attempt.grid.middle(at), reach)
        for at in squares(attempt.grid, attempt.actor)
    )


def _in_doorway(grid: Grid, creature: Creature, door: Wall) -> bool:
    """Whether the closed door would touch the centre of one of its squares, or part two."""
    if not is_near(segment_of(door), grid.middle(creature.at), 2 * LONGEST_SIDE * UNIT):
        return False
    return can(creature, "take up space") and any(
        grid.steps(one, other) <= 1
        and touches(segment_of(door), (*grid.middle(one), *grid.middle(other)))
        for one, other in combinations_with_replacement(squares(grid, creature), 2)
    )
