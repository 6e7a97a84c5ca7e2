"""The way to the fight: to an enemy in sight, to where one was last seen, or to new ground."""

from msgspec.structs import replace

from rules.actions.door import UseDoor
from rules.caching import cached
from rules.engine.action import Action
from rules.engine.trails import searched_by
from rules.grid.board import Board, Square
from rules.grid.layout import layout_of, share_layout
from rules.grid.squares import Squares
from rules.state.footprint import TOUCH
from rules.tactics.ground import Flood, Ground, ground_of
from rules.tactics.outlook import Outlook

_DETOUR = 12
"""In 5-ft units: with an open way as short as this, no door is thought of."""
_ROUNDS_A_BEAT = 5
"""With everywhere searched, it makes for another place this often."""


class Route:
    """How far each place is from a goal, going through doors that are not known to be locked."""

    def __init__(self, outlook: Outlook, goal: Squares, toward: Square, why: str) -> None:
        """With no way to `goal`, nearness is by the straight line `toward` a square."""
        self._outlook, self._toward, self.why = outlook, toward, why
        self._goal, self._ground = goal, outlook.ground
        self.left = 0
        """From where the creature stands, in 5-ft units."""
        self.is_open = True
        if not goal & outlook.here:
            self.left, met = self._search().nearest(outlook.here, _DETOUR)
            if not met:
                self._ground = _through_doors(outlook)
                self.left, met = self._search().nearest(outlook.here)
            self.is_open = bool(met)

    def _search(self) -> Flood:
        return self._ground.toward[self._goal]

    def nearest(self, cells: Squares, most: float = 1e9) -> tuple[int, Squares]:
        """As `Flood.nearest`, for how far the cells are from the goal."""
        if not self.is_open:
            atlas = self._outlook.atlas
            at = atlas.nearest(cells, self._toward)
            return self._outlook.grid.steps(at, self._toward), atlas.cell(at)
        if met := cells & self._goal:
            return 0, met
        return self._search().nearest(cells, most) if most >= 1 else (1, 0)

    def door(self) -> Action | None:
        """The opening of a door within reach, if that is what keeps it from getting any nearer."""
        outlook = self._outlook
        if not (self.left and self.is_open) or self._ground is outlook.ground:
            return None
        ahead = self._search().rings[self.left - 1]
        if outlook.ground.next_to(outlook.here) & ahead:
            return None
        steps = self._ground.next_to(outlook.here) & ahead
        x, y = outlook.grid.centre(outlook.atlas.first(steps) if steps else outlook.actor.at)
        walls = outlook.game.board.walls

        def off_the_way(id: str) -> float:
            (a, b), (c, d) = walls[id].start, walls[id].end
            return ((a + c) / 2 - x) ** 2 + ((b + d) / 2 - y) ** 2

        doors = dict(UseDoor(actor=outlook.actor.id, open=True).choices(outlook.seen.attempt))
        kind = outlook.actor.sheet.system.commands["door"]
        shut = [id for id in doors if walls[id].state != "open"]
        for id in sorted(shut, key=off_the_way):
            opening = kind(actor=outlook.actor.id, door=id, open=True)
            if outlook.seen.refusal(opening) is None:
                assert isinstance(opening, Action)
                return opening
        return None


def _through_doors(outlook: Outlook) -> Ground:
    board, locked = outlook.game.board, outlook.seen.trail.locked

    def find() -> Board | None:
        shut = (id for id in layout_of(board).doors if board.walls[id].state != "open")
        doors = {id: replace(board.walls[id], state="open") for id in shut if id not in locked}
        return share_layout(board, replace(board, walls=board.walls | doors)) if doors else None

    opened = outlook.game.options.uses("door") and cached(board, ("opened", locked), find)
    return (
        ground_of(outlook.game, outlook.actor, outlook.mode, opened) if opened else outlook.ground
    )


def route_to(outlook: Outlook, goal: Squares, toward: Square, why: str) -> Route:
    """Places that others have taken count only if there is no other."""
    if not goal & outlook.here:
        route = Route(outlook, goal & outlook.free or goal, toward, why)
        if route.is_open or not goal & outlook.free:
            return route
    return Route(outlook, goal, toward, why)


def hunt(outlook: Outlook) -> Route | None:
    """For a creature whose side sees no enemy standing."""
    actor, atlas, trail = outlook.actor, outlook.atlas, outlook.seen.trail
    leads = sorted(trail.last_seen.values(), key=lambda at: (outlook.grid.apart(at, actor.at), at))
    for at in leads[:3]:
        beside = outlook.ground.meeting(atlas.touching[at, TOUCH])
        route = Route(outlook, beside, at, "makes for where an enemy was last seen")
        if route.is_open and route.left:
            return route
    around = _through_doors(outlook).toward[outlook.here]
    unsearched = atlas.everywhere & ~searched_by(trail) & ~outlook.here
    if not (goal := around.nearest(unsearched)[1]):
        walked = list(atlas.listed(around.rings[-1]))
        if not walked:
            return None
        goal = atlas.cell(walked[(outlook.turn.round // _ROUNDS_A_BEAT + 1) * 7919 % len(walked)])
    at = atlas.first(goal)
    return Route(outlook, atlas.cell(at), at, "looks for an enemy")
