"""Carrying out one use of a feature, from its casting to what befalls its user."""

from msgspec.structs import replace

from rules.combat.areas import show_area
from rules.engine.conditions import can
from rules.engine.effects import relieve
from rules.engine.pools import left_in, set_pool
from rules.engine.step import Step
from rules.events import Declared, Roll
from rules.grid.board import Square
from rules.systems.fifth import registry
from rules.systems.fifth.granted import flag, holds
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import FollowUp, Lasting
from rules.systems.fifth.model.flags import SPELL_WARD, effect_with
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.outcomes import Alter, Damage
from rules.systems.fifth.model.using import SHAPES
from rules.systems.fifth.resolving.aiming import area_of, reached_by
from rules.systems.fifth.resolving.harm import applies, case_of, part_of, roll_harm
from rules.systems.fifth.resolving.landing import Landing, Using, befall
from rules.systems.fifth.resolving.lasting import break_effects, stop_concentrating, upholder
from rules.systems.fifth.resolving.preparing import damage_type_of
from rules.systems.fifth.resolving.saves import Saving, cover_against, dc_of
from rules.systems.fifth.resolving.strike import Strike
from rules.systems.fifth.resolving.triggers import step_for, triggered, waiting_for

STOPS_DARTS = Flag(name="stops_darts")


def carry_out(play: Play, doing: Doing) -> None:
    """Pushes its steps. Its cost, its range and its declaration are the caller's affair."""
    play.push(Use(actor=doing.user, doing=doing))


class Use(Using, kw_only=True, tag="use"):
    slot: str | None = None
    """The pool that a slot came from, and goes back to if the spell is countered."""
    countered: bool = False
    area: tuple[Square, ...] = ()
    reached: tuple[str, ...] = ()
    rolled: dict[int, tuple[Roll, str]] = {}
    """The damage that is rolled once for all, by its place among the outcomes."""
    failed_by: dict[str, int] = {}

    phases = ("casting", "begin", "targets", "landings", "board", "user")
    moments = ("casting",)

    def is_over(self, play: Play) -> bool:
        return self.countered or super().is_over(play)

    def on_casting(self, play: Play) -> None:
        doing = self.doing
        if doing.feature.spell and not flag(play[self.actor], "Subtle Spell"):
            play.push(
                *triggered(
                    play, "casting", self.actor, feature=doing.feature, figures=doing.figures
                )
            )

    def gap(self, play: Play) -> int | None:
        return 0 if self.countered else None

    def alter(self, play: Play, doing: Doing, outcome: Alter) -> None:
        self.countered = True
        verb = f"loses {self.doing.feature.name} as it is cast"
        play.tell(Declared(actor=self.actor, action="countered", verb=verb, rule="SPELL-1"))
        if self.slot:
            set_pool(play, self.actor, self.slot, left_in(play[self.actor], self.slot) + 1)

    def on_begin(self, play: Play) -> None:
        feature = self.doing.feature
        if feature.spell and not feature.attack:
            relieve(play, self.actor, "stealth")
            break_effects(play, self.actor, "casts")
        for id in self.doing.targets if feature.spell else ():
            if id in play.game.creatures:
                break_effects(play, id, "targeted")
        if feature.concentration:
            stop_concentrating(play, self.actor)
            upholder(play, self.doing)
        for check in registry.before_spell.values() if feature.spell else ():
            self.doing = check(play, self.doing)

    def on_targets(self, play: Play) -> None:
        doing, game = self.doing, play.game
        feature = doing.feature
        self.area = area_of(game, doing)
        if feature.aim.at in SHAPES:
            look = feature.aim.at, damage_type_of(feature, doing.figures.choice)
            show_area(play, self.actor, feature.name, self.area, "SPELL-2", *look)
        self.reached = reached_by(game, doing, self.area)
        if feature.spell or feature.needs:
            self.reached = tuple(id for id in self.reached if self._fits(play, id))
        if feature.attack:
            play.push(*self._strikes())
            return
        if not feature.aim.repeats:
            self._roll_for(play, self.reached)
        else:
            play.push(
                *(step for id in dict.fromkeys(self.reached) for step in self._wards(play, id))
            )
        if save := feature.save:
            play.push(
                *(
                    SaveAgainstUse(
                        actor=id,
                        ability=save.ability,
                        dc=dc_of(doing),
                        source=self.actor,
                        feature=feature,
                        figures=doing.figures,
                        cover=cover_against(game, doing, play[id]),
                    )
                    for id in dict.fromkeys(self.reached)
                    if not (save.unwilling and play[id].side == play[self.actor].side)
                )
            )

    def _wards(self, play: Play, id: str) -> list[Step]:
        """Darts need no roll, but a reaction to a hit is offered if it would stop them."""
        return [
            step_for(play, play[id], held, play[self.actor])
            for held in waiting_for(play[id], "is_hit")
            if any(
                isinstance(one, Lasting) and STOPS_DARTS in one.grants
                for one in held.feature.outcomes
            )
        ]

    def _fits(self, play: Play, id: str) -> bool:
        """A triggered feature's needs have been met already."""
        feature = self.doing.feature
        ward = effect_with(play[id], SPELL_WARD) if feature.spell else None
        is_warded = ward and feature.spell and feature.spell.level < ward.figures.slot
        if is_warded and not effect_with(play[self.actor], SPELL_WARD):
            return False
        if not feature.needs or (feature.trigger and feature.aim.at not in SHAPES):
            return True
        needs = [one for one in feature.needs if one.of == "target"]
        return holds(needs, case_of(play.game, self.doing, play[id]))

    def _strikes(self) -> list[Strike]:
        """With a save as well, all but the damage of a hit follows on that save."""
        doing, feature = self.doing, self.doing.feature
        if feature.save:
            later = tuple(one for one in feature.outcomes if not isinstance(one, Damage))
            first = tuple(one for one in feature.outcomes if isinstance(one, Damage))
            outcomes = (*first, FollowUp(save=feature.save, outcomes=later))
            doing = replace(doing, feature=replace(feature, save=None, outcomes=outcomes))
            self.doing = doing
        return [Strike(actor=id, source=self.actor, doing=doing) for id in self.reached]

    def _roll_for(self, play: Play, targets: tuple[str, ...]) -> None:
        """Rolls each damage outcome that may apply to any of them."""
        cases = [case_of(play.game, self.doing, play[id]) for id in targets]
        for index, one in enumerate(self.doing.feature.outcomes):
            is_damage = isinstance(one, Damage) and one.to == "target"
            if is_damage and (met := [case for case in cases if holds(one.needs, case)]):
                self._roll(play, met[0], index)

    def _roll(self, play: Play, case: Case, index: int) -> None:
        outcome = self.doing.feature.outcomes[index]
        if index not in self.rolled and isinstance(outcome, Damage):
            (part,) = roll_harm(play, case, [part_of(case, outcome)], boosted=not self.rolled)
            self.rolled = self.rolled | {index: part}

    def on_landings(self, play: Play) -> None:
        if not self.doing.feature.attack:
            present = (id for id in self.reached if id in play.game.creatures)
            play.push(*[self._landing(play, id) for id in present])

    def _landing(self, play: Play, id: str) -> Landing:
        doing, save = self.doing, self.doing.feature.save
        failed_by = self.failed_by.get(id, 1 if save else 0)
        hit, case = save is None or failed_by > 0, case_of(play.game, doing, play[id])
        case.failed_by = failed_by
        halves = bool(save and save.half)
        is_dodged = halves and save and save.ability == "dex"
        evades = bool(is_dodged and flag(play[id], "evasion") and can(play[id], "act"))
        if doing.feature.aim.repeats:
            self.rolled = {}
        harm = []
        for index, one in enumerate(doing.feature.outcomes):
            is_damage = isinstance(one, Damage) and one.to == "target"
            if is_damage and applies(one, case, hit=hit or (halves and not evades)):
                self._roll(play, case, index)
                harm.append(self.rolled[index])
        return Landing(
            actor=id,
            source=self.actor,
            doing=doing,
            hit=hit,
            failed_by=failed_by,
            harm=tuple(harm),
            halved=evades or (halves and not hit),
            area=self.area,
        )

    def on_board(self, play: Play) -> None:
        doing = self.doing
        landed = Landed(doing, self.actor, self.dealt, area=self.area)
        if doing.feature.spell and doing.feature.attack:
            break_effects(play, self.actor, "casts")
        for outcome in doing.feature.outcomes:
            place = registry.placed.get(type(outcome))
            if place and holds(outcome.needs, case_of(play.game, doing, None)):
                place(play, landed, outcome)
        for follow in registry.after_use.values():
            follow(play, landed)

    def on_user(self, play: Play) -> None:
        doing = self.doing
        for index, outcome in enumerate(doing.feature.outcomes):
            if outcome.to != "self" or type(outcome) in registry.placed:
                continue
            is_owed = not self.reached and (
                outcome.when == "always" or not (doing.feature.attack or doing.feature.save)
            )
            if index in self.earned or (
                is_owed and holds(outcome.needs, case_of(play.game, doing, None))
            ):
                befall(play, Landed(doing, self.actor, self.dealt, area=self.area), outcome)


class SaveAgainstUse(Saving, kw_only=True, tag="save_against"):
    def on_result(self, play: Play) -> None:
        for step in reversed(play.stack):
            if isinstance(step, Use) and step.actor == self.source:
                step.failed_by = step.failed_by | {self.actor: self.failed_by}
                return
