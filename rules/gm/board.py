"""The GM changes the board: walls, doors, terrain, lights and its size."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from rules.combat.doors import witness_swing
from rules.combat.places import nearest_free, shift
from rules.engine.gm_command import GmCommand
from rules.engine.play import Play
from rules.events import Overruled
from rules.grid import on_board, with_door, with_terrain
from rules.grid.board import Board, DoorState, Light, Square, Terrain, Wall
from rules.grid.building import MOST_LIGHTS, MOST_SQUARES, MOST_WALLS, resized, tidy_wall
from rules.refusal import RefusedError
from rules.sight.fog.painting import fitted
from rules.state.footprint import squares
from rules.state.sheet import Name

Length = Annotated[int, Meta(ge=1, le=MOST_SQUARES)]
T = TypeVar("T")


def _lay(play: Play, board: Board, what: str) -> None:
    if board != play.game.board:
        play.game = replace(play.game, board=board)
    play.tell(Overruled(what=what, secret=True))


def _edited(
    old: dict[str, T], put: Mapping[str, T], remove: tuple[str, ...], most: int, things: str
) -> dict[str, T]:
    new = dict(old)
    for name in remove:
        new.pop(name, None)
    new |= put
    if len(new) > most:
        raise RefusedError("bad_command", f"A scene holds at most {most:,} {things}.")
    return new


class EditWalls(GmCommand, frozen=True, kw_only=True, tag="edit_walls"):
    """Removes walls, then adds others or replaces them by id."""

    put: tuple[Wall, ...] = ()
    remove: tuple[Name, ...] = ()

    def perform(self, play: Play) -> None:
        put = {wall.id: tidy_wall(wall) for wall in self.put}
        if "" in put or len(put) < len(self.put):
            raise RefusedError("bad_command", "Each wall needs an id of its own.")
        if any(wall.start == wall.end for wall in put.values()):
            raise RefusedError("bad_command", "A wall needs two different ends.")
        board = play.game.board
        walls = _edited(board.walls, put, self.remove, MOST_WALLS, "wall segments")
        _lay(play, replace(board, walls=walls), "edits the walls")


class GmDoor(GmCommand, frozen=True, kw_only=True, tag="gm_door"):
    """Opens, closes or locks a door from anywhere, and makes it secret or reveals it."""

    door: Name
    state: DoorState | None = None
    secret: bool | None = None

    def perform(self, play: Play) -> None:
        before = play.game
        door = before.board.walls.get(self.door)
        if door is None or door.kind != "door":
            raise RefusedError("invalid_target", "There is no such door on this scene.")
        state = self.state or door.state
        secret = door.secret if self.secret is None else self.secret
        board = with_door(before.board, self.door, state, secret)
        if (state == "open") == (door.state == "open"):
            _lay(play, board, "changes a door")
            return
        play.game = replace(before, board=board)
        play.events.append(witness_swing(play, before, self.door))


class PaintTerrain(GmCommand, frozen=True, kw_only=True, tag="paint_terrain"):
    """`s` lays smoke over what is there, and `.` clears both."""

    squares: Annotated[tuple[Square, ...], Meta(max_length=MOST_SQUARES**2)]
    terrain: Terrain

    def perform(self, play: Play) -> None:
        _lay(play, with_terrain(play.game.board, self.squares, self.terrain), "paints terrain")


class EditLights(GmCommand, frozen=True, kw_only=True, tag="edit_lights"):
    """Removes lights, then adds others or replaces them by id."""

    put: dict[Name, Light] = {}
    remove: tuple[Name, ...] = ()

    def perform(self, play: Play) -> None:
        board = play.game.board
        lights = _edited(board.lights, self.put, self.remove, MOST_LIGHTS, "lights")
        _lay(play, replace(board, lights=lights), "edits the lights")


class SetDark(GmCommand, frozen=True, kw_only=True, tag="set_dark"):
    dark: bool

    def perform(self, play: Play) -> None:
        what = "makes the scene dark" if self.dark else "brings daylight"
        _lay(play, replace(play.game.board, dark=self.dark), what)


class ResizeBoard(GmCommand, frozen=True, kw_only=True, tag="resize_board"):
    """Moves the east and south edges. Walls and lights stay put; creatures stay on the board."""

    width: Length
    height: Length

    def perform(self, play: Play) -> None:
        board = resized(play.game.board, self.width, self.height)
        play.game = fitted(play.game, board)
        for creature in sorted(play.game.creatures.values(), key=lambda one: one.serial):
            xs, ys = zip(*squares(play.game.grid, creature), strict=True)
            over = max(max(xs) + 1 - self.width, 0), max(max(ys) + 1 - self.height, 0)
            at = creature.at[0] - over[0], creature.at[1] - over[1]
            if at != creature.at:
                place = on_board(board, at) and nearest_free(play.game, replace(creature, at=at))
                if not place:
                    message = f"That would leave no room for {creature.sheet.name}."
                    raise RefusedError("occupied", message)
                shift(play, creature.id, place, "placed")
        play.tell(Overruled(what="resizes the map", secret=True))
