"""Saving throws, which features may change once they have failed."""

from typing import Literal

from msgspec.structs import replace

from rules.engine.conditions import Factor
from rules.engine.modifiers import collect, lean_of, split, total_of
from rules.events import Checked, Declared, Modifier, Roll
from rules.grid.board import Square
from rules.state.footprint import squares
from rules.systems.fifth import situation
from rules.systems.fifth.cover import cover_of
from rules.systems.fifth.model.case import NO_FIGURES, Case
from rules.systems.fifth.model.creature import Creature, Figures, Game, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.outcomes import Alter
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.model.terms import ABILITIES, Ability
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.chances import chance_to_reach
from rules.systems.fifth.resolving.lasting import concentration_of, stop_concentrating
from rules.systems.fifth.resolving.phased import Phased, hurry
from rules.systems.fifth.resolving.rolls import (
    bearing_on,
    own_number,
    rerolled,
    roll_d20,
    with_added,
)
from rules.systems.fifth.resolving.triggers import triggered

_HOPELESS = 100
_A_POINT = Sheet(name="point")


class Saving(Phased, kw_only=True, tag="save"):
    """The actor's save against `source`."""

    ability: Ability
    dc: int
    source: str | None = None
    feature: Feature | None = None
    figures: Figures = NO_FIGURES
    kind: Literal["save", "concentration"] = "save"
    cover: Modifier | None = None
    roll: Roll | None = None
    """None also for one that fails without a roll."""
    excused: bool = False
    """It succeeds whatever the roll."""

    phases = ("roll", "fails_save", "result")
    moments = ("fails_save",)

    @property
    def failed_by(self) -> int:
        """0 for a success."""
        if self.excused:
            return 0
        return _HOPELESS if self.roll is None else max(self.dc - self.roll.total, 0)

    def on_roll(self, play: Play) -> None:
        saver, source = play[self.actor], play.game.creatures.get(self.source or "")
        case = Case(play.game, saver, source, self.feature, self.figures)
        if _is_hopeless(case, self.kind, self.ability):
            verb = f"cannot help failing the {ABILITIES[self.ability]} save"
            play.tell(Declared(actor=self.actor, action="save", verb=verb, rule="SAVE-1"))
            return
        own = [self.cover] if self.cover else []
        self.roll = roll_d20(play, self.actor, self.kind, self.ability, own, case)
        self._tell(play, self.roll)

    def _tell(self, play: Play, roll: Roll) -> None:
        is_own = self.source in (None, self.actor)
        play.tell(
            Checked(
                actor=self.actor,
                target=None if is_own else self.source,
                purpose="save",
                ability=ABILITIES[self.ability].lower(),
                roll=roll,
                against=self.dc,
                against_from="rules" if is_own else "target",
                success=roll.total >= self.dc,
                rule="SPELL-3" if self.kind == "concentration" else "SAVE-1",
            )
        )

    def on_fails_save(self, play: Play) -> None:
        if failed_by := self.failed_by:
            facts = {"feature": self.feature, "figures": self.figures, "failed_by": failed_by}
            play.push(*triggered(play, "fails_save", self.actor, self.source, **facts))

    def on_result(self, play: Play) -> None:
        """For a subclass."""

    def gap(self, play: Play) -> int:
        return self.failed_by

    def alter(self, play: Play, doing: Doing, outcome: Alter) -> None:
        if outcome.how in ("succeed", "cancel"):
            self.excused = True
            verb = "makes the save after all"
            play.tell(Declared(actor=self.actor, action="save", verb=verb, rule="SAVE-1"))
        elif self.roll:
            self.roll = altered(play, doing, outcome, self.roll)
            self._tell(play, self.roll)


def altered(play: Play, doing: Doing, outcome: Alter, roll: Roll) -> Roll:
    """A d20 roll, rolled again or with the outcome's dice added or taken off."""
    if outcome.how == "reroll":
        roll = rerolled(play, roll)
    if outcome.dice:
        value = formulas.roll(play, doing, outcome.dice).total
        roll = with_added(roll, doing.feature.name, -value if outcome.how == "subtract" else value)
    return roll


class KeepingFocus(Saving, kw_only=True, tag="concentration"):
    def is_over(self, play: Play) -> bool:
        return super().is_over(play) or concentration_of(play[self.actor]) is None

    def on_result(self, play: Play) -> None:
        if self.failed_by:
            stop_concentrating(play, self.actor)


def _is_hopeless(case: Case, kind: str, ability: Ability) -> bool:
    return situation.fails_save(case.me, ability) or bool(bearing_on(case, kind, ability).fails)


def roll_save(play: Play, id: str, ability: Ability, dc: int, source: str | None) -> bool:
    """Rolls at once, and tells the table. Nobody is asked anything."""
    step = Saving(actor=id, ability=ability, dc=dc, source=source)
    hurry(play, step)
    return not step.failed_by


def dc_of(doing: Doing) -> int:
    save = doing.feature.save
    return doing.figures.dc if save is None or save.dc is None else save.dc


def cover_against(game: Game, doing: Doing, target: Creature) -> Modifier | None:
    """What cover adds to a Dexterity save, seen from where the feature spreads."""
    save, user = doing.feature.save, game.creatures[doing.user]
    if not save or save.ability != "dex" or save.ignores_cover or target.id == user.id:
        return None
    aim = doing.feature.aim
    origin: Square | None = doing.square if aim.range and aim.at != "creatures" else None
    if origin is None or aim.at in ("cone", "line", "emanation"):
        return cover_of(game, user, target)
    if origin in squares(game.grid, target):
        return None
    point = replace(user, at=origin, sheet=_A_POINT, altitude=0)
    return cover_of(game, point, target)


def chance_to_save(game: Game, doing: Doing, target: Creature, asker: str | None = None) -> float:
    """With an `asker`, by only those traits that that side can know of."""
    save = doing.feature.save
    assert save
    case = Case(game, target, game.creatures[doing.user], doing.feature, doing.figures, asker=asker)
    bearing = bearing_on(case, "save", save.ability)
    if bearing.fails or situation.fails_save(target, save.ability):
        return 0.0
    own: list[Factor] = [*own_number(target, "save", save.ability), *bearing.factors]
    own += filter(None, [cover_against(game, doing, target)])
    modifiers, edges = split(collect(target, "save", own, ability=save.ability))
    dice = tuple(dice for _, dice in bearing.dice)
    return chance_to_reach(
        dc_of(doing) - total_of(modifiers), lean_of(edges), dice, 0, bearing.lucky
    )
