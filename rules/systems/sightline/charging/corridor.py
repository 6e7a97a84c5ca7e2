"""The places that a charge could pass on its way to some ends, found as they are asked for."""

from collections import defaultdict
from collections.abc import Iterator

from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.grid.legs import COMPASS, steps_between
from rules.systems.sightline.charging.runway import Runway


class Corridor:
    """An A* search from the ends back to the charger. It stops once `effort` has been spent."""

    def __init__(self, runway: Runway, ends: list[Square], spare: int, effort: int) -> None:
        self._runway, self._spare, self._effort = runway, spare, effort
        self._start = runway.attempt.actor.at
        self.rest = dict.fromkeys(ends, 0)
        """From each place that has been given out, the least that the rest of the charge costs."""
        self._places: list[Square] = []
        self._waiting: defaultdict[int, list[tuple[Square, int]]] = defaultdict(list)
        """By the least that a charge through it could cost, each place with its rest."""
        for at in ends:
            self._waiting[CELL_FEET * steps_between(self._start, at)].append((at, 0))

    def __iter__(self) -> Iterator[Square]:
        """Those that are least out of the way come first."""
        given = 0
        while given < len(self._places) or self._widen():
            more = self._places[given:]
            given += len(more)
            yield from more

    def leads_back(self) -> bool:
        while self._start not in self.rest and self._widen():
            pass
        return self._start in self.rest

    def _widen(self) -> bool:
        """Adds all the places that are next least out of the way. False if it can go no farther."""
        runway, rest, waiting, (ox, oy) = self._runway, self.rest, self._waiting, self._start
        if not waiting or runway.effort >= self._effort:
            return False
        least, found = min(waiting), []
        for at, feet in waiting[least]:  # The list grows as it is read.
            if rest[at] < feet:
                continue
            found.append(at)
            runway.effort += 4
            for dx, dy in COMPASS:
                start = x, y = at[0] + dx, at[1] + dy
                if (known := rest.get(start, self._spare + 1)) <= feet + 5:
                    continue
                before = CELL_FEET * max(abs(x - ox), abs(y - oy))
                if before + feet + 5 > self._spare or (rough := runway.step(start, at)) is None:
                    continue
                cost = feet + runway.step_feet[False, rough][0]
                if before + cost <= self._spare and cost < known:
                    rest[start] = cost
                    waiting[before + cost].append((start, cost))
        del waiting[least]
        self._places += sorted(found)
        return True
