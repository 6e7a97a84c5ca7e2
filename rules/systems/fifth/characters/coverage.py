"""Every feature that a class can give, for counting how many are judged."""

from collections.abc import Iterator
from typing import get_args

from rules.systems.fifth.characters.build import Build, ClassName
from rules.systems.fifth.characters.choosing import choose
from rules.systems.fifth.characters.features.listing import class_parts
from rules.systems.fifth.characters.tables import MOST_LEVEL
from rules.systems.fifth.model.feature import Feature


def class_features() -> Iterator[tuple[str, int, Feature]]:
    """Each with its class and the level at which it can first be had. Options count too."""
    for name in get_args(ClassName):
        seen: set[str] = set()
        for level in range(1, MOST_LEVEL + 1):
            making = choose(Build(class_name=name, level=level))
            for question in making.questions:
                for option in question.options if question.id in _OF_FEATURES else ():
                    making.gain(option.name, name)
            for part in class_parts(making):
                if isinstance(part, Feature) and part.name not in seen:
                    seen.add(part.name)
                    yield name, level, part


_OF_FEATURES = ("order", "strikes", "prey", "tactics", "fighting_style", "metamagic", "invocations")
"""The questions whose options are features."""
