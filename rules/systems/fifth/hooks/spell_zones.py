"""What spells do to zones: moving them, setting them off, and ending them."""

from msgspec.structs import replace

from rules.combat.areas import caught_in, emanation
from rules.engine.conditions import can
from rules.engine.zones import add_zone, change_zone, creatures_in, end_zone, move_zone
from rules.grid import blocks_step, on_board
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.state import zones as state
from rules.state.footprint import distance_to, squares
from rules.systems.fifth import registry
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Lasting
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Special
from rules.systems.fifth.model.using import SHAPES
from rules.systems.fifth.resolving.aiming import area_of
from rules.systems.fifth.resolving.lasting import end_effects, lay, upholder
from rules.systems.fifth.resolving.zones import (
    Work,
    beside,
    caught_by,
    change_work,
    work_of,
    zone_strikes,
)

_GLOW = "#ffe08a"


def made_by(game: Game, doing: Doing) -> tuple[str, state.Zone, Work] | None:
    """The zone of the spell that is being used, or that gave the feature in use."""
    name = doing.holder[0] if doing.holder else doing.feature.name
    for id, zone in sorted(game.zones.items(), reverse=True):
        if (zone.source, zone.name) == (doing.user, name) and (work := work_of(zone)):
            return id, zone, work
    return None


def put_zone(play: Play, id: str, work: Work, at: Square) -> None:
    if work.doing.feature.aim.at in SHAPES:
        cells = area_of(play.game, replace(work.doing, square=at))
    else:
        cells = emanation(play.game, (at,), work.terms.radius)
    if cells:
        move_zone(play, id, at, cells)


def _slide(play: Play, doing: Doing, toward: Square, feet: int, *, rams: bool = False) -> None:
    """Moves the zone in a straight line, until a wall stops it."""
    if (found := made_by(play.game, doing)) is None:
        return
    (id, zone, work), game = found, play.game
    at = zone.at
    for step in game.grid.line(zone.at, toward):
        is_open = on_board(game.board, step) and not blocks_step(game.board, at, step)
        if not is_open or game.grid.feet(zone.at, step) > feet:
            break
        if rams and (struck := caught_in(game, (step,))):
            play.push(zone_strikes(zone, work, [one.id for one in struck]))
            break
        at = step
        put_zone(play, id, work, at)


@registry.special("move_zone")
def _move_zone(play: Play, landed: Landed, outcome: Special) -> None:
    if square := landed.doing.square:
        _slide(play, landed.doing, square, outcome.amount, rams=outcome.text == "rams")


@registry.special("drift")
def _drift(play: Play, landed: Landed, outcome: Special) -> None:
    """Straight away from its maker."""
    if found := made_by(play.game, landed.doing):
        grid, at = play.game.grid, found[1].at
        away = grid.heading((play[landed.doing.user].at,), (at,))
        for _ in range(outcome.amount // CELL_FEET):
            at = grid.step_toward(at, away if any(away) else (1, 0))
        _slide(play, landed.doing, at, 2 * outcome.amount)


@registry.special("aim_zone")
def _aim_zone(play: Play, landed: Landed, outcome: Special) -> None:
    """The zone takes this feature's area."""
    if (found := made_by(play.game, landed.doing)) and landed.area:
        move_zone(play, found[0], landed.area[0], landed.area)
        if found[1].wind:
            wind = play.game.grid.heading((play[landed.doing.user].at,), landed.area)
            change_zone(play, found[0], wind=wind)


@registry.special("bring_zone")
def _bring_zone(play: Play, landed: Landed, outcome: Special) -> None:
    """Beside the target."""
    if found := made_by(play.game, landed.doing):
        id, zone, work = found
        put_zone(play, id, work, beside(play.game, landed.target, zone.at))


@registry.need("near_zone")
def _near_zone(case: Case, need: Need, subject: Creature) -> bool:
    """Within `amount` feet of its movable zone: of the middle, or with `names` of the edge."""
    game = case.game
    return game is not None and any(
        zone.source == case.me.id
        and any(one.name == zone.name and one.features for one in case.me.effects)
        and any(
            distance_to(game.grid, subject, at) <= need.amount
            for at in (zone.cells if need.names else (zone.at,))
        )
        for zone in game.zones.values()
    )


@registry.special("pulse")
def _pulse(play: Play, landed: Landed, outcome: Special) -> None:
    """The zone acts on all who are in it, or on the first `amount` of them."""
    if found := made_by(play.game, landed.doing):
        _, zone, work = found
        caught = caught_by(play.game, zone, work, creatures_in(play.game, zone))
        if caught:
            play.push(zone_strikes(zone, work, caught[: outcome.amount or None]))


@registry.special("swell")
def _swell(play: Play, landed: Landed, outcome: Special) -> None:
    """Adds 1 to the `@amount` that the zone's dice read or, with a `text`, to their steps."""
    if found := made_by(play.game, landed.doing):
        id, _, work = found
        figures, count = work.doing.figures, "steps" if outcome.text else "amount"
        figures = replace(figures, **{count: getattr(figures, count) + 1})
        change_work(play, id, replace(work, doing=replace(work.doing, figures=figures)))


@registry.special("tire")
def _tire(play: Play, landed: Landed, outcome: Special) -> None:
    """The zone ends once it has dealt `amount` in all."""
    if found := made_by(play.game, landed.doing):
        id, _, work = found
        dealt = work.dealt + sum(amount for _, amount in landed.dealt)
        change_work(play, id, replace(work, dealt=dealt))
        if dealt >= outcome.amount:
            end_spell_of(play, id)


@registry.special("glow")
def _glow(play: Play, landed: Landed, outcome: Special) -> None:
    """The target sheds light while it has the spell's effect, which it is given if need be."""
    id, name = landed.target, landed.doing.feature.name
    if not can(play[id], "take up space"):
        return
    if all(one.name != name for one in play[id].effects):
        lay(play, landed, Lasting())
    if all((zone.follows, zone.name) != (id, name) for zone in play.game.zones.values()):
        own = squares(play.game.grid, play[id])
        add_zone(
            play,
            state.Zone(
                name=name,
                cells=own,
                at=own[0],
                colour=_GLOW,
                light=outcome.amount,
                source=id,
                side=play[id].side,
                follows=id,
                upheld_by=name,
            ),
        )


def spell_level_of(game: Game, zone: state.Zone) -> int | None:
    """The level at which the zone's spell was cast; None if no spell made it."""
    source = game.creatures.get(zone.source or "")
    upholders = (one for one in (source.effects if source else ()) if one.name == zone.upheld_by)
    return next((one.figures.slot for one in upholders if one.figures.spell), None)


def end_spell_of(play: Play, id: str) -> None:
    """Ends the zone, and the effect that upholds it unless that upholds another."""
    zone = play.game.zones[id]
    end_zone(play, id)
    key = zone.source, zone.upheld_by
    is_shared = any((one.source, one.upheld_by) == key for one in play.game.zones.values())
    if zone.source in play.game.creatures and not is_shared:
        end_effects(play, zone.source, lambda one: one.name == zone.upheld_by)


def _overlapping(game: Game, landed: Landed, most: int) -> list[tuple[str, state.Zone]]:
    """The zones of spells up to that level which the area touches."""
    area = set(landed.area)
    return [
        (id, zone)
        for id, zone in sorted(game.zones.items())
        if not area.isdisjoint(zone.cells)
        and (level := spell_level_of(game, zone)) is not None
        and level <= most
    ]


@registry.special("quench_light")
def _quench_light(play: Play, landed: Landed, outcome: Special) -> None:
    for id, zone in _overlapping(play.game, landed, outcome.amount):
        if zone.light:
            end_spell_of(play, id)


@registry.special("lift_darkness")
def _lift_darkness(play: Play, landed: Landed, outcome: Special) -> None:
    for id, zone in _overlapping(play.game, landed, outcome.amount):
        if zone.murk == "darkness":
            end_spell_of(play, id)


@registry.special("disperse")
def _disperse(play: Play, landed: Landed, outcome: Special) -> None:
    """Wind ends the clouds that it touches: the murk that is a sphere."""
    for id, zone in _overlapping(play.game, landed, 9):
        work = work_of(zone)
        is_cloud = zone.murk == "fog" and work and work.doing.feature.aim.at == "sphere"
        if is_cloud and work and work.terms.stops != "missiles":  # That is a wind itself.
            end_spell_of(play, id)


@registry.need("holds_nobody")
def _holds_nobody(case: Case, need: Need, subject: Creature) -> bool:
    """Nobody has an effect that the feature gave."""
    key = case.feature and case.feature.name, case.me.id
    others = (
        one for one in (case.game.creatures.values() if case.game else ()) if one.id != key[1]
    )
    return all((effect.origin, effect.source) != key for one in others for effect in one.effects)


def mark_spot(play: Play, source: str, name: str, at: Square, upheld_by: str) -> None:
    """A zone of one cell that does nothing, for as long as the source has that effect."""
    side = play[source].side
    marker = state.Zone(
        name=name, cells=(at,), at=at, source=source, side=side, upheld_by=upheld_by
    )
    add_zone(play, marker)


@registry.special("mark_spot")
def _mark_spot(play: Play, landed: Landed, outcome: Special) -> None:
    """Where the user stands."""
    doing = landed.doing
    mark_spot(play, doing.user, doing.feature.name, play[doing.user].at, upholder(play, doing))
