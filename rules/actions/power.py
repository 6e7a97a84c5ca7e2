"""POWER-1: using a power from the sheet."""

from collections.abc import Iterable, Mapping
from typing import Self

from msgspec.structs import replace

from rules.combat.aggression import Aggression
from rules.combat.areas import burst, caught_in, show_area, spray, within_height
from rules.combat.attack_roll import offer_attack
from rules.combat.places import falls_if_pushed, may_rest
from rules.combat.power_text import describe_power
from rules.combat.powers import change_the_board, power_attack, take_effect
from rules.engine.attempt import AnyAttempt, Attempt
from rules.engine.play import AnyPlay, Play
from rules.engine.pools import pools_of
from rules.engine.previews import Aim, AreaOffer, CommandPreview
from rules.events import Declared
from rules.grid.board import Square
from rules.grid.grid import Corner
from rules.refusal import RefusedError
from rules.state.footprint import squares
from rules.state.height import height_at
from rules.state.powers import (
    BasePower,
    EffectOutcome,
    HealOutcome,
    Outcome,
    PushOutcome,
    TeleportOutcome,
)
from rules.state.sides import hostile


def _teleports(power: BasePower) -> bool:
    return any(isinstance(one, TeleportOutcome) for one in power.outcomes)


def _helps(outcome: Outcome) -> bool:
    """Whether it heals, or gives an effect whose every adjustment favours its bearer."""
    if not isinstance(outcome, EffectOutcome):
        return isinstance(outcome, HealOutcome)
    return bool(outcome.effect.adjustments) and all(
        one.value >= 0 and one.edge != ("advantage" if one.on == "defence" else "disadvantage")
        for one in outcome.effect.adjustments
    )


class UsePower(Aggression, frozen=True, kw_only=True, tag="power"):
    """An area is aimed at `square`, or at the nearest square of `target`."""

    power: str
    square: Square | None = None
    corner: Corner = "nw"

    label = "Powers"
    rule = "POWER-1"
    verb = "uses a power"
    order = 3
    sets_off = "uses_power"
    nobody = "Nobody is in sight and within range."

    def power_of(self, attempt: Attempt) -> BasePower:
        for power in attempt.system.powers_of(attempt.actor):
            if power.name == self.power:
                return power
        message = f'{attempt.name} has no power called "{self.power[:80]}".'
        raise RefusedError("bad_command", message, self.rule)

    def lacking(self) -> str | None:
        return "target" if self.square is None and self.target is None else None

    def check_form(self, attempt: AnyAttempt) -> None:
        if self.aim_for(attempt) == "creature" and self.square is not None and self.target is None:
            raise RefusedError("bad_command", f"{self.power} is aimed at a creature.", self.rule)

    def cost(self, attempt: Attempt) -> int:
        return self.power_of(attempt).actions

    def spends(self, attempt: AnyAttempt) -> Mapping[str, int]:
        return {self.power: 1} if self.power in pools_of(attempt.actor) else {}

    def check(self, attempt: Attempt) -> None:
        power = self.power_of(attempt)
        if self.aim_for(attempt) == "creature":
            target = attempt.target(
                self.target, power.range, self.rule, or_self=power.bonus is None
            )
            if power.bonus is not None:
                attempt.system.check_may_attack(attempt, target)
            return
        square = attempt.aim(self.square, self.target)
        if power.area is None or power.area.shape == "burst":
            attempt.check_square(square, power.range, self.rule)
            if _teleports(power) and not may_rest(attempt.game, replace(attempt.actor, at=square)):
                raise RefusedError("occupied", f"{attempt.name} does not fit there.", self.rule)
            return
        if self.square is None:
            attempt.target(self.target, power.area.feet, self.rule)
        if square in squares(attempt.grid, attempt.actor):
            message = f"Point the {power.area.shape} away from {attempt.name}."
            raise RefusedError("invalid_target", message, self.rule)

    def begin(self, play: Play, attempt: Attempt) -> None:
        aimed = replace(self, square=None)
        if self.aim_for(attempt) != "creature":
            aimed = replace(self, square=attempt.aim(self.square, self.target), target=None)
        Aggression.begin(aimed, play, attempt)

    def declaration(self) -> Declared:
        verb = self.verb if self.target is None else f"{self.verb} on"
        return replace(super().declaration(), verb=verb, using=self.power, ranged=True)

    def _area(self, attempt: Attempt, power: BasePower) -> tuple[Square, ...]:
        if self.aim_for(attempt) == "creature":
            return squares(attempt.grid, attempt.creature(self.target))
        square = attempt.aim(self.square, self.target)
        if power.area is None:
            there = squares(attempt.grid, replace(attempt.actor, at=square))
            return there if _teleports(power) else (square,)
        if power.area.shape == "burst":
            return burst(attempt.game.board, square, self.corner, power.area.feet)
        return spray(attempt.game, attempt.actor, power.area.shape, square, power.area.feet)

    def _reached(self, attempt: Attempt, power: BasePower) -> tuple[str, ...]:
        """Aimed at a square with no area, its other outcomes befall its user."""
        if power.area is None:
            return (self.actor if power.needs_square else attempt.creature(self.target).id,)
        user, caught = attempt.actor, caught_in(attempt.game, self._area(attempt, power))
        height = user.elevation
        if power.area.shape == "burst":
            height = height_at(attempt.game, attempt.aim(self.square, self.target))
        caught = within_height(attempt.game, caught, height, power.area.feet)
        if power.affects == "allies":
            return tuple(one.id for one in caught if one.side == user.side)
        return tuple(one.id for one in caught if power.affects == "everyone" or hostile(user, one))

    def resolve(self, play: AnyPlay, attempt: AnyAttempt) -> tuple[str, ...]:
        power = self.power_of(attempt)
        area, targets = self._area(attempt, power), self._reached(attempt, power)
        if power.area:
            look = power.area.shape, power.damage_type_dealt()
            show_area(play, self.actor, power.name, area, self.rule, *look)
        if self.affect(play, power, targets) or self.square is not None:
            change_the_board(play, self.actor, power, area, self.square)
        return targets

    def affect(self, play: AnyPlay, power: BasePower, targets: tuple[str, ...]) -> tuple[str, ...]:
        """Deals out the power's outcomes, and gives those who took its full effect."""
        return take_effect(play, self.actor, power, targets)

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        return [
            cls(actor=attempt.actor.id, power=one.name)
            for one in attempt.system.powers_of(attempt.actor)
        ]

    def describe(self, attempt: AnyAttempt) -> tuple[str, str]:
        power = self.power_of(attempt)
        return power.name[0].upper() + power.name[1:], describe_power(attempt.system, power)

    def harms(self, attempt: AnyAttempt) -> bool:
        power = self.power_of(attempt)
        return power.bonus is not None or not any(map(_helps, power.all_outcomes()))

    def aim_for(self, attempt: AnyAttempt) -> Aim:
        power = self.power_of(attempt)
        if power.area is None:
            return "square" if power.needs_square else "creature"
        return "corner" if power.area.shape == "burst" else "direction"

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        power = self.power_of(attempt)
        feet = sum(
            one.feet for one in power.outcomes if isinstance(one, PushOutcome) and not one.pulls
        )
        pushed = self._reached(attempt, power) if feet else ()
        falls = falls_if_pushed(attempt, pushed, feet, open_statistics=open_statistics)
        return replace(self._foresee(attempt, open_statistics=open_statistics), falls=falls)

    def _foresee(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        game, power = attempt.game, self.power_of(attempt)
        if self.aim_for(attempt) != "creature":
            area = self._area(attempt, power)
            creatures = self._reached(attempt, power) if power.area else ()
            return CommandPreview(area=AreaOffer(squares=area, creatures=creatures))
        if power.bonus is None:
            return CommandPreview()
        blow, effects = power_attack(game, attempt.actor, attempt.creature(self.target), power)
        offer = offer_attack(game, blow, effects, power.name, open_statistics=open_statistics)
        return CommandPreview(attack=offer)
