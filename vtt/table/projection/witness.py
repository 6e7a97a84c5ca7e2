"""One event of the rules as one audience saw it."""

from typing import Any

from rules.host import Figure, Witnessed, system_named
from vtt.table.happenings import Played
from vtt.table.projection.audience import Audience
from vtt.table.projection.shapes import EventView, FigureView


class Witness:
    """`actor` and `target` are None where there was none, or the audience did not see it."""

    def __init__(self, stamp: Witnessed, audience: Audience, played: Played) -> None:
        self.system = system_named(played.system)
        self.stamp = stamp
        self.side = audience.side
        self.gm = audience.gm
        self._open_statistics = played.open_statistics
        self.actor = self._if_seen(stamp.actor)
        self.target = self._if_seen(stamp.target)

    def is_among(self, sides: tuple[str, ...]) -> bool:
        return self.side is None or self.side in sides

    def _if_seen(self, figure: Figure | None) -> Figure | None:
        return figure if figure and self.is_among(figure.seen_by) else None

    def is_friend(self, figure: Figure | None) -> bool:
        return figure is not None and self.side in (None, figure.side)

    def knows_numbers(self, figure: Figure | None) -> bool:
        return self.is_friend(figure) or (figure is not None and self._open_statistics)

    def name(self, figure: Figure | None, unseen: str = "something") -> str:
        if figure is None:
            return unseen
        return figure.name if self.is_friend(figure) else figure.alias or figure.name

    @property
    def who(self) -> str:
        return self.name(self.actor, "Something")

    @property
    def whom(self) -> str:
        return self.name(self.target)

    def figure(self, figure: Figure | None) -> FigureView | None:
        if figure is None:
            return None
        return FigureView(
            id=figure.id,
            name=self.name(figure),
            side=figure.side,
            at=figure.at,
            span=figure.span,
            size=figure.size,
            portrait=figure.portrait,
        )

    def line(self, kind_of_line: Any, text: str, **fields: Any) -> EventView:
        cast = {"actor": self.figure(self.actor), "target": self.figure(self.target)}
        fields = {"rule": self.stamp.event.rule, **cast, **fields}
        return EventView(type=kind_of_line, text=text, **fields)
