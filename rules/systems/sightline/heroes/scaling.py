"""HERO-2: the figures that grow with rank, and the `$names` by which a gift reads them."""

from collections.abc import Mapping
from string import Template
from typing import Any

from rules.systems.sightline.heroes.catalogue import Calling

FIRST_TRAINING = 2
_BASE_DC = 8

Figures = Mapping[str, int | str]


def training(rank: int) -> int:
    return FIRST_TRAINING + (rank - 1) // 3


def more_dice(rank: int, times: int = 1) -> str:
    """What is added to damage and healing, such as "+1d6". Nothing before rank 5."""
    count = (rank - 1) // 4 * times
    return f"+{count}d6" if count else ""


def figures_at(calling: Calling, rank: int) -> Figures:
    """`art` is the calling's best, and `hit` and `dc` follow from it."""
    art, trained = max(calling.arts.values()), training(rank)
    return {
        "rank": rank,
        "training": trained,
        "art": art,
        "hit": trained + art,
        "dc": _BASE_DC + trained + art,
        "more": more_dice(rank),
        "much": more_dice(rank, 2),
        "beast_health": 7 + 3 * rank,
        "beast_hit": trained + 2,
    }


def filled(data: Any, figures: Figures) -> Any:
    """Plain data with its `$names` replaced. A name that stands alone gives its figure as it is."""
    if isinstance(data, dict):
        return {key: filled(value, figures) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [filled(one, figures) for one in data]
    if isinstance(data, str) and "$" in data:
        alone = data.removeprefix("$")
        return figures[alone] if alone in figures else Template(data).substitute(figures)
    return data
