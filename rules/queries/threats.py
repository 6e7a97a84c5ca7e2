"""Which known enemies a move would provoke."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.combat.reactions import threat
from rules.engine.attempt import Attempt
from rules.grid.board import Square
from rules.movement import lane
from rules.state.creature import Creature
from rules.state.footprint import box, feet_between
from rules.state.sheet import Sheet
from rules.state.sides import hostile


class Threats:
    """Which of some known creatures would strike at the mover as it left a place.

    An enemy's reach and reaction are on its sheet, which is secret: unless statistics are open,
    it is taken to have its reaction and a reach of 5 ft.
    """

    def __init__(
        self, attempt: Attempt, among: Sequence[Creature], *, open_statistics: bool
    ) -> None:
        self.attempt = attempt
        self.among = [one if open_statistics else as_it_looks(one) for one in among]
        self._found: dict[Square, tuple[str, ...]] = {}

    def at(self, place: Square) -> tuple[str, ...]:
        if not self.among:
            return ()
        if place not in self._found:
            options = self.attempt.options
            space = box(options, self.attempt.actor, place)
            near = [
                one
                for one in self.among
                if feet_between(options, box(options, one), space) <= longest_reach(one)
            ]
            there = lane.standing_at(self.attempt, place) if near else self.attempt
            self._found[place] = tuple(
                sorted(one.id for one in near if threat(there.game, one, there.actor))
            )
        return self._found[place]


def longest_reach(creature: Creature) -> int:
    return max((one.reach for one in creature.sheet.weapons if one.kind == "melee"), default=0)


def as_it_looks(creature: Creature) -> Creature:
    sheet = Sheet(name=creature.sheet.name, size=creature.sheet.size, darkvision=5)
    return replace(creature, sheet=sheet, has_reaction=True, hold=None)


def hostiles_that_react(attempt: Attempt) -> list[Creature]:
    """MOVE-6: those whom any move provokes."""
    if attempt.options.opportunity_attacks != "always":
        return []
    return [one for one in attempt.game.creatures.values() if hostile(one, attempt.actor)]
