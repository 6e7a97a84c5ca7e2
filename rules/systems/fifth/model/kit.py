"""Features indexed by what the rules ask of them."""

from collections.abc import Sequence

from msgspec import Struct

from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import Grant


class Kit(Struct, frozen=True):
    named: dict[str, Feature]
    """By the `key_of` each name."""
    triggered: dict[str, list[Feature]]
    """By moment."""
    grants: dict[type, list[tuple[Grant, str]]]
    """By kind, each with the name of its feature."""
    auras: frozenset[type]
    """The kinds of those that reach others."""


def key_of(name: str) -> str:
    """A feature is found whatever its letter case and its apostrophes."""
    return name.casefold().replace("’", "'")


def kit_of(features: Sequence[Feature]) -> Kit:
    auras = frozenset(type(grant) for one in features for grant in one.grants if grant.aura)
    kit = Kit({}, {}, {}, auras)
    for feature in features:
        kit.named.setdefault(key_of(feature.name), feature)
        if feature.trigger:
            kit.triggered.setdefault(feature.trigger.on, []).append(feature)
        for grant in feature.grants:
            kit.grants.setdefault(type(grant), []).append((grant, feature.name))
    return kit
