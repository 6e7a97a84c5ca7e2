"""SPLASH-1: throwing a splash weapon at a square."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from rules.combat.aggression import Aggression
from rules.combat.areas import burst, caught_in, show_area, within_height
from rules.combat.attack_roll import LONG_RANGE
from rules.combat.saves import damage_after_save, saves
from rules.engine.checks import make_check, skill
from rules.engine.conditions import Factor
from rules.engine.health import roll_damage
from rules.engine.looks import Button, Look
from rules.engine.modifiers import collect, split, total_of
from rules.engine.odds import chance_of
from rules.engine.previews import AreaOffer, CommandPreview
from rules.events import Declared
from rules.grid.board import Square
from rules.grid.grid import Corner
from rules.state.footprint import distance_to
from rules.state.height import height_at
from rules.systems.sightline.scatter import scatter, scatter_zones
from rules.systems.sightline.sheet import Weapon
from rules.systems.sightline.state import Attempt, Creature, Game, Play
from rules.systems.sightline.weapons import damage_of, pick_weapon, ranges


def _splashed(game: Game, square: Square, area: tuple[Square, ...]) -> list[Creature]:
    caught = caught_in(game, area)
    return within_height(game, caught, height_at(game, square), game.options.splash_feet)


class Throw(Aggression, frozen=True, kw_only=True, tag="throw"):
    """At `square`, or at the nearest square of `target`."""

    square: Square | None = None
    corner: Corner = "nw"
    weapon: str | None = None

    label = "Throw"
    look = Look("flask", numbered=True)
    rule = "SPLASH-1"
    verb = "throws"
    aim = "corner"
    order = 2

    def _weapon(self, attempt: Attempt) -> Weapon:
        return pick_weapon(attempt, self.weapon, "splash", self.rule)

    def lacking(self) -> str | None:
        return "square" if self.square is None and self.target is None else None

    def check_form(self, attempt: Attempt) -> None:
        self._weapon(attempt)

    def uses_left(self, attempt: Attempt) -> int | None:
        return self._weapon(attempt).count

    def check(self, attempt: Attempt) -> None:
        square = attempt.aim(self.square, self.target)
        far = ranges(attempt.options, self._weapon(attempt))[1]
        attempt.check_square(square, far, self.rule)
        attempt.check_touch((square,), far)

    def begin(self, play: Play, attempt: Attempt) -> None:
        square, weapon = attempt.aim(self.square, self.target), self._weapon(attempt)
        Aggression.begin(
            replace(self, square=square, target=None, weapon=weapon.name), play, attempt
        )

    def declaration(self) -> Declared:
        return replace(super().declaration(), using=self.weapon, ranged=True)

    def _effects(self, attempt: Attempt, square: Square) -> list[Factor]:
        effects: list[Factor] = [skill(attempt.actor, "sling")]
        near = ranges(attempt.options, self._weapon(attempt))[0]
        if distance_to(attempt.grid, attempt.actor, square) > near:
            effects.append(replace(LONG_RANGE, rule=self.rule))
        return effects

    def resolve(self, play: Play, attempt: Attempt) -> tuple[str, ...]:
        options, weapon, sheet = attempt.options, self._weapon(attempt), attempt.actor.sheet
        if weapon.count:
            fewer = replace(weapon, count=weapon.count - 1)
            weapons = tuple(fewer if one is weapon else one for one in sheet.weapons)
            play.change(self.actor, sheet=replace(sheet, weapons=weapons))
        square = attempt.aim(self.square, self.target)
        effects = self._effects(attempt, square)
        total = make_check(play, self.actor, "throw", effects, options.splash_ac, "SPLASH-2")
        if total < options.splash_ac:
            square = scatter(play, self.actor, square, total)
        area = burst(play.game.board, square, self.corner, options.splash_feet)
        show_area(play, self.actor, weapon.name, area, "SPLASH-5", "burst", weapon.damage_type)
        touched = _splashed(play.game, square, area)
        harms = weapon.harms.casefold() if weapon.harms else None
        harmed = [one.id for one in touched if harms in (None, *map(str.casefold, one.sheet.tags))]
        if harmed:
            harm = roll_damage(play, self.actor, [(weapon.damage, weapon.damage_type)])
            saved = {id: saves(play, id, self.actor, weapon.save) for id in harmed}
            for id in harmed:
                damage_after_save(
                    play, self.actor, id, harm, weapon.save, "SPLASH-5", saved=saved[id]
                )
        return tuple(one.id for one in touched)

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        weapons = (one for one in attempt.actor.sheet.weapons if one.kind == "splash")
        return [cls(actor=attempt.actor.id, weapon=weapon.name) for weapon in weapons]

    def button(self, attempt: Attempt) -> Button:
        name = self._weapon(attempt).name
        return Button(f"throw {name}", label=name[0].upper() + name[1:])

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        weapon = self._weapon(attempt)
        near, far = ranges(attempt.options, weapon)
        whom = f"each {weapon.harms} creature" if weapon.harms else "friend and foe"
        about = (
            f"Throw it up to {near} ft, or {far} ft with Disadvantage. "
            f"It bursts for {damage_of(weapon)} to {whom}, and a miss scatters."
        )
        return f"Throw {weapon.name}", about

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        game, square = attempt.game, attempt.aim(self.square, self.target)
        area = burst(game.board, square, self.corner, game.options.splash_feet)
        modifiers, edges = split(collect(attempt.actor, "throw", self._effects(attempt, square)))
        offer = AreaOffer(
            squares=area,
            creatures=tuple(one.id for one in _splashed(game, square, area)),
            edges=edges,
            chance=chance_of(game.options, game.options.splash_ac - total_of(modifiers), edges),
            scatter=scatter_zones(game, square),
        )
        return CommandPreview(area=offer)
