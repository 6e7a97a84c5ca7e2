"""A creature's attempt at something, and the game that it is judged on."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

from msgspec.structs import replace

from rules.engine.conditions import Ability, can, forbidding
from rules.grid import blocks_movement, on_board
from rules.grid.board import Square
from rules.grid.grid import Grid
from rules.refusal import RefusedError
from rules.sight import known_to, sees, sees_square
from rules.sight.facing import facing
from rules.sight.known import without_secret_effects
from rules.state.creature import Creature
from rules.state.footprint import distance, distance_to, squares
from rules.state.game import Combat, CreatureT, Game, OptionsT
from rules.state.height import board_at, height_at, placed_at
from rules.state.sides import name_for

if TYPE_CHECKING:
    from rules.engine.system import System


@dataclass(frozen=True)
class Attempt(Generic[OptionsT, CreatureT]):
    game: Game[OptionsT, CreatureT]
    """What the actor's side knows; or, once the command has been taken, the truth."""
    actor: CreatureT
    forced: bool = False
    responding: bool = False
    """It needs neither the turn nor Actions: a reaction, or something already paid for."""
    by_gm: bool = False
    """The GM gave the command, and is judged by the real walls."""

    @classmethod
    def informed(
        cls,
        game: Game[OptionsT, CreatureT],
        id: str,
        *,
        whole_map: bool = False,
        responding: bool = False,
    ) -> "Attempt[OptionsT, CreatureT]":
        """An attempt that draws only on what the creature's side knows."""
        actor = game.creatures[id]
        view = known_to(game, actor)
        if whole_map and view.board is not game.board:
            view = replace(view, board=game.board)
        if not whole_map:
            view = without_secret_effects(view, actor.side)
        return cls(view, actor, responding=responding, by_gm=whole_map)

    @property
    def system(self) -> "System":
        system: System = self.actor.sheet.system
        return system

    @property
    def options(self) -> OptionsT:
        return self.game.options

    @property
    def grid(self) -> Grid:
        return self.game.grid

    @property
    def name(self) -> str:
        return self.actor.sheet.name

    @property
    def turn(self) -> Combat | None:
        """The combat, if this attempt is paid for out of its present turn."""
        combat = self.game.combat
        return combat if combat and combat.turn == self.actor.id and not self.responding else None

    @property
    def excused(self) -> tuple[str, ...] | None:
        """If it is forced: the conditions that the GM has overlooked."""
        return tuple(sorted(self.actor.conditions)) if self.forced else None

    @cached_property
    def candidates(self) -> list[str]:
        """The creatures that are worth trying as a target."""
        game = self.game
        ids = {one.id for one in facing(game, self.actor, game.creatures.values())}
        return sorted(ids | (game.creatures.keys() & self.actor.holding))

    @cached_property
    def _sightings(self) -> dict[str, bool]:
        return {self.actor.id: True}

    def standing_at(self, at: Square) -> "Attempt[OptionsT, CreatureT]":
        """The same attempt, as if its actor stood at `at`."""
        actor = placed_at(self.game, self.actor, at)
        game = replace(self.game, creatures=self.game.creatures | {actor.id: actor})
        return Attempt(game, actor, self.forced, self.responding)

    def overruling(self) -> "Attempt[OptionsT, CreatureT]":
        """The same attempt, as if the GM had forced it."""
        return Attempt(self.game, self.actor, True, self.responding, self.by_gm)

    def call(self, other: Creature) -> str:
        return name_for(self.actor.side, other)

    def refuse(self, code: str, message: str, rule: str | None = None) -> None:
        """A refusal that the GM can overrule. For one that nobody can, raise `RefusedError`."""
        if not self.forced:
            raise RefusedError(code, message, rule)

    def need(self, *abilities: Ability, rule: str | None = None) -> None:
        for ability in abilities:
            if condition := forbidding(self.actor, ability):
                message = f"{self.name} is {condition.label}, and cannot {ability}."
                self.refuse(
                    "condition", message, rule if ability != "act" and rule else condition.rule
                )

    def check_lacks(self, condition: str, rule: str | None) -> None:
        if condition in self.actor.conditions:
            message = f"{self.name} is already {self.system.condition(condition).label}."
            self.refuse("already_active", message, rule)

    def creature(self, id: str | None) -> CreatureT:
        if id not in self.game.creatures:
            raise self._unseen()
        return self.game.creatures[id]

    def seen(self, id: str | None) -> CreatureT:
        other = self.creature(id)
        if other.id not in self._sightings:
            self._sightings[other.id] = self.forced or sees(self.game, self.actor, other)
        if not self._sightings[other.id]:
            raise self._unseen()
        return other

    def _unseen(self) -> RefusedError:
        return RefusedError("not_seen", f"{self.name} cannot see that target.", "SIGHT-3")

    def target(
        self, id: str | None, feet: int, rule: str | None, *, or_self: bool = False
    ) -> CreatureT:
        """A living creature that the actor sees within `feet`."""
        other = self.seen(id)
        if (away := distance(self.grid, self.actor, other)) > feet:
            message = f"{self.call(other)} is {away} ft away; this reaches {feet} ft."
            self.refuse("out_of_range", message, rule)
        self.check_valid(other, rule, or_self=or_self)
        return other

    def check_valid(self, other: Creature, rule: str | None, *, or_self: bool = False) -> None:
        if other.id == self.actor.id and not or_self:
            raise RefusedError("invalid_target", f"{self.name} must pick somebody else.", rule)
        if not can(other, "take up space"):
            raise RefusedError("invalid_target", f"{self.call(other)} is dead.", rule)

    def check_touch(self, targets: tuple[Square, ...], feet: int) -> None:
        """GRID-3: some line to one of `targets`, no longer than `feet`, is open to movement."""
        grid, board = self.grid, board_at(self.game, self.actor.elevation)
        if not any(
            grid.feet(own, other) <= feet
            and (own == other or not blocks_movement(board, grid.centre(own), grid.centre(other)))
            for own in squares(self.grid, self.actor)
            for other in targets
        ):
            self.refuse("blocked", "A wall, a window or a door is in the way.", "GRID-3")

    def aim(self, square: Square | None, target: str | None) -> Square:
        """`square`, or else the nearest of the target's squares that the actor sees."""
        if square is not None:
            if not on_board(self.game.board, square):
                raise RefusedError("not_seen", "That square is off the map.", "SIGHT-1")
            return square
        own = squares(self.grid, self.actor)
        theirs = squares(self.grid, self.seen(target))
        ranked = sorted(theirs, key=lambda one: min(self.grid.apart(one, mine) for mine in own))
        return next((one for one in ranked if sees_square(self.game, self.actor, one)), ranked[0])

    def check_square(self, square: Square, feet: int, rule: str | None) -> None:
        if not sees_square(self.game, self.actor, square):
            self.refuse("not_seen", f"{self.name} cannot see that square.", "SIGHT-1")
        if (
            away := distance_to(self.grid, self.actor, square, height_at(self.game, square))
        ) > feet:
            message = f"That square is {away} ft away; this reaches {feet} ft."
            self.refuse("out_of_range", message, rule)


AnyAttempt = Attempt[Any, Any]
"""For a hook, which a system overrides with its own options and creatures."""
