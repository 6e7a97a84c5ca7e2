"""Scoring where to stand and what to do: the deed's worth, less the danger of the place."""

from typing import NamedTuple

from rules.grid.grid import CELL_FEET
from rules.grid.squares import Squares
from rules.state.footprint import TOUCH
from rules.tactics.danger import Danger, is_fleeing, provocation
from rules.tactics.deeds import Pace
from rules.tactics.ground import Flood
from rules.tactics.intents import Intent, checked, ending
from rules.tactics.options import Option, options_for
from rules.tactics.outlook import Outlook
from rules.tactics.seeking import Route, hunt, route_to
from rules.tactics.worth import Worth

_MOST_TRIES = 16
"""So many plans may turn out to be refused before the turn is ended."""
_STIRRING = 0.015
"""In turns: what any move costs, so that it does not move for nothing."""
_LEAVING_POST = 0.25
"""The same, for a guard."""
_FLEEING_BLOW = 0.3
_NEVER = float("-inf")


class Stance(NamedTuple):
    """Places that cost the same to get to."""

    places: Squares
    actions: int
    """Those left afterwards."""
    toll: float
    pace: Pace | None = None
    flood: Flood | None = None


class Scheme(NamedTuple):
    value: float
    stance: Stance
    places: Squares
    """The best of the stance's, all equally good."""
    option: Option | None = None


class Planner:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.worth = outlook, Worth(outlook)
        self.is_fleeing = is_fleeing(outlook)
        self.route = self._route()
        eagerness = outlook.manner.eagerness * max(1, outlook.turn.round / 4)
        self.pull = eagerness * outlook.kit.strength * CELL_FEET / outlook.speed
        """What each 5 ft between it and its goal costs."""
        self.stances = self._stances()
        self.options: list[Option] = []
        self.fillers: list[tuple[float, Squares]] = []
        """What one more Action is worth, and where; the most first."""
        self._costs: dict[Squares, tuple[float, Squares]] = {}

    def decide(self) -> Intent:
        outlook = self.outlook
        if self.route and (door := self.route.door()):
            return Intent((door,), "opens the door in its way")
        reach = self._gather_options()
        if not self.options and reach == outlook.here:
            return ending(outlook.actor)
        self.danger = Danger(outlook, self.worth, reach)
        for tried in range(_MOST_TRIES):
            if tried == _MOST_TRIES // 2:  # Something, such as fear, keeps it from moving.
                del self.stances[1:]
            scheme = self._best()
            if scheme.option is None and scheme.stance.flood is None:
                break
            if intent := self._try(scheme):
                return intent
        return ending(outlook.actor)

    def _route(self) -> Route | None:
        outlook, kit = self.outlook, self.outlook.kit
        if self.is_fleeing or not outlook.manner.eagerness:
            return None
        if not outlook.foes:
            return hunt(outlook)
        keeps_off = outlook.temperament != "brute" or not kit.melee
        route, nearest = None, outlook.foes[0]
        for deed in (kit.shot, kit.melee) if keeps_off else (kit.melee, kit.shot):
            if deed and not (route and route.is_open):
                goal = 0
                for foe in outlook.foes[:6]:
                    goal |= outlook.best_range(foe, deed)
                route = route_to(outlook, goal, nearest.at, "closes with the enemy")
        return route or route_to(outlook, outlook.near(nearest, 6 * TOUCH), nearest.at, "keeps up")

    def _stances(self) -> list[Stance]:
        outlook = self.outlook
        stances = [Stance(outlook.here, outlook.turn.actions, 0)]
        paces = outlook.repertoire.paces(outlook.seen.attempt, outlook.mode)
        if not paces:
            return stances
        stops, unprovoked, toll = provocation(outlook, self.worth)
        stirring = self.worth.par * (_STIRRING if outlook.manner.eagerness else _LEAVING_POST)
        free, nearer = outlook.free & ~outlook.here, 0
        for pace in paces:
            if pace.safe and not toll:
                continue
            flood = outlook.flood(0 if pace.safe else stops)
            places = flood.within(pace.feet) & free
            cost = stirring * (1 + bool(pace.first))
            if pace.safe:
                stances.append(Stance(places, pace.actions, cost, pace, flood))
                continue
            places, nearer = places & ~nearer, places
            stances.append(Stance(places & unprovoked, pace.actions, cost, pace, flood))
            stances.append(Stance(places & ~unprovoked, pace.actions, cost + toll, pace, flood))
        return [one for one in stances if one.places]

    def _gather_options(self) -> Squares:
        """Gives every place where the turn might end."""
        outlook, worth = self.outlook, self.worth
        reaches = [0] * (outlook.turn.actions + 1)
        for stance in self.stances:
            for actions in range(stance.actions + 1):
                reaches[actions] |= stance.places
        ends = reaches[0]
        for deed in outlook.deeds:
            if deed.actions >= len(reaches):
                continue
            price, zeal = worth.price(deed), _FLEEING_BLOW if self.is_fleeing else 1
            for option in options_for(outlook, worth, deed, reaches[deed.actions]):
                gain = option.worth * (zeal if deed.damage else 1) - price
                if option.places and (gain > 0 or deed.guards or deed.teleports):
                    self.options.append(
                        option._replace(worth=gain) if gain != option[0] else option
                    )
                    ends |= option.end
                    if deed.repeats:
                        self.fillers.append((gain / deed.actions, option.places))
        self.options.sort(key=lambda one: -one.worth)
        self.fillers.sort(reverse=True)
        return ends

    def _cost(self, places: Squares) -> tuple[float, Squares]:
        """The least that ending the turn in one of them costs, and where."""
        if (found := self._costs.get(places)) is None:
            least, best, route = 1e9, 0, self.route
            for danger, zone in self.danger.zones:
                if danger >= least:
                    break
                if cells := zone & places:
                    left = 0
                    if route:
                        most = min((least - danger) / self.pull, route.left + 30)
                        left, nearest = route.nearest(cells, most)
                        cells = nearest or cells
                    if danger + left * self.pull < least:
                        least, best = danger + left * self.pull, cells
            found = self._costs[places] = least, best
        return found

    def _filler(self, places: Squares) -> float:
        for gain, cells in self.fillers:
            if cells & places:
                return gain
        return 0

    def _best(self) -> Scheme:
        best = Scheme(_NEVER, self.stances[0], 0)
        rests = []
        for stance in self.stances:
            cost, places = self._cost(stance.places)
            rests.append(cost + stance.toll)
            if -rests[-1] > best.value:
                best = Scheme(-rests[-1], stance, places)
        most = self.fillers[0][0] if self.fillers else 0
        for option in self.options:
            deed = option.deed
            for stance, rest in zip(self.stances, rests, strict=True):
                spare = stance.actions - deed.actions
                if spare < 0 or not (places := option.places & stance.places):
                    continue
                if stance.flood is None:
                    value, places = self._from_here(option, rests)
                elif option.worth + spare * most - rest <= best.value:
                    continue
                else:
                    cost, places = self._cost(places)
                    value = option.worth + spare * self._filler(places) - cost - stance.toll
                if value > best.value + 1e-6:
                    best = Scheme(value, stance, places, option)
        return best

    def _from_here(self, option: Option, rests: list[float]) -> tuple[float, Squares]:
        """The value of doing it first, and then the best of what is left; and where it leads."""
        deed, here = option.deed, self.outlook.here
        spare = self.outlook.turn.actions - deed.actions
        if option.end:
            cost, places = self._cost(option.end)
            cost += deed.exposes and deed.exposes * self.danger.exposure(places)
            return option.worth + spare * self._filler(places) - cost, places
        if deed.teleports:
            return _NEVER, 0
        filler = self._filler(here) if spare else 0
        if deed.guards:
            gain = (
                deed.guards * self.danger.exposure(here) * (0.5 + self.outlook.manner.caution / 2)
            )
            return option.worth + gain + spare * filler - rests[0], here
        then = spare * filler - rests[0]
        for stance, rest in zip(self.stances, rests, strict=True) if not deed.waits else ():
            if (left := stance.actions - deed.actions) >= 0 and stance.flood:
                then = max(then, left * filler - rest)
        return option.worth + then, here

    def _try(self, scheme: Scheme) -> Intent | None:
        """The scheme as commands. If they would be refused, it is struck from the list."""
        outlook, (_, stance, places, option) = self.outlook, scheme
        at, path = outlook.atlas.first(places), ()
        if stance.flood:
            at = outlook.atlas.first(stance.flood.nearest(places)[1])
            path = stance.flood.path_to(at)  # type: ignore[assignment]
        cell = outlook.atlas.cell(at)
        if option is None:
            if intent := checked(outlook, path, stance.pace, self._why_move(cell)):
                return intent
            changed = (one._replace(places=one.places & ~cell) for one in self.stances)
            self.stances = [one for one in changed if one.places]
            return None
        square = at if option.deed.teleports else option.square
        aim = option.target, square, option.others
        if intent := checked(outlook, path, stance.pace, "", option.deed, *aim):
            return intent
        index = next(index for index, one in enumerate(self.options) if one is option)
        if option.end or not option.places & ~cell:
            del self.options[index]
        else:
            self.options[index] = option._replace(places=option.places & ~cell)
        return None

    def _why_move(self, place: Squares) -> str:
        if self.is_fleeing:
            return "flees"
        if self.route and self.route.nearest(place)[0] < self.route.nearest(self.outlook.here)[0]:
            return self.route.why
        return "moves to a safer place"
