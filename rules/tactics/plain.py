"""The baseline: close with the nearest enemy, and use the attack with the most expected damage."""

from rules.grid.squares import Squares
from rules.state.creature import Creature
from rules.state.footprint import TOUCH
from rules.tactics.deeds import Deed, Pace
from rules.tactics.intents import Intent, checked, ending
from rules.tactics.outlook import Outlook
from rules.tactics.seeking import Route, hunt, route_to
from rules.tactics.worth import Worth

_MOST_TRIES = 6


class Plain:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.worth = outlook, Worth(outlook)
        self.attacks = [one for one in outlook.deeds if one.aim == "enemy" and one.damage]

    def decide(self) -> Intent:
        outlook = self.outlook
        intent = self._recover(0) or (
            self._fight() if outlook.foes else self._follow(hunt(outlook))
        )
        return intent or ending(outlook.actor)

    def _recover(self, actions: int) -> Intent | None:
        """Getting up or breaking free is part of closing."""
        for deed in self.outlook.deeds:
            is_due = deed.recovers and deed.actions <= actions
            if is_due and (intent := checked(self.outlook, (), None, deed=deed)):
                return intent
        return None

    def _damage(self, deed: Deed, foe: Creature, *, awkward: bool = False) -> float:
        """For each Action."""
        part = self.worth.chances(deed, foe, awkward=awkward)[1]
        return part * (deed.damage + deed.follows) / max(deed.actions, 1)

    def _fight(self) -> Intent | None:
        outlook, foe = self.outlook, self.outlook.foes[0]
        best = max(self.attacks, key=lambda deed: self._damage(deed, foe), default=None)
        goal = outlook.best_range(foe, best) if best else outlook.striking(foe, TOUCH, False)
        if goal & outlook.here:
            intent = self._attack((), None, outlook.turn.actions)
            if intent or best is None or best.actions > outlook.turn.actions:
                return intent
            goal &= ~outlook.here
        route = route_to(outlook, goal, foe.at, f"closes with {foe.sheet.name}")
        return self._follow(route)

    def _follow(self, route: Route | None) -> Intent | None:
        """It keeps back an Action only where that gives it an attack."""
        outlook, actions = self.outlook, self.outlook.turn.actions
        if route is None:
            return None
        if door := route.door():
            return Intent((door,), "opens the door in its way")
        if intent := self._recover(actions):
            return intent
        here, farthest = route.nearest(outlook.here)[0], None
        paces = outlook.repertoire.paces(outlook.seen.attempt, outlook.mode)
        if not any(pace.actions for pace in paces) and (intent := self._attack((), None, actions)):
            return intent
        for pace in (one for one in paces if not one.safe):
            places = outlook.flood().within(pace.feet) & outlook.free
            if moved := self._nearer(route, places, pace, here):
                here, farthest = moved
            if (farthest is None or moved) and pace.actions:
                path = farthest.path if farthest else ()
                if intent := self._attack(path, pace, pace.actions):
                    return intent
        return farthest or self._attack((), None, actions)

    def _nearer(
        self, route: Route, places: Squares, pace: Pace, than: int
    ) -> tuple[int, Intent] | None:
        outlook, flood = self.outlook, self.outlook.flood()
        for _ in range(_MOST_TRIES):
            left, best = route.nearest(places, than - 1) if places else (than, 0)
            if not best or left >= than:
                return None
            at = outlook.atlas.first(flood.nearest(best)[1])
            path = flood.path_to(at)
            if path and (intent := checked(outlook, path, pace, route.why)):
                return left, intent
            places ^= outlook.atlas.cell(at)
        return None

    def _attack(
        self, path: tuple[tuple[int, int], ...], pace: Pace | None, actions: int
    ) -> Intent | None:
        """The best attack from the end of the path, on the nearest enemy that any can reach."""
        outlook = self.outlook
        place = outlook.atlas.cell(path[-1]) if path else outlook.here
        for foe in outlook.foes:
            usable = [
                (self._damage(deed, foe, awkward=self._is_awkward(deed, foe, place)), -index, deed)
                for index, deed in enumerate(self.attacks)
                if deed.actions <= actions and outlook.striking(foe, deed.feet, deed.ranged) & place
            ]
            for *_, deed in sorted(usable, reverse=True):
                if intent := checked(outlook, path, pace, deed=deed, target=foe):
                    return intent
        return None

    def _is_awkward(self, deed: Deed, foe: Creature, place: Squares) -> bool:
        outlook = self.outlook
        if deed.ranged and outlook.repertoire.crowding and outlook.beside_a_foe() & place:
            return True
        return not outlook.best_range(foe, deed) & place
