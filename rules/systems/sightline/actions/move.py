"""Moving, which may provoke attacks (MOVE-6) or be an Overwatch response (WATCH-3)."""

from typing import ClassVar

from rules.actions.move import Move
from rules.combat.reach import Threatened
from rules.combat.travel import Travel
from rules.systems.sightline.provoking import ProvokingTravel
from rules.systems.sightline.state import Attempt
from rules.systems.sightline.threats import Threats, hostiles_that_react


class ProvokingMove(Move, frozen=True, kw_only=True, tag="move"):
    travel: ClassVar[type[Travel]] = ProvokingTravel

    def threats(self, attempt: Attempt, *, open_statistics: bool) -> Threatened:
        return Threats(attempt, hostiles_that_react(attempt), open_statistics=open_statistics)
