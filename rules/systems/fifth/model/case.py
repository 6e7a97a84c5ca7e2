"""The circumstances in which requirements are judged."""

from msgspec import Struct

from rules.systems.fifth.model.creature import Creature, Figures, Game
from rules.systems.fifth.model.feature import Feature

NO_FIGURES = Figures()


class Case(Struct):
    game: Game | None
    """None where only the creature is at hand. What needs the board then does not hold."""
    me: Creature
    """The owner of the feature or the grant."""
    other: Creature | None = None
    feature: Feature | None = None
    """The one being used, by either of them. For a trigger, the one that set it off."""
    figures: Figures = NO_FIGURES
    source: str | None = None
    """Whoever gave the effect that holds the requirement."""
    ranged: bool = False
    lean: int = 0
    """1 for Advantage, and -1 for Disadvantage."""
    critical: bool = False
    failed_by: int = 0
    dealt: int = 0
    """The damage that has just been taken."""
    damage_types: tuple[str, ...] = ()
    asker: str | None = None
    """For a preview: the side that asks, which must learn nothing of others' sheets."""

    @property
    def giver(self) -> Creature | None:
        """The `source`, if it is on the board."""
        return self.game.creatures.get(self.source or "") if self.game else None
