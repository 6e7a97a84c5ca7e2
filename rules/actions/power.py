"""POWER-1: using an ability or a VoidCall from the sheet."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from rules.combat.aggression import Aggression
from rules.combat.areas import Corner, burst, caught_in, show_area, spray
from rules.combat.attack_roll import offer_attack
from rules.combat.holds import check_free_to_attack
from rules.combat.power_text import describe_power
from rules.combat.powers import lay_terrain, power_attack, take_effect
from rules.engine.attempt import Attempt
from rules.engine.play import Play
from rules.events import Declared
from rules.grid.board import Square
from rules.previews import Aim, AreaOffer, CommandPreview
from rules.refusal import RefusedError
from rules.state.footprint import squares
from rules.state.sheet import Power


class UsePower(Aggression, frozen=True, kw_only=True, tag="power"):
    """An area is aimed at `square`, or at the nearest square of `target`."""

    power: str
    square: Square | None = None
    corner: Corner = "nw"

    label = "Powers"
    rule = "POWER-1"
    verb = "uses a power"
    sets_off = "uses_power"
    nobody = "Nobody is in sight and within range."

    def _power(self, attempt: Attempt) -> Power:
        for power in attempt.actor.sheet.powers:
            if power.name == self.power:
                return power
        message = f'{attempt.name} has no power called "{self.power[:80]}".'
        raise RefusedError("bad_command", message, self.rule)

    def lacking(self) -> str | None:
        return "target" if self.square is None and self.target is None else None

    def check_form(self, attempt: Attempt) -> None:
        if self._power(attempt).area is None and self.square is not None and self.target is None:
            raise RefusedError("bad_command", f"{self.power} is aimed at a creature.", self.rule)

    def cost(self, attempt: Attempt) -> int:
        return self._power(attempt).actions

    def is_master(self, attempt: Attempt) -> bool:
        return self._power(attempt).master

    def uses_left(self, attempt: Attempt) -> int | None:
        return self._power(attempt).uses

    def check(self, attempt: Attempt) -> None:
        power = self._power(attempt)
        if power.area is None:
            target = attempt.target(
                self.target, power.range, self.rule, or_self=power.bonus is None
            )
            if power.bonus is not None:
                check_free_to_attack(attempt, target)
            return
        square = attempt.aim(self.square, self.target)
        if power.area.shape == "burst":
            attempt.check_square(square, power.range, self.rule)
            return
        if self.square is None:
            attempt.target(self.target, power.area.feet, self.rule)
        if square in squares(attempt.options, attempt.actor):
            message = f"Point the {power.area.shape} away from {attempt.name}."
            raise RefusedError("invalid_target", message, self.rule)

    def begin(self, play: Play, attempt: Attempt) -> None:
        aimed = self
        if self._power(attempt).area:
            aimed = replace(self, square=attempt.aim(self.square, self.target), target=None)
        Aggression.begin(aimed, play, attempt)

    def declaration(self) -> Declared:
        verb = self.verb if self.target is None else f"{self.verb} on"
        return replace(super().declaration(), verb=verb, using=self.power, ranged=True)

    def _area(self, attempt: Attempt, power: Power) -> tuple[Square, ...]:
        if power.area is None:
            return squares(attempt.options, attempt.creature(self.target))
        square = attempt.aim(self.square, self.target)
        if power.area.shape == "burst":
            return burst(attempt.game.board, square, self.corner, power.area.feet)
        return spray(attempt.game, attempt.actor, power.area.shape, square, power.area.feet)

    def resolve(self, play: Play, attempt: Attempt) -> tuple[str, ...]:
        power, sheet = self._power(attempt), attempt.actor.sheet
        if power.uses:
            fewer = replace(power, uses=power.uses - 1)
            powers = tuple(fewer if one is power else one for one in sheet.powers)
            play.change(self.actor, sheet=replace(sheet, powers=powers))
        area = self._area(attempt, power)
        if power.area:
            show_area(play, self.actor, power.name, area, self.rule)
        touched = caught_in(play.game, area) if power.area else [attempt.creature(self.target)]
        targets = tuple(one.id for one in touched)
        if take_effect(play, self.actor, power, targets) or power.area:
            lay_terrain(play, power, area)
        return targets

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        return [cls(actor=attempt.actor.id, power=one.name) for one in attempt.actor.sheet.powers]

    def describe(self, attempt: Attempt) -> tuple[str, str, Aim]:
        power = self._power(attempt)
        aim: Aim = "creature"
        if power.area:
            aim = "corner" if power.area.shape == "burst" else "direction"
        return power.name[0].upper() + power.name[1:], describe_power(power), aim

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        game, power = attempt.game, self._power(attempt)
        if power.area:
            area = self._area(attempt, power)
            creatures = tuple(one.id for one in caught_in(game, area))
            return CommandPreview(area=AreaOffer(squares=area, creatures=creatures))
        if power.bonus is None:
            return CommandPreview()
        blow, effects = power_attack(game, attempt.actor, attempt.creature(self.target), power)
        offer = offer_attack(game, blow, effects, power.name, open_statistics=open_statistics)
        return CommandPreview(attack=offer)
