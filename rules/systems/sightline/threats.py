"""Which known enemies a move would provoke."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.combat.reach import Threatened
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.state.footprint import span
from rules.state.sides import hostile
from rules.systems.sightline.blocks import box
from rules.systems.sightline.reactions import longest_reach, threat
from rules.systems.sightline.sheet import Sheet
from rules.systems.sightline.state import Attempt, Creature


class Threats(Threatened):
    """Which of some known creatures would strike at the mover as it left a place.

    An enemy's reach and reaction are on its sheet, which is secret: unless statistics are open,
    it is taken to have its reaction and a reach of 5 ft.
    """

    def __init__(
        self, attempt: Attempt, among: Sequence[Creature], *, open_statistics: bool
    ) -> None:
        self.attempt = attempt
        self._zones: list[tuple[int, int, int, int, Creature]] = []
        self._found: dict[Square, tuple[str, ...]] = {}
        width, height = span(attempt.grid, attempt.actor)
        for one in among if open_statistics else map(as_it_looks, among):
            (x0, y0, x1, y1), steps = box(attempt.grid, one), longest_reach(one) // CELL_FEET
            self._zones.append(
                (x0 - steps - width, y0 - steps - height, x1 + steps, y1 + steps, one)
            )

    def at(self, place: Square) -> tuple[str, ...]:
        if self._zones and place not in self._found:
            x, y = place
            near = [one for x0, y0, x1, y1, one in self._zones if x0 < x <= x1 and y0 < y <= y1]
            there = self.attempt.standing_at(place) if near else self.attempt
            ids = (one.id for one in near if threat(there.game, one, there.actor))
            self._found[place] = tuple(sorted(ids))
        return self._found.get(place, ())


def as_it_looks(creature: Creature) -> Creature:
    sheet = Sheet(name=creature.sheet.name, size=creature.sheet.size, darkvision=5)
    return replace(creature, sheet=sheet, has_reaction=True, hold=None)


def hostiles_that_react(attempt: Attempt) -> list[Creature]:
    """MOVE-6: those whom any move provokes."""
    if attempt.options.opportunity_attacks != "always":
        return []
    return [one for one in attempt.game.creatures.values() if hostile(one, attempt.actor)]
