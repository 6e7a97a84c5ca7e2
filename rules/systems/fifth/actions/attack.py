"""ATTACK-1: one attack, with a weapon or one of a monster's attacks."""

from rules.engine.looks import Look
from rules.refusal import RefusedError
from rules.systems.fifth.model.creature import Attempt
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.resolving.command import FeatureCommand


class MakeAttack(FeatureCommand, frozen=True, kw_only=True, tag="attack"):
    weapon: str | None = None
    """None for the first on the sheet."""

    key = "weapon"
    label = "Attack"
    look = Look("sword", "a", numbered=True)
    rule = "ATTACK-1"
    order = 1
    nobody = "Nobody is within reach of this attack."

    @staticmethod
    def takes(feature: Feature) -> bool:
        return bool(feature.attack and not feature.spell and not feature.trigger)

    def lacking(self) -> str | None:
        return None if self.target is not None or self.targets or self.square else "target"

    def check_form(self, attempt: Attempt) -> None:
        super().check_form(attempt)
        if not (feature := self.doing(attempt).feature).attack:
            raise RefusedError("bad_command", f"{feature.name} is not an attack.", self.rule)
