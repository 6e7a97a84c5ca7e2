"""Every way of aiming each deed that is worth considering, with the places that it works from."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.grid.squares import Squares
from rules.state.creature import Creature
from rules.state.footprint import TOUCH, squares
from rules.state.sides import hostile
from rules.tactics.deeds import Deed
from rules.tactics.outlook import Outlook
from rules.tactics.perils import has_perils, shoves
from rules.tactics.worth import Worth, has_all

_MOST_TARGETS = 6
_SHORTEST_RUN = 2
"""In steps."""


class Option(NamedTuple):
    worth: float
    deed: Deed
    places: Squares
    """Where the actor must stand."""
    target: Creature | None = None
    square: Square | None = None
    end: Squares = 0
    """Where the deed itself may take the actor."""
    others: tuple[str, ...] = ()
    """Its further targets."""


def options_for(outlook: Outlook, worth: Worth, deed: Deed, reach: Squares) -> Iterator[Option]:
    """`reach` is every place that the actor could get to this turn."""
    options = _BY_AIM[deed.aim](outlook, worth, deed, reach)
    if deed.count > 1:
        options = _together(list(options), outlook.here, deed.count)
    if deed.summons and outlook.foes:
        options = (one._replace(worth=one.worth + deed.summons) for one in options)
    return options


def _together(options: list[Option], here: Squares, count: int) -> Iterator[Option]:
    """The options for one target each, and one for the best of those that need no move."""
    yield from options
    best = sorted((one for one in options if one.places & here), key=lambda one: -one.worth)[:count]
    if others := tuple(one.target.id for one in best[1:] if one.target and one.worth > 0):
        yield best[0]._replace(worth=sum(one.worth for one in best), places=here, others=others)


def _at_enemy(outlook: Outlook, worth: Worth, deed: Deed, reach: Squares) -> Iterator[Option]:
    pushes = deed.pushes and has_perils(outlook)
    if deed.pushes and not (pushes or deed.damage or deed.follows or deed.hinders):
        return
    is_rolled = deed.bonus is not None
    crowded = is_rolled and deed.ranged and outlook.repertoire.crowding and outlook.beside_a_foe()
    for foe in outlook.foes[:_MOST_TARGETS]:
        if places := outlook.striking(foe, deed.feet, deed.ranged) & reach:
            best = places & outlook.best_range(foe, deed) if deed.near else places
            best &= ~crowded if crowded else -1
            if best:
                yield Option(worth.against(deed, foe), deed, best, foe)
            if pushes:
                yield from _into_perils(outlook, worth, deed, foe, best)
            if places != best:
                yield Option(worth.against(deed, foe, awkward=True), deed, places ^ best, foe)


def _into_perils(
    outlook: Outlook, worth: Worth, deed: Deed, foe: Creature, places: Squares
) -> Iterator[Option]:
    for place, harm in shoves(outlook, foe, deed.pushes, places, worth.threat(foe)):
        gain = worth.against(deed, foe) + worth.chances(deed, foe)[0] * harm
        yield Option(gain, deed, place, foe)


def _at_friend(outlook: Outlook, worth: Worth, deed: Deed, reach: Squares) -> Iterator[Option]:
    for friend in (outlook.actor, *outlook.friends):
        if (gain := worth.for_friend(deed, friend)) > 0:
            places = outlook.here
            if friend is not outlook.actor:
                places = outlook.striking(friend, deed.feet, deed.ranged) & reach
            elif not deed.only_fallen:
                places = reach
            yield Option(gain, deed, places, friend)


def _on_self(outlook: Outlook, worth: Worth, deed: Deed, reach: Squares) -> Iterator[Option]:
    if has_all(outlook.actor, deed.gives):
        return
    if deed.waits:
        yield from _waiting(outlook, worth, deed, reach, *deed.waits)
    elif deed.recovers:
        yield Option(deed.helps * outlook.kit.strength, deed, outlook.here)
    elif (gain := worth.for_friend(deed, outlook.actor)) > 0 or deed.guards or deed.summons:
        yield Option(gain, deed, outlook.here)


def _waiting(
    outlook: Outlook, worth: Worth, deed: Deed, reach: Squares, least: int, most: int
) -> Iterator[Option]:
    if not outlook.foes:
        yield Option(deed.chance * deed.damage * 0.1, deed, outlook.here)
        return
    foe = outlook.foes[0]
    places = outlook.near(foe, most) & reach
    for other in outlook.foes[:_MOST_TARGETS] if least else ():
        places &= ~outlook.near(other, least)
    if deed.ranged and not least:
        places &= ~outlook.facing(foe)
    yield Option(worth.against(deed, foe), deed, places)
    if not least:
        yield Option(deed.chance * deed.damage * 0.1, deed, outlook.here)


def _stakes(outlook: Outlook, worth: Worth, deed: Deed) -> list[tuple[Creature, float]]:
    """What it is worth to catch each creature in the deed's area."""
    stakes = []
    for one in (outlook.actor, *outlook.others):
        if not hostile(outlook.actor, one):
            is_friend = one.side == outlook.actor.side
            gain = worth.for_friend(deed, one) if is_friend else -deed.damage
            gain *= deed.affects == "everyone" or (deed.affects == "allies" and is_friend)
        elif deed.affects != "allies" and one.health:
            gain = worth.against(deed, one) - deed.healing - deed.helps * worth.par
        else:
            gain = 0
        if gain:
            stakes.append((one, gain))
    return stakes


def _overlaps(catching: list[tuple[Squares, float]]) -> list[tuple[float, Squares]]:
    """Each total gain above 0 with the cells that give it, the greatest first."""
    zones = [(0.0, reduce(or_, (aims for aims, gain in catching if gain > 0), 0))]
    for aims, gain in catching:
        parts = [(total + gain, cells & aims) for total, cells in zones if cells & aims]
        zones = parts + [(total, cells & ~aims) for total, cells in zones if cells & ~aims]
    return sorted((zone for zone in zones if zone[0] > 0), reverse=True)


def _around(outlook: Outlook, worth: Worth, deed: Deed, reach: Squares) -> Iterator[Option]:
    catching = [
        (outlook.near(one, deed.size) & outlook.facing(one) & reach, gain)
        for one, gain in _stakes(outlook, worth, deed)
        if one is not outlook.actor or deed.affects == "allies"
    ]
    for total, places in _overlaps(catching)[:4]:
        yield Option(total, deed, places)


def _burst(outlook: Outlook, worth: Worth, deed: Deed, reach: Squares) -> Iterator[Option]:
    atlas, stakes = outlook.atlas, _stakes(outlook, worth, deed)
    catching = []
    for one, gain in stakes:
        aims = 0
        for at in squares(outlook.grid, one):
            # A burst on the north-west corner of any of these has that cell in it.
            aims |= outlook.area(deed, at, "se")
        catching.append((aims, gain))
    zones = _overlaps(catching)
    in_view = outlook.in_view(deed.near or deed.feet)
    for rank, (total, cells) in enumerate(zones):
        if cells & in_view:
            at = atlas.nearest(cells & in_view, outlook.actor.at)
            yield Option(total, deed, outlook.here, square=at)
            return
        if rank < 2:
            at = atlas.nearest(cells, outlook.actor.at)
            places = outlook.aiming(at, deed.near or deed.feet) & reach
            if deed.affects == "everyone" and (deed.damage or deed.hinders):
                places &= ~outlook.ground.meeting(outlook.area(deed, at, "nw"))
            yield Option(total, deed, places, square=at)


def _spray(outlook: Outlook, worth: Worth, deed: Deed, reach: Squares) -> Iterator[Option]:
    atlas, actor = outlook.atlas, outlook.actor
    near = [one for one in outlook.foes[:4] if outlook.near(one, deed.size) & reach]
    if not near:
        return
    bodies = [(outlook.body(one), gain) for one, gain in _stakes(outlook, worth, deed)]
    stands = {actor.at}
    for foe in near[:2]:
        if places := outlook.striking(foe, max(deed.size // 2, TOUCH), True) & reach:
            stands.add(atlas.first(outlook.flood().nearest(places)[1] or outlook.here))
    for stand in sorted(stands):
        own = squares(outlook.grid, actor, stand)
        for at in (foe.at for foe in near if foe.at not in own):
            area = outlook.area(deed, at, "nw", stand) & ~outlook.body(actor)
            total = sum([gain for body, gain in bodies if body & area])
            if total > 0:
                yield Option(total, deed, atlas.cell(stand), square=at)


def _at_square(outlook: Outlook, worth: Worth, deed: Deed, reach: Squares) -> Iterator[Option]:
    if not outlook.foes:
        return
    atlas, foe = outlook.atlas, outlook.foes[0]
    spots = outlook.in_view(deed.feet) & outlook.free & ~outlook.here
    if deed.teleports:
        outlook.ground.survey(spots)
        yield Option(0, deed, outlook.here, end=spots & ~outlook.ground.unfit)
    elif spots:
        beside = spots & outlook.near(foe, TOUCH)
        yield Option(0, deed, outlook.here, square=atlas.nearest(beside or spots, foe.at))


def _run(outlook: Outlook, worth: Worth, deed: Deed, reach: Squares) -> Iterator[Option]:
    """Only straight and clear runs to the nearest place, since any other may end in a fall."""
    atlas, grid, start = outlook.atlas, outlook.grid, outlook.actor.at
    for foe in outlook.foes[:_MOST_TARGETS]:
        if not deed.feet + CELL_FEET < outlook.away[foe.id] <= deed.size + deed.feet:
            continue
        key = "run", start, foe.at, foe.sheet.size, foe.turned, deed.feet, outlook.ground
        if (lanes := atlas.notes.get(key)) is None:
            ends = list(atlas.listed(outlook.near(foe, deed.feet)))
            least = min(grid.apart(start, at) for at in ends)
            nearest = (at for at in ends if grid.apart(start, at) == least)
            paths = ((at, grid.line(start, at)) for at in nearest)
            clear = ((at, path) for at, path in paths if outlook.ground.is_smooth([start, *path]))
            lanes = atlas.note(key, [(at, atlas.cells(path)) for at, path in clear])
        striking = outlook.striking(foe, deed.feet, False)
        for at, lane in lanes:
            is_in_range = _SHORTEST_RUN * CELL_FEET <= grid.feet(start, at) <= deed.size
            if is_in_range and not lane & outlook.crowd()[0] and atlas.cell(at) & striking:
                yield Option(worth.against(deed, foe), deed, outlook.here, foe, at, atlas.cell(at))
                break


_BY_AIM = {
    "enemy": _at_enemy,
    "friend": _at_friend,
    "self": _on_self,
    "burst": _burst,
    "spray": _spray,
    "around": _around,
    "square": _at_square,
    "run": _run,
}
