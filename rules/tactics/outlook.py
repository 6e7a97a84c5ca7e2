"""What one creature makes of its observation: who is where, and where it can go and strike from."""

from rules.combat.way import Way
from rules.engine.conditions import can
from rules.engine.speed import speed
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET, Corner
from rules.grid.squares import Squares
from rules.sight.light import lit_squares
from rules.sight.seeing import sight_in_the_dark
from rules.state.creature import Creature
from rules.state.footprint import ONE_SQUARE, RANK, TOUCH, distance, squares
from rules.state.height import placed_at
from rules.state.sides import hostile
from rules.tactics.deeds import Deed
from rules.tactics.ground import Flood, ground_of
from rules.tactics.observation import Observation
from rules.tactics.repertoire import Repertoire, mode_of
from rules.tactics.temperaments import MANNERS, temperament_of

_LONGEST_TOUCH = 30
"""In feet. A longer reach is taken to go wherever sight does."""
_DETOUR = 20
"""In feet: how much farther it will walk to keep out of a trap."""


class Outlook:
    def __init__(self, seen: Observation, repertoire: Repertoire, deeds: list[Deed]) -> None:
        game, actor = seen.game, seen.actor
        assert game.combat
        self.seen, self.repertoire, self.game, self.actor = seen, repertoire, game, actor
        self.grid, self.turn = game.grid, game.combat
        self.kit = repertoire.kit_of(game.options, actor)
        self.temperament = temperament_of(actor, self.kit)
        self.manner = MANNERS[self.temperament]
        self.deeds = deeds
        self.mode = mode_of(actor)
        self.ground = ground_of(game, actor, self.mode, game.board)
        self.atlas = self.ground.atlas
        self.here = self.atlas.cell(actor.at)
        self.others = [
            one
            for one in game.creatures.values()
            if one.id != actor.id and (one.health or can(one, "take up space"))
        ]
        standing = [one for one in self.others if one.health and hostile(actor, one)]
        self.away = {one.id: distance(self.grid, actor, one) for one in standing}
        """By standing enemy, in feet."""
        self.foes = sorted(standing, key=lambda one: (self.away[one.id], one.id))
        self.friends = [one for one in self.others if one.side == actor.side]
        self._places: dict[object, Squares] = {}
        self._crowd: tuple[Squares, Squares, Squares] | None = None

    @property
    def speed(self) -> int:
        return max(speed(self.game.options, self.actor, self.mode), CELL_FEET)

    def body(self, creature: Creature) -> Squares:
        if creature.sheet.size in ONE_SQUARE and min(creature.at) >= 0:
            return self.atlas.cell(creature.at)
        return self.atlas.cells(squares(self.grid, creature))

    def crowd(self) -> tuple[Squares, Squares, Squares]:
        """The places where others keep it from stopping, from passing, and from passing quickly."""
        if self._crowd is None:
            taken = barred = slow = 0
            for one in self.others:
                taken |= (body := self.body(one))
                if not hostile(self.actor, one):
                    continue
                if can(one, "bar the way") and not self._slips_past(one):
                    barred |= body
                elif self.actor.sheet.system.slows(one):
                    slow |= body
            if self.game.zones:
                slow |= self.atlas.cells(Way(self.game, self.actor, self.mode, [(0, 0)]).hindering)
            meeting = self.ground.meeting
            balked = self.atlas.cells(self.turn.spent.balked)
            taken, barred = meeting(taken) | balked, meeting(barred) | balked
            slow = meeting(slow)
            if self.seen.exits:
                exits = meeting(self.atlas.cells(self.seen.exits))
                # One that arrived on them must be able to walk off.
                taken, barred = taken | exits, barred if exits & self.here else barred | exits
            if self.seen.traps and (traps := self._avoidable_traps(barred, slow)):
                taken, barred = taken | traps, barred | traps
            self._crowd = taken & ~self.here, barred, slow
        return self._crowd

    def _avoidable_traps(self, barred: Squares, slow: Squares) -> Squares:
        """The places in known traps; or none, if there is no short way round them."""
        traps = self.ground.meeting(self.atlas.cells(self.seen.traps))
        if traps & self.here:
            return 0
        through, around = (
            self.ground.floods[self.here, 0, bars, slow, 0] for bars in (barred, barred | traps)
        )
        cut_off = through.within(2 * self.speed) & ~around.within(2 * self.speed + _DETOUR)
        return 0 if cut_off & ~traps else traps

    def _slips_past(self, enemy: Creature) -> bool:
        is_underfoot = RANK[enemy.sheet.size] <= RANK["tiny"] < RANK[self.actor.sheet.size]
        return is_underfoot or self.actor.sheet.system.passes(self.game.options, self.actor, enemy)

    @property
    def free(self) -> Squares:
        """The places where it may stop."""
        return self.atlas.everywhere ^ self.crowd()[0]

    def flood(self, stops: Squares = 0) -> Flood:
        """The search from where it stands, by ways that go no farther than any of `stops`."""
        _, barred, slow = self.crowd()
        odd = self.turn.spent.diagonals % len(self.ground.parities)
        return self.ground.floods[self.here, odd, barred, slow, stops]

    def near(self, creature: Creature, feet: int) -> Squares:
        """The places within `feet` of it, through walls or not."""
        return self.ground.around[squares(self.grid, creature), feet]

    def facing(self, creature: Creature) -> Squares:
        """The places with a line of sight to it."""
        found, sight = 0, self.atlas.sight
        for at in squares(self.grid, creature):
            found |= sight[at]
        return self.ground.meeting(found)

    def beside_a_foe(self) -> Squares:
        if "beside" not in self._places:
            found = 0
            for foe in self.foes:
                found |= self.near(foe, TOUCH) if can(foe, "act") else 0
            self._places["beside"] = found
        return self._places["beside"]

    def striking(self, target: Creature, feet: int, ranged: bool) -> Squares:
        """The places from which it would see the target and have it within `feet`."""
        key = target.id, feet, ranged
        if (found := self._places.get(key)) is None:
            found = 0
            if target.altitude - self.actor.altitude <= feet + CELL_FEET * _extra_height(
                self.actor
            ):
                for at in squares(self.grid, target):
                    found |= self._aiming(at, feet, ranged)
            found = self._places[key] = self.ground.meeting(found)
        return found

    def aiming(self, at: Square, feet: int) -> Squares:
        """The places from which it would see the square and have it within `feet`."""
        return self.ground.meeting(self._aiming(at, feet, True))

    def _aiming(self, at: Square, feet: int, ranged: bool) -> Squares:
        atlas, actor = self.atlas, self.actor
        if self.game.board.dark and not lit_squares(self.game) & atlas.cell(at):
            heard = TOUCH if actor.senses and actor.senses.hearing else 0
            feet = min(feet, max(sight_in_the_dark(actor), actor.sheet.torch, heard))
        if ranged or feet > _LONGEST_TOUCH:
            return atlas.within[at, feet] & atlas.sight[at]
        return atlas.touching[at, feet]

    def in_view(self, feet: int) -> Squares:
        """The cells that it sees within `feet` of where it stands."""
        atlas, found = self.atlas, 0
        in_the_dark = min(feet, sight_in_the_dark(self.actor))
        for at in squares(self.grid, self.actor):
            near = atlas.within[at, feet]
            if self.game.board.dark:
                near = near & lit_squares(self.game) | atlas.within[at, in_the_dark]
            found |= near & atlas.sight[at]
        return found

    def area(self, deed: Deed, at: Square, corner: Corner, stand: Square | None = None) -> Squares:
        """The cells of a burst, or of a spray from the place `stand`."""
        actor = self.actor
        key = deed.shape, deed.size, at, corner, stand and (stand, actor.sheet.size, actor.turned)
        found: Squares | None = self.atlas.notes.get(key)
        if found is None:
            user = placed_at(self.game, actor, stand or actor.at)
            found = self.atlas.cells(self.repertoire.area(self.game, user, deed, at, corner))
            self.atlas.note(key, found)
        return found

    def best_range(self, target: Creature, deed: Deed) -> Squares:
        """The places from which the deed is at its best against the target."""
        return self.striking(target, deed.near or deed.feet, deed.ranged)


def _extra_height(creature: Creature) -> int:
    """In cells, beyond the first."""
    return max(RANK[creature.sheet.size] - RANK["medium"], 0)
