"""FEATURE-1: using a feature of a class, a monster or an item."""

from rules.engine.looks import Look
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.resolving.command import FeatureCommand


class UseFeature(FeatureCommand, frozen=True, kw_only=True, tag="use"):
    feature: str

    key = "feature"
    label = "Features"
    look = Look("bolt", numbered=True, explained=True)
    rule = "FEATURE-1"
    order = 2

    @staticmethod
    def takes(feature: Feature) -> bool:
        return not (feature.attack or feature.spell)
