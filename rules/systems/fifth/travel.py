"""A move in progress, which provokes attacks and which fear may stop."""

from collections.abc import Callable
from functools import cached_property
from typing import ClassVar

from rules.combat.travel import Travel
from rules.combat.way import SOLIDS, Bar, Way
from rules.engine.conditions import Ability
from rules.engine.step import Step
from rules.grid.board import Square
from rules.sight import side_knows
from rules.state.footprint import distance
from rules.state.height import placed_at
from rules.systems.fifth.granted import flag
from rules.systems.fifth.model.creature import Creature, Play
from rules.systems.fifth.opportunity import provoked_by
from rules.systems.fifth.situation import feared_by

_AFRAID = Bar("A Frightened creature cannot move closer to what it fears.", "CONDITION-5")


class WillingWay(Way):
    """The way of a creature that moves of its own accord."""

    mover: Creature

    @cached_property
    def _feared(self) -> list[Creature]:
        feared = feared_by(self.game, self.mover)  # type: ignore[arg-type]
        return [one for one in feared if side_knows(self.game, self.mover.side, one)]

    def step(self, start: Square, end: Square) -> tuple[Bar | None, bool]:
        for one in self._feared:
            if distance(self.grid, one, self.mover, end) < distance(
                self.grid, one, self.mover, start
            ):
                return _AFRAID, False
        return super().step(start, end)


class IncorporealWay(WillingWay):
    """Walls, rock, things and other creatures are only difficult ground."""

    def step(self, start: Square, end: Square) -> tuple[Bar | None, bool]:
        bar, is_difficult = super().step(start, end)
        if bar in SOLIDS:
            is_emerging = self.unfit(start) and not self.unfit(end)
            return None, is_difficult or not is_emerging
        return bar, is_difficult or bool(self.met(self.entered(start, end)))


def way_of(mover: Creature) -> type[Way]:
    if flag(mover, "incorporeal"):
        return IncorporealWay
    return WillingWay if "frightened" in mover.conditions else Way


class Moving(Travel, kw_only=True, tag="travel"):
    needs: ClassVar[tuple[Ability, ...]] = ("move",)

    def way(self, play: Play, near: list[Square]) -> Way:
        mover = play[self.actor]
        return way_of(mover)(play.game, mover, "fly" if self.how == "jump" else self.mode, near)

    def before_step(self) -> list[Callable[[Play], list[Step]]]:
        return [*super().before_step(), self._provoke]

    def _provoke(self, play: Play) -> list[Step]:
        game, mover = play.game, play[self.actor]
        if game.combat is None:
            return []
        moved = placed_at(game, mover, self.path[self.index + 1], self.height)
        return provoked_by(game, mover, moved, self.mode)
