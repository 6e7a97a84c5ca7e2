"""A move in progress: one step at a time, with room for interrupts on either side of each."""

from collections.abc import Callable
from typing import Any, ClassVar

from rules.combat.feet import feet_left
from rules.combat.places import make_room, shift
from rules.combat.way import Bar, Way, step_feet
from rules.engine.conditions import Ability, can, conditions_of
from rules.engine.marks import unmark
from rules.engine.play import AnyPlay
from rules.engine.speed import speed
from rules.engine.step import Step
from rules.engine.system import Occasion
from rules.events import Halted, How
from rules.grid.board import Square
from rules.sight import side_knows
from rules.state.sheet import Mode
from rules.state.sides import hostile

_UNFORESEEN = Bar("Something is in the way.", "SIGHT-3")
_CAUGHT = Bar("The move ends there.", "REGION-2")


AFTER_A_STEP = ("moves_within", "enters_area", "moves_in_sight")


class Travel(Step, kw_only=True, tag="travel"):
    path: list[Square]
    """From the place where it began."""
    mode: Mode
    on_turn: bool
    diagonals: int
    excused: tuple[str, ...] | None = None
    """If the GM forced it: the conditions that the mover had then, which do not stop it."""
    index: int = 0
    phase: int = 0
    """How many of the things that come before the next step are done."""
    feet: int = 0
    height: int | None = None
    """The height that it keeps in flight or in a jump, wherever the ground is lower."""
    caught: bool = False
    """A region that it has entered stops it."""

    needs: ClassVar[tuple[Ability, ...]] = ("act", "move")

    @property
    def forced(self) -> bool:
        return self.excused is not None

    @property
    def how(self) -> How:
        """As the log tells it. A charge is not paid for from the turn's feet."""
        return "jump" if self.mode == "walk" and self.height is not None else self.mode

    @property
    def arrived(self) -> bool:
        return self.index == len(self.path) - 1

    def run(self, play: AnyPlay) -> None:
        if self.arrived:
            self.rest(play)
        elif bar := self.hindrance(play, *self.needs):
            self.halt(play, bar)
        else:
            self.go_on(play)

    def go_on(self, play: AnyPlay) -> None:
        start, end = self.path[self.index : self.index + 2]
        way = self.way(play, [start, end])
        bar, difficult = way.step(start, end)
        feet = step_feet(
            play.game.options,
            way.grid.is_diagonal(start, end),
            self.diagonals,
            difficult,
            way.burden,
        )
        feet += way.surcharge(start, end)
        if self.height is None and self.mode == "fly" and play.game.options.height:
            self.height = way.mover.elevation
        if not self.forced or not way.on_board(end):
            bar = self._obstacle(play, way, bar, feet)
            if bar:
                if self.on_turn and (combat := play.game.combat) and end not in combat.spent.balked:
                    play.change_spent(balked=(*combat.spent.balked, end))
                self.halt(play, bar)
                return
        phases = self.before_step()
        while self.phase < len(phases):
            self.phase += 1
            if interrupts := phases[self.phase - 1](play):
                play.push(*interrupts, self)
                return
        self.index, self.phase, self.feet = self.index + 1, 0, self.feet + feet
        self.diagonals += way.grid.is_diagonal(start, end)
        if self.on_turn and (combat := play.game.combat):
            paid = 0 if self.how == "charge" else feet
            play.change_spent(feet=combat.spent.feet + paid, diagonals=self.diagonals)
        shift(play, self.actor, end, self.how, feet, self.height, self._in_the_air())
        play.push(*self.after_step(play, difficult), self)

    def _in_the_air(self) -> tuple[bool, bool]:
        """Before and after the step just taken. A flight or a leap begins and ends below."""
        leaps = self.how == "jump"
        flies = self.mode == "fly"
        return (flies or leaps) and self.index > 1, (flies or leaps) and not self.arrived

    def way(self, play: AnyPlay, near: list[Square]) -> Way:
        return Way(play.game, play[self.actor], "fly" if self.how == "jump" else self.mode, near)

    def hindrance(self, play: AnyPlay, *abilities: Ability) -> Bar | None:
        """WATCH-4: what has happened to the mover that ends its move."""
        return _CAUGHT if self.caught else self.upset(play, abilities)

    def upset(self, play: AnyPlay, abilities: tuple[Ability, ...]) -> Bar | None:
        mover = play[self.actor]
        if mover.at != self.path[self.index]:
            return Bar("It was moved off its path.", "WATCH-4")
        for condition in conditions_of(mover):
            excused = condition.name in (self.excused or ())
            if not excused and any(ability in condition.forbids for ability in abilities):
                return Bar(f"It is {condition.label}.", "WATCH-4")
        return None

    def _obstacle(self, play: AnyPlay, way: Way, bar: Bar | None, feet: int) -> Bar | None:
        start, end = self.path[self.index : self.index + 2]
        game, mover = play.game, way.mover
        met = way.met(way.entered(start, end))
        unknown = [one for one in met if not side_knows(game, mover.side, one)]
        enemies = [one for one in unknown if hostile(mover, one)]
        if unknown and (enemies or bar) and not way.walled(start, end):
            for enemy in enemies:
                unmark(play, enemy.id, "stealth")
            return _UNFORESEEN
        if bar:
            return _UNFORESEEN
        allowance = self.allowance(play, mover)
        if allowance is not None and feet > allowance:
            return Bar("It has no feet left.", "MOVE-1")
        if self.index + 2 == len(self.path) and not way.has_room(end):
            return _UNFORESEEN
        return None

    def allowance(self, play: AnyPlay, mover: Any) -> int | None:
        """The feet that it can still go; None where nothing costs feet."""
        if not play.game.combat:
            return None
        if self.on_turn:
            return feet_left(play.game, self.mode)
        return speed(play.game.options, mover, self.mode) - self.feet

    def before_step(self) -> list[Callable[[AnyPlay], list[Step]]]:
        return [self._watch_leaving]

    def _watch_leaving(self, play: AnyPlay) -> list[Step]:
        occasion = Occasion(self.actor, ("moves_away",), next_place=self.path[self.index + 1])
        return play.system.watchers(play.game, occasion)

    def after_step(self, play: AnyPlay, difficult: bool) -> list[Step]:
        return play.system.watchers(play.game, Occasion(self.actor, AFTER_A_STEP))

    def halt(self, play: AnyPlay, bar: Bar) -> None:
        if can(play[self.actor], "take up space"):
            play.tell(Halted(actor=self.actor, reason=bar.reason, rule=bar.rule))
        self.rest(play)

    def abandon(self, play: AnyPlay) -> None:
        self.rest(play)

    def rest(self, play: AnyPlay) -> None:
        """MOVE-8: goes back to the last place where it may stay."""
        mover = play[self.actor]
        if not self.index or mover.at != self.path[self.index] or not can(mover, "take up space"):
            return
        gone = self.path[: self.index + 1]
        way = Way(play.game, mover, "fly", gone)
        if way.has_room(mover.at) or (self.forced and self.arrived):
            return
        free = [index for index, at in enumerate(gone) if way.has_room(at) and not way.unfit(at)]
        if not free:
            make_room(play, self.actor)
            return
        for at in reversed(gone[free[-1] : -1]):
            shift(play, self.actor, at, "back")
