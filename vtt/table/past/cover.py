"""Lays the fog with which the GM covers a scene today over that scene's past."""

from functools import cached_property

from msgspec.structs import replace

from rules import Game
from rules.host import (
    Figure,
    Square,
    Squares,
    Stepped,
    Swung,
    Witnessed,
    cells_of,
    common,
    everything,
    includes,
    outside,
    painting,
    squares_of,
)
from vtt.table.happenings import Played


class Cover:
    """That of `present`, as it bears on one side."""

    def __init__(self, present: Game, side: str) -> None:
        self._mask, self._size, self._side = present.fog.covered, present.board.size, side
        self._grid = present.grid

    def over_game(self, game: Game) -> Game:
        on_board = common(cells_of(self._mask), everything(game.board.size))
        area = outside(on_board, game.fog.covered)
        return painting.cover(game, area) if area else game

    def over_events(self, played: Played) -> Played:
        """The side no longer counts as having seen what happened under it."""
        return replace(played, events=tuple(map(self._restamped, played.events)))

    @cached_property
    def _squares(self) -> Squares:
        return squares_of(self._grid, self._mask, self._size)

    def _hides(self, square: Square) -> bool:
        on_board = all(0 <= at < length for at, length in zip(square, self._size, strict=True))
        return on_board and includes(self._size, self._squares, square)

    def _hides_figure(self, figure: Figure, at: Square) -> bool:
        taken = self._grid.footprint(figure.size, figure.span[0] > figure.span[1], at)
        return figure.side != self._side and all(map(self._hides, taken))

    def _figure(self, figure: Figure | None) -> Figure | None:
        hidden = figure is not None and self._hides_figure(figure, figure.at)
        return replace(figure, seen_by=()) if figure and hidden else figure

    def _restamped(self, stamp: Witnessed) -> Witnessed:
        event, actor = stamp.event, stamp.actor
        if isinstance(event, Stepped) and actor and self._hides_figure(actor, event.start):
            stamp = replace(stamp, start_seen_by=())
        if isinstance(event, Swung) and self._hides((int(event.at[0]), int(event.at[1]))):
            stamp = replace(stamp, door_seen_by=())
        if burst := stamp.squares_seen_by.get(self._side):
            left = tuple(square for square in burst if not self._hides(square))
            stamp = replace(stamp, squares_seen_by={self._side: left})
        return replace(stamp, actor=self._figure(actor), target=self._figure(stamp.target))
