"""SPELL-1: casting a spell."""

from rules.engine.looks import Look
from rules.refusal import RefusedError
from rules.systems.fifth.model.creature import Attempt
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.resolving.command import FeatureCommand


class Cast(FeatureCommand, frozen=True, kw_only=True, tag="cast"):
    spell: str

    key = "spell"
    label = "Spells"
    look = Look("sparkles", numbered=True, explained=True)
    rule = "SPELL-1"
    order = 3

    @staticmethod
    def takes(feature: Feature) -> bool:
        return feature.spell is not None

    def check_form(self, attempt: Attempt) -> None:
        super().check_form(attempt)
        if not (feature := self.held(attempt).feature).spell:
            raise RefusedError("bad_command", f"{feature.name} is not a spell.", self.rule)
