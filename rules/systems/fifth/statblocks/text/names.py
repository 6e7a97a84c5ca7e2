"""Finds a creature's own features where its text names them."""

import re
from collections.abc import Mapping

from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.statblocks.text.draft import NotUnderstoodError
from rules.systems.fifth.statblocks.wording import pattern

LIST = r"(?:(?:or|and|either|its|\([a-z]\))* \[\d+\] (?:ifavailable)?)+"
"""One or more names in `marked` text."""


def marked(known: Mapping[str, Feature], said: str) -> str:
    """Squashed text with each name in it, singular or plural, as `[N]`: its place in `known`."""
    said = pattern(r"spellcasting to cast|\(level \d version\)").sub("", said)
    places = {
        name.removesuffix("s"): at for at, name in reversed(list(enumerate(known))) if name[1:]
    }
    names = "|".join(map(re.escape, sorted(places, key=len, reverse=True)))
    return re.sub(f"({names})s?", lambda found: f"[{places[found[1]]}]", said) if names else said


def listed(known: Mapping[str, Feature], text: str) -> tuple[str, ...]:
    """The names of the features in a `LIST`."""
    features = list(known.values())
    return tuple(features[int(at)].name for at in re.findall(r"\[(\d+)\]", text))


def named(known: Mapping[str, Feature], said: str) -> tuple[str, ...]:
    """The features that `said` lists, if it says nothing else."""
    text = marked(known, said)
    if not pattern(LIST).fullmatch(text):
        raise NotUnderstoodError
    return listed(known, text)
