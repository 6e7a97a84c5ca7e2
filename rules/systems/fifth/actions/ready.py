"""WATCH-1: Ready."""

from collections.abc import Mapping

from rules.combat.set_watch import SetWatch
from rules.engine.action import parse_action
from rules.engine.attempt import AnyAttempt
from rules.engine.looks import Look
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.ready import HELD_SPELL
from rules.systems.fifth.resolving import paying
from rules.systems.fifth.resolving.command import FeatureCommand
from rules.systems.fifth.resolving.lasting import stop_concentrating, upholder


class Ready(SetWatch, frozen=True, kw_only=True, tag="ready"):
    label = "Ready"
    look = Look("eye", "o")
    about = "Prepare an attack, a spell, another action or a move, and make it as your Reaction."
    verb = "readies an action"
    condition = "readied"
    limits = "Only a move, or something that takes one action, can be readied."

    def _spell(self, attempt: Attempt) -> FeatureCommand | None:
        response = parse_action(self.response, attempt.actor) if self.response else None
        return (
            response if isinstance(response, FeatureCommand) and response.type == "cast" else None
        )

    def spends(self, attempt: Attempt) -> Mapping[str, int]:
        return spell.spends(attempt) if (spell := self._spell(attempt)) else {}

    def check_state(self, attempt: AnyAttempt) -> None:
        super().check_state(attempt)
        if spell := self._spell(attempt):
            attempt.need("concentrate", rule="WATCH-6")
            spell.check_state(attempt)

    def begin(self, play: Play, attempt: Attempt) -> None:
        play.tell(self.declaration())
        spell = self._spell(attempt)
        if spell:
            stop_concentrating(play, self.actor)
            paying.note(play, *paying.limits_of(spell.doing(attempt), dict(spell.spends(attempt))))
        self.perform(play)
        if spell:
            held = Feature(name=HELD_SPELL, concentration=True)
            upholder(play, Doing(user=self.actor, feature=held))
