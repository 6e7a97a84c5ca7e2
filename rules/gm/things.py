"""The GM places, changes and removes things."""

from typing import Any

from msgspec.structs import replace

from rules.engine.gm_command import GmCommand, refusing_faults
from rules.engine.play import Play
from rules.events import Overruled
from rules.grid.board import Thing
from rules.grid.layout import share_layout
from rules.grid.things import MOST_THINGS
from rules.reading import convert
from rules.refusal import RefusedError
from rules.state.sheet import Name
from rules.state.storing import plain


class EditThings(GmCommand, frozen=True, kw_only=True, tag="edit_things"):
    """Removes things, adds others or replaces them by id, then changes some fields of some."""

    put: tuple[Thing, ...] = ()
    remove: tuple[Name, ...] = ()
    change: dict[Name, dict[str, Any]] = {}

    def perform(self, play: Play) -> None:
        board, put = play.game.board, {thing.id: thing for thing in self.put}
        if "" in put or len(put) < len(self.put):
            raise RefusedError("bad_command", "Each thing needs an id of its own.")
        gone = set(self.remove)
        things = {id: thing for id, thing in board.things.items() if id not in gone} | put
        if len(things) > MOST_THINGS:
            raise RefusedError("bad_command", f"A scene holds at most {MOST_THINGS:,} things.")
        for id, fields in self.change.items():
            if id not in things:
                raise RefusedError("invalid_target", "There is no such thing on this scene.")
            with refusing_faults():
                things[id] = convert(plain(things[id]) | fields | {"id": id}, Thing)
        if things != board.things:
            play.game = replace(play.game, board=share_layout(board, replace(board, things=things)))
        play.tell(Overruled(what=self._in_words(board.things | things), secret=True))

    def _in_words(self, things: dict[str, Thing]) -> str:
        named = [*(thing.id for thing in self.put), *self.remove, *self.change]
        if len(named) != 1 or named[0] not in things:
            return "edits the things"
        verb = "places" if self.put else "removes" if self.remove else "changes"
        return f"{verb} “{things[named[0]].name}”"
