"""One use of a feature, as the steps that carry it out store it."""

from typing import NamedTuple

from msgspec import Struct

from rules.events import Edge, Modifier
from rules.grid.board import Square
from rules.grid.grid import Corner
from rules.systems.fifth.model.creature import Figures
from rules.systems.fifth.model.feature import Feature


class Doing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    user: str
    feature: Feature
    figures: Figures = Figures()
    targets: tuple[str, ...] = ()
    """Those picked, once for each dart or ray. An area's are found as it goes off."""
    square: Square | None = None
    corner: Corner = "nw"
    holder: tuple[str, str | None] | None = None
    """The origin and the source of the user's effect that holds the feature, if one does."""
    modifiers: tuple[Modifier, ...] = ()
    edges: tuple[Edge, ...] = ()
    """These and `modifiers` are added to its attack rolls."""
    spared: tuple[str, ...] = ()
    """Those in its area that it passes over."""
    extra_cost: tuple[tuple[str, int], ...] = ()
    """More that it takes, by pool."""
    spares: int = 0
    """How many of its user's allies its area passes over."""
    limits: tuple[tuple[str, str], ...] = ()
    """More of what a turn allows only once, as `paying.limits_of` gives them."""
    knock_out: bool = False
    forced: bool = False


class Landed(NamedTuple):
    """What an outcome is given."""

    doing: Doing
    target: str
    """Whom it befalls: the user, if the outcome is `to` self."""
    dealt: tuple[tuple[str, int], ...] = ()
    """The damage that the feature has just dealt, by type."""
    critical: bool = False
    area: tuple[Square, ...] = ()
