"""The zones that features leave: placing them, and what they do to those who meet them."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.combat.areas import emanation
from rules.combat.places import make_room
from rules.engine.speed import listed_speed
from rules.engine.step import Step
from rules.engine.zones import (
    add_zone,
    change_zone,
    creatures_in,
    end_zone,
    fitted,
    is_in,
    zones_on,
)
from rules.events import Declared
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.reading import ReadingError, convert
from rules.state import zones as state
from rules.state.footprint import squares
from rules.state.storing import plain
from rules.systems.fifth import registry
from rules.systems.fifth.barriers import without_gaps
from rules.systems.fifth.granted import holds, is_affected
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.faults import faults_within
from rules.systems.fifth.model.feature import Zone
from rules.systems.fifth.model.flags import AWAY, SEALED, effect_with
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.model.using import SHAPES, Duration
from rules.systems.fifth.resolving.aiming import at_creatures, size_of
from rules.systems.fifth.resolving.harm import case_of
from rules.systems.fifth.resolving.lasting import concentration_of, end_effects, lay, upholder
from rules.systems.fifth.resolving.using import Use

_MURK: dict[str, state.Murk] = {"heavily": "fog", "darkness": "darkness"}
INSIDE = "Inside "
"""How the name of an effect begins that lasts while its bearer is in a zone."""
_WHILE_INSIDE = Duration(outlasts=True)


class Work(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a zone `does`."""

    doing: Doing
    """The use that made it, without its feature's text and outcomes."""
    terms: Zone
    dealt: int = 0
    """The damage that it has dealt, where that is counted."""
    stored: Doing | None = None
    """The spell that a glyph holds."""


def work_of(zone: state.Zone) -> Work | None:
    """None for one that does nothing to creatures, or that is another side's."""
    return msgspec.convert(zone.does, Work) if zone.does else None


def change_work(play: Play, id: str, work: Work) -> None:
    change_zone(play, id, does=plain(work))


def check_work(zone: state.Zone, place: str) -> None:
    if zone.does:
        for at, problem in faults_within(Sheet, place, convert(zone.does, Work, place)):
            raise ReadingError(problem, at)


@registry.placed(Zone)
def place_zone(play: Play, landed: Landed, terms: Zone) -> None:
    doing, user = landed.doing, play[landed.doing.user]
    if doing.feature.concentration and not concentration_of(user):
        return  # Its own spell has broken it already.
    feature, upheld_by = doing.feature, upholder(play, doing)
    if feature.concentration and terms == next(o for o in feature.outcomes if type(o) is Zone):
        # Cast again, it has the same upholder, so the earlier zone would not end by itself.
        for id, zone in sorted(play.game.zones.items()):
            if (zone.source, zone.upheld_by) == (user.id, upheld_by):
                end_zone(play, id)
    at, cells = _ground(play.game, landed, terms)
    if not cells:
        return
    if terms.stops == "everything" or terms.bars:
        cells = without_gaps(play.game, cells)
    follows = feature.aim.at == "emanation" and not terms.stays
    bare = replace(doing, feature=replace(feature, text="", outcomes=()), targets=())
    zone = state.Zone(
        name=feature.name,
        cells=fitted(play.game, at, cells),
        at=at,
        colour=terms.colour,
        source=user.id,
        side=user.side,
        upheld_by=upheld_by,
        follows=user.id if follows else None,
        feet=size_of(doing) if follows else 0,
        difficult=("enemies" if terms.affects == "enemies" else "everyone")
        if terms.difficult
        else None,
        toll=terms.toll,
        wind=play.game.grid.heading((user.at,), (at,)) if terms.blows else None,
        solid=terms.stops == "everything",
        secret=terms.secret,
        murk=_MURK.get(terms.obscures),
        light=terms.light,
        does=plain(Work(bare, terms)),
    )
    has_struck = feature.save and play.game.combat
    add_zone(play, replace(zone, struck=tuple(creatures_in(play.game, zone)) if has_struck else ()))
    for id in creatures_in(play.game, zone) if zone.solid else ():
        make_room(play, id)


def is_barred_by(game: Game, zone: state.Zone, mover: Creature, mode: str) -> bool:
    """One that is already inside may go where it likes."""
    if "bars" not in zone.does.get("terms", ()):
        return False
    work, maker = work_of(zone), game.creatures.get(zone.source or "")
    if not (work and maker) or is_in(game, zone, game.creatures.get(mover.id, mover)):
        return False
    if work.terms.seal != "no" and is_in(game, zone, mover):
        return False  # It is being tried in a place that it would teleport to.
    if mover.id == maker.id and work.terms.seal == "no" and not work.terms.beyond:
        return False
    if mode == "fly" and listed_speed(mover, "fly"):
        mover = replace(mover, altitude=max(mover.altitude, CELL_FEET))
    return holds(work.terms.bars, case_of(game, replace(work.doing, user=maker.id), mover))


def _ground(game: Game, landed: Landed, terms: Zone) -> tuple[Square, tuple[Square, ...]]:
    """The zone's middle, and its cells."""
    doing = landed.doing
    user = game.creatures[doing.user]
    at = doing.square or user.at
    if doing.feature.aim.at not in SHAPES:
        if present := [id for id in doing.targets if id in game.creatures]:
            at = beside(game, present[0], user.at)
        return at, emanation(game, (at,), terms.radius)
    if terms.radius and doing.feature.aim.at == "wall":
        return at, emanation(game, landed.area, terms.radius)
    if not terms.beyond:
        return at, landed.area
    choice, near = doing.figures.choice.lower(), emanation(game, landed.area, terms.beyond)
    if doing.feature.aim.at != "wall":
        return at, tuple(cell for cell in near if cell not in landed.area)
    if doing.feature.aim.ring and choice.startswith("ring"):
        inside = set(emanation(game, (at,), doing.feature.aim.ring))
        is_inward = choice.endswith("inside")
        return at, tuple(x for x in near if (x in inside) == is_inward and x not in landed.area)
    across, down = game.grid.heading((user.at,), (at,))
    if choice.startswith("lengthwise"):
        across, down = -down, across
    if choice.endswith(("near side", "left")):
        across, down = -across, -down

    def is_behind(cell: Square) -> bool:
        x, y = game.grid.heading((at,), (cell,))
        return x * across + y * down > 0 and cell not in landed.area

    return at, tuple(filter(is_behind, near))


def beside(game: Game, id: str, near: Square) -> Square:
    """The cell next to that creature which is nearest to `near`."""
    own = squares(game.grid, game.creatures[id])
    around = [at for at in emanation(game, own, 5) if at not in own] or own
    return min(around, key=lambda at: game.grid.apart(at, near))


def caught_by(game: Game, zone: state.Zone, work: Work, among: list[str]) -> list[str]:
    user = game.creatures.get(zone.source or "")
    doing = replace(work.doing, user=zone.source or "")
    return [
        id
        for id in among
        if user
        and id in game.creatures
        and id not in doing.spared
        and not effect_with(game.creatures[id], AWAY)
        and not effect_with(game.creatures[id], SEALED)
        and is_affected(work.terms.affects, user, game.creatures[id])
        and holds(work.terms.catches, case_of(game, doing, game.creatures[id]))
    ]


def zone_strikes(zone: state.Zone, work: Work, targets: list[str]) -> Step:
    """The step in which its save and its outcomes befall them."""
    terms, doing = work.terms, at_creatures(work.doing, tuple(targets))
    feature = replace(
        doing.feature,
        attack=None,
        needs=(),
        save=terms.save and replace(terms.save, ignores_cover=True),
        outcomes=terms.outcomes,
    )
    doing = replace(doing, user=zone.source or "", feature=feature)
    return Use(actor=doing.user, doing=doing, phase="begin")


class Meeting(Step, kw_only=True, tag="zone"):
    """A zone has come upon these creatures, or they upon it. The actor is the first of them."""

    zone: str
    how: state.Contact
    others: tuple[str, ...] = ()

    def run(self, play: Play) -> None:
        zone = play.game.zones.get(self.zone)
        if zone is None or (work := work_of(zone)) is None:
            return
        caught = caught_by(play.game, zone, work, [self.actor, *self.others])
        if "step" in work.terms.at and self.how in ("enters", "moves_within"):
            caught = [id for id in caught if not play[id].altitude]
        elif self.how in work.terms.at:
            caught = [id for id in caught if id not in zone.struck]
            if play.game.combat:
                change_zone(play, self.zone, struck=(*zone.struck, *caught))
        else:
            return
        if caught:
            for id in caught:
                play.tell(
                    Declared(
                        actor=id, action="zone", verb=f"is caught in {zone.name}", rule="SPELL-2"
                    )
                )
            play.push(zone_strikes(zone, work, caught))


def meetings(game: Game, met: list[tuple[str, str, state.Contact]]) -> Iterator[Meeting]:
    """Those that a zone comes upon at once share one roll of its damage."""
    groups: dict[tuple[str, state.Contact, int], list[str]] = {}
    for index, (id, zone, how) in enumerate(met):
        if zone in game.zones and "at" in game.zones[zone].does.get("terms", ()):
            is_shared = how in ("appears", "reaches")
            groups.setdefault((zone, how, 0 if is_shared else index), []).append(id)
    for (zone, how, _), (first, *others) in groups.items():
        yield Meeting(actor=first, zone=zone, how=how, others=tuple(others))


def zones_at_turn(game: Game, id: str, how: state.Contact) -> list[Step]:
    """The steps of the zones in which the creature's turn starts or ends."""
    inside = zones_on(game, game.creatures[id])
    return list(meetings(game, [(id, zone, how) for zone in inside]))


def keep_effects_within(play: Play) -> None:
    """Gives those in a zone what it gives while they are inside, and ends that for the rest."""
    due: set[tuple[str, str, str | None]] = set()
    for _, zone in sorted(play.game.zones.items()):
        if "within" not in zone.does.get("terms", ()) or (work := work_of(zone)) is None:
            continue
        doing = replace(work.doing, user=zone.source or "")
        for id in caught_by(play.game, zone, work, creatures_in(play.game, zone)):
            for terms in work.terms.within:
                if terms.needs and not holds(terms.needs, case_of(play.game, doing, play[id])):
                    continue
                origin = f"{INSIDE}{zone.name}"[:80]
                due.add((id, origin, zone.source))
                if all(
                    (one.origin, one.source) != (origin, zone.source) for one in play[id].effects
                ):
                    lay(
                        play, Landed(doing, id), replace(terms, name=origin, duration=_WHILE_INSIDE)
                    )
    for id in sorted(id for id, one in play.game.creatures.items() if one.effects):
        left = [
            one
            for one in play[id].effects
            if one.origin.startswith(INSIDE) and (id, one.origin, one.source) not in due
        ]
        if left:
            end_effects(play, id, left.__contains__)
