"""What it would cost to end the turn in each place: the harm that enemies could do there."""

from rules.caching import cached
from rules.combat.cover import has_cover
from rules.engine.conditions import can
from rules.grid import terrain_at
from rules.grid.squares import Squares
from rules.grid.things import furnishing_of
from rules.state.creature import Creature
from rules.state.footprint import ONE_SQUARE, TOUCH, distance
from rules.state.height import placed_at
from rules.tactics.outlook import Outlook
from rules.tactics.worth import Worth

_MOST_FOES = 5
"""Only the nearest are reckoned with."""
_SHOTS = 0.2
"""The share of its harm that an enemy who may or may not have a bow does to whoever it sees."""
_IN_COVER = 0.6
_PATIENCE = 4
"""In rounds. After these, caution fades, so that two careful sides do not wait for ever."""
_FLIGHT = (15, 30, 45, 60, 75, 90, 120)
"""In feet: each is one step safer for a creature that is running away."""
_GRAIN = 50
"""Dangers are told apart to this part of a turn's damage."""


def is_fleeing(outlook: Outlook) -> bool:
    actor, part = outlook.actor, outlook.manner.flees
    unarmed = part and not any(one.damage or one.hinders or one.healing for one in outlook.deeds)
    return bool(unarmed) or actor.health <= part * actor.sheet.max_health


class Danger:
    def __init__(self, outlook: Outlook, worth: Worth, places: Squares) -> None:
        """Only `places` are rated."""
        self._outlook, self._grain = outlook, worth.par / _GRAIN
        self._zones = {0: places}
        self._threats: list[tuple[Squares, float]] = []
        manner, actor, fleeing = outlook.manner, outlook.actor, is_fleeing(outlook)
        nerve = 1 if fleeing else min(1, _PATIENCE / outlook.turn.round) ** 2
        shyness = manner.shyness * (2.5 - 1.5 * actor.health / actor.sheet.max_health)
        friends = [one for one in outlook.friends if one.health]
        for foe in outlook.foes[:_MOST_FOES]:
            if can(foe, "act"):
                self._add_foe(
                    foe, worth.threat(foe), friends, nerve * manner.caution, nerve * shyness
                )
            for feet in _FLIGHT if fleeing else ():
                self._add(outlook.near(foe, feet), worth.par)
        if hazards := outlook.atlas.cells(outlook.repertoire.hazards(outlook.game, actor)):
            self._add(outlook.ground.meeting(hazards), worth.par * 0.7)
        self.zones = [
            (grains * self._grain, cells) for grains, cells in sorted(self._zones.items())
        ]
        """Each danger with its places, the safest first."""

    def _add_foe(
        self, foe: Creature, threat: float, friends: list[Creature], caution: float, shyness: float
    ) -> None:
        outlook, menace = self._outlook, self._outlook.repertoire.menace
        nearest = min([distance(outlook.grid, one, foe) for one in friends], default=None)
        anyway = next((part for feet, part in menace if nearest is not None and nearest <= feet), 0)
        counted = last = 0.0
        for feet, share in reversed(menace if can(foe, "move") else menace[:1]):
            cells = outlook.near(foe, feet)
            cost = threat * (caution * max(share - anyway, 0) + shyness * share)
            self._add(cells, cost - counted)
            self._threats.append((cells, threat * (share - last) / (1 + (anyway >= share))))
            counted, last = cost, share
        if outlook.temperament != "brute":
            in_sight, harm = outlook.facing(foe), threat * _SHOTS
            if foe is outlook.foes[0] and (covered := self._covered(foe, in_sight)):
                self._add(covered, harm * _IN_COVER * max(shyness, caution / 2))
                in_sight ^= covered
            self._add(in_sight, harm * max(shyness, caution / 2))

    def _add(self, cells: Squares, cost: float) -> None:
        if (grains := round(cost / self._grain)) <= 0:
            return
        zones: dict[int, Squares] = {}
        for level, places in self._zones.items():
            if inside := places & cells:
                zones[level + grains] = zones.get(level + grains, 0) | inside
                places ^= inside
            if places:
                zones[level] = zones.get(level, 0) | places
        self._zones = zones

    def _covered(self, foe: Creature, in_sight: Squares) -> Squares:
        """The places in its sight that an obstacle shields from it."""
        outlook = self._outlook
        game, atlas = outlook.game, outlook.atlas
        beside = cached(
            game.board, ("beside obstacles", game.grid), lambda: _beside_obstacles(outlook)
        )
        if not beside or outlook.actor.sheet.size not in ONE_SQUARE:
            return 0
        key = "cover", foe.at, foe.sheet.size, foe.turned, foe.elevation, beside
        untried, covered = atlas.notes.get(key) or (beside, 0)
        if fresh := untried & in_sight & sum(self._zones.values()):
            for at in atlas.listed(fresh):
                if has_cover(game, foe, placed_at(game, outlook.actor, at, 0)):
                    covered |= atlas.cell(at)
            atlas.note(key, (untried ^ fresh, covered))
        return int(covered & in_sight)

    def exposure(self, place: Squares) -> float:
        """The damage that it may expect there before its next turn."""
        return sum([harm for cells, harm in self._threats if cells & place])


def _beside_obstacles(outlook: Outlook) -> Squares:
    board, grid = outlook.game.board, outlook.grid
    obstacles = set(furnishing_of(board).cover)
    for y, row in enumerate(board.terrain):
        obstacles.update((x, y) for x in range(len(row)) if "o" in row and row[x] == "o")
    near = (at for one in obstacles for at in grid.neighbours(one))
    return outlook.atlas.cells(at for at in near if terrain_at(board, at) != "#")


def provocation(outlook: Outlook, worth: Worth) -> tuple[Squares, Squares, float]:
    """Where a move should end for fear of a blow; where it can go without one; and its cost."""
    when, everywhere = outlook.repertoire.provokes(outlook.seen.attempt), outlook.atlas.everywhere
    stops, unprovoked, toll = 0, everywhere, 0.0
    for foe in outlook.foes if when != "never" else ():
        if not can(foe, "act"):
            continue
        reach = outlook.near(foe, TOUCH)
        if not reach & outlook.here:
            stops |= reach
        else:
            unprovoked &= reach if when == "leaving" else 0
            toll += worth.threat(foe) * 0.55
    return stops, unprovoked, toll
