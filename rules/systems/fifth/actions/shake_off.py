"""Spending an action to end an effect: one's own with a check or a save, or another's by help."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from rules.engine.action import Targeted
from rules.engine.looks import Look
from rules.events import Checked
from rules.refusal import RefusedError
from rules.state.footprint import TOUCH
from rules.systems.fifth.model.creature import Attempt, Creature, Effect, Play
from rules.systems.fifth.resolving.lasting import end_effect
from rules.systems.fifth.resolving.rolls import roll_d20
from rules.systems.fifth.resolving.second_chance import SecondChance
from rules.systems.fifth.resolving.upkeep import Repeated


def _can_be_ended(actor: Creature, bearer: Creature) -> Effect | None:
    for one in bearer.effects:
        by = "action" if actor.id == bearer.id else "neighbour"
        if "helped" in one.ends or (one.repeat and by in one.repeat.at):
            return one
    return None


class ShakeOff(Targeted, frozen=True, kw_only=True, tag="shake_off"):
    label = "Shake off"
    about = "Try to break out of an effect that allows it, or rouse a neighbour from one."
    look = Look("unlink", place="timely")
    verb = "works to free"
    rule = "FEATURE-5"
    nobody = "Nobody here has an effect that an action can end."

    def check(self, attempt: Attempt) -> None:
        bearer = attempt.target(self.target, TOUCH, self.rule, or_self=True)
        if _can_be_ended(attempt.actor, bearer) is None:
            raise RefusedError("invalid_target", self.nobody, self.rule)

    def choices(self, attempt: Attempt) -> Iterable[tuple[str, Self]]:
        bearers = (one for one in attempt.game.creatures.values() if one.effects)
        return [(one.id, replace(self, target=one.id)) for one in bearers]

    def perform(self, play: Play) -> None:
        id = str(self.target)
        effect = _can_be_ended(play[self.actor], play[id])
        assert effect
        repeat = None if "helped" in effect.ends else effect.repeat
        if repeat and not repeat.check and (step := Repeated.of(id, effect)):
            play.push(step)
            return
        if repeat and repeat.check:
            dc = effect.figures.dc if not repeat.save or repeat.save.dc is None else repeat.save.dc
            roll = roll_d20(play, self.actor, "check", repeat.check)
            checked = Checked(
                actor=self.actor,
                target=effect.source,
                purpose="check",
                ability=repeat.check,
                roll=roll,
                against=dc,
                against_from="target",
                success=roll.total >= dc,
                rule=self.rule,
            )
            play.tell(checked)
            play.push(Straining(actor=self.actor, checked=checked, bearer=id, effect=effect))
        else:
            end_effect(play, id, effect)


class Straining(SecondChance, kw_only=True, tag="straining"):
    bearer: str
    effect: Effect

    def on_result(self, play: Play) -> None:
        if self.checked.success and self.bearer in play.game.creatures:
            end_effect(play, self.bearer, self.effect)
