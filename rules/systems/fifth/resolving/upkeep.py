"""What effects and features do as turns begin and end, and as other effects end."""

from msgspec.structs import replace

from rules.engine.conditions import can
from rules.engine.effects import rounds_left
from rules.engine.step import Step
from rules.state.order import in_initiative_order
from rules.state.zones import Contact
from rules.systems.fifth.company import company_of
from rules.systems.fifth.model.creature import Effect, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature, Lasting, Outcome
from rules.systems.fifth.resolving.lasting import (
    break_effects,
    concentration_of,
    end_effect,
    end_effects,
    end_everywhere,
    stop_concentrating,
)
from rules.systems.fifth.resolving.phased import hurry
from rules.systems.fifth.resolving.saves import Saving
from rules.systems.fifth.resolving.triggers import step_for, triggered, waiting_for
from rules.systems.fifth.resolving.using import Use
from rules.systems.fifth.resolving.zones import zones_at_turn

WITHIN_A_ROUND = ("source_start", "source_end", "target_start", "target_end", "this_turn")
CLOSED = "closed"
"""The note that the steps of the turn's end have been run."""


class Repeated(Saving, kw_only=True, tag="repeat"):
    """The actor's save to end an effect."""

    effect: Effect

    @classmethod
    def of(cls, id: str, effect: Effect) -> "Repeated | None":
        if not (effect.repeat and (save := effect.repeat.save)):
            return None
        return cls(
            actor=id,
            effect=effect,
            ability=save.ability,
            dc=effect.figures.dc if save.dc is None else save.dc,
            source=effect.source,
            figures=effect.figures,
            feature=Feature(name=effect.origin, outcomes=(Lasting(conditions=(effect.name,)),)),
        )

    @classmethod
    def due(cls, play: Play, id: str, when: str) -> list["Repeated"]:
        effects = (one for one in play[id].effects if one.repeat and when in one.repeat.at)
        return [step for effect in effects if (step := cls.of(id, effect))]

    def is_over(self, play: Play) -> bool:
        return super().is_over(play) or self.effect not in play[self.actor].effects

    def on_result(self, play: Play) -> None:
        effect, repeat = self.effect, self.effect.repeat
        assert repeat
        steps = aftermath(play, self.actor, effect, repeat.failure) if self.failed_by else []
        if repeat.worsens or not self.failed_by:
            end_effect(play, self.actor, effect)
        play.push(*steps)


def aftermath(play: Play, id: str, effect: Effect, outcomes: tuple[Outcome, ...]) -> list[Step]:
    """The step that visits these outcomes on the effect's bearer, in its giver's name."""
    if not outcomes:
        return []
    user = effect.source if effect.source and effect.source in play.game.creatures else id
    feature = Feature(
        name=effect.origin,
        concentration=effect.sustained,
        rounds=rounds_left(play.game, effect),
        outcomes=outcomes,
    )
    doing = Doing(user=user, feature=feature, figures=effect.figures, targets=(id,))
    return [Use(actor=user, doing=doing, phase="begin")]


def _steps_at(play: Play, id: str, moment: Contact) -> list[Step]:
    game = play.game
    steps = zones_at_turn(game, id, moment) if game.zones else []
    steps += triggered(play, moment, id)
    if play[id].effects:
        steps += Repeated.due(play, id, moment)
    bearers = company_of(game).waiting.get(f"source_{moment}")
    for bearer in in_initiative_order(game, bearers) if bearers else ():
        for held in waiting_for(bearer, f"source_{moment}"):
            if held.effect and held.effect.source == id:
                steps.append(step_for(play, bearer, held, play[id]))
    return steps


def opening_steps(play: Play, id: str) -> list[Step]:
    return _steps_at(play, id, "turn_start")


def closing_steps(play: Play, id: str) -> list[Step]:
    return _steps_at(play, id, "turn_end")


def _timed_by(effect: Effect, bearer: str, id: str, edge: str) -> bool:
    """Whether it lasts until that edge of the turn of `id`."""
    whose = {f"source_{edge}": effect.source, f"target_{edge}": bearer}
    return whose.get(effect.lasts) == id


def _is_upheld(play: Play, effect: Effect) -> bool:
    """Its bearer may have come from another scene, and left its caster behind."""
    caster = play.game.creatures.get(effect.source or "")
    return caster is not None and concentration_of(caster) is not None


def open_turn(play: Play, id: str) -> None:
    """Ends what lasts until its turn starts, and starts the wait for its end."""
    end_effects(play, id, lambda one: one.sustained and not _is_upheld(play, one))
    for bearer in sorted(one.id for one in play.game.creatures.values() if one.effects):
        end_effects(play, bearer, lambda one: _timed_by(one, bearer, id, "start"))  # noqa: B023
        effects = play[bearer].effects
        if any(one.waits for one in effects):
            begun = (
                replace(e, waits=False) if _timed_by(e, bearer, id, "end") else e for e in effects
            )
            play.change(bearer, effects=tuple(begun))


def close_turn(play: Play, id: str) -> None:
    """Ends what lasts until its turn ends."""
    for creature in sorted(play.game.creatures.values(), key=lambda one: one.serial):
        for one in creature.effects:
            if one.lasts == "this_turn" or (
                not one.waits and _timed_by(one, creature.id, id, "end")
            ):
                end_effect(play, creature.id, one)
        if creature.owed or creature.trail:
            play.change(creature.id, owed=(), trail=())


def _batch(effect: Effect) -> tuple[object, ...]:
    """Equal for the effects that one outcome gave."""
    return (
        effect.origin,
        effect.source,
        effect.concentration,
        effect.lasts,
        effect.ends,
        effect.round,
    )


def follow_effect(play: Play, id: str, effect: Effect) -> None:
    """It has ended, and takes with it what came with it."""
    if not effect.origin:
        return
    if effect.concentration:
        end_everywhere(play, lambda one: one.sustained and one.source == id)
    else:
        end_effects(play, id, lambda one: _batch(one) == _batch(effect))
    if effect.afterwards and can(play[id], "take up space"):
        hurry(play, *aftermath(play, id, replace(effect, sustained=False), effect.afterwards))


def follow_condition(play: Play, id: str, name: str, *, on: bool) -> None:
    if on and not can(play[id], "act"):
        stop_concentrating(play, id)
        break_effects(play, id, "incapacitated")
        end_everywhere(play, lambda one: one.source == id and "source_incapacitated" in one.ends)
        if name == "dead":
            fixed = (zone for zone in play.game.zones.values() if not zone.follows)
            left = {zone.upheld_by for zone in fixed if zone.source == id}
            end_effects(play, id, lambda one: bool(one.origin) and one.name not in left)
    elif not on and name == "grappled":
        end_effects(play, id, lambda one: one.lasts == "released")


def let_go_of(play: Play, id: str) -> None:
    """It is leaving the board, so nothing can wait on it."""
    end_everywhere(
        play,
        lambda one: (
            one.source == id
            and one not in play[id].effects
            and (one.sustained or one.lasts in ("source_start", "source_end"))
        ),
    )
