"""Zones that grow, worsen or roll across the board."""

from msgspec.structs import replace

from rules.engine.zones import change_zone, creatures_in, move_zone
from rules.events import Checked
from rules.grid import on_board
from rules.grid.grid import CELL_FEET
from rules.state.footprint import RANK
from rules.systems.fifth import registry
from rules.systems.fifth.hooks.spell_zones import end_spell_of, made_by
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Play
from rules.systems.fifth.model.doing import Landed
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Special
from rules.systems.fifth.resolving.landing import befall
from rules.systems.fifth.resolving.lasting import lay
from rules.systems.fifth.resolving.rolls import roll_d20
from rules.systems.fifth.resolving.zones import caught_by, change_work, work_of, zone_strikes
from rules.systems.fifth.spells.writing import cannot, hook, lasting

_WAVE_ROUNDS = 6


@registry.need("zone_age")
def _zone_age(case: Case, need: Need, subject: Creature) -> bool:
    """The user's zone of the first name has swelled `amount` times; with a second, at least so."""
    zones = case.game.zones.values() if case.game else ()
    works = (work_of(x) for x in zones if (x.source, x.name) == (case.me.id, *need.names[:1]))
    ages = (work.doing.figures.amount for work in works if work)
    return any(age >= need.amount if need.names[1:] else age == need.amount for age in ages)


@registry.special("widen_zone")
def _widen_zone(play: Play, landed: Landed, outcome: Special) -> None:
    """The zone takes in this feature's area as well."""
    if found := made_by(play.game, landed.doing):
        id, zone, _ = found
        move_zone(play, id, zone.at, {*zone.cells, *landed.area})


@registry.special("gale")
def _gale(play: Play, landed: Landed, outcome: Special) -> None:
    """The zone becomes difficult and Heavily Obscured, stops missiles, and blows clouds away."""
    if found := made_by(play.game, landed.doing):
        id, zone, work = found
        change_zone(play, id, difficult="everyone", murk="fog")
        change_work(play, id, replace(work, terms=replace(work.terms, stops="missiles")))
        befall(play, landed._replace(area=zone.cells), hook("disperse"))


@registry.special("surge")
def _surge(play: Play, landed: Landed, outcome: Special) -> None:
    """The zone goes `amount` feet away from its maker. It carries and strikes all that it meets."""
    if (found := made_by(play.game, landed.doing)) is None:
        return
    (id, zone, work), grid = found, play.game.grid
    away = grid.heading((play[landed.doing.user].at,), (zone.at,))
    swept: dict[str, int] = {}
    for feet in range(outcome.amount, -1, -CELL_FEET):
        swept = (
            dict.fromkeys(caught_by(play.game, zone, work, creatures_in(play.game, zone)), feet)
            | swept
        )
        if feet:
            at = grid.step_toward(zone.at, away if any(away) else (1, 0))
            cells = tuple(grid.moved(cell, zone.at, at) for cell in zone.cells)
            zone = replace(zone, at=at, cells=cells)
    for one in sorted(swept, key=lambda one: grid.apart(play[one].at, zone.at)):
        end = grid.moved(play[one].at, found[1].at, zone.at)
        towed = landed._replace(doing=replace(landed.doing, square=end), target=one)
        befall(play, towed, hook("haul", amount=swept[one]))
    left = [cell for cell in zone.cells if on_board(play.game.board, cell)]
    is_spent = work.doing.figures.amount >= _WAVE_ROUNDS
    small = [one for one in swept if RANK[play[one].sheet.size] <= RANK["huge"]]
    if small and not is_spent:
        play.push(zone_strikes(zone, work, small))
    if is_spent or not left:
        end_spell_of(play, id)
    else:
        move_zone(play, id, min(left, key=lambda cell: grid.apart(cell, zone.at)), left)


@registry.special("flounder")
def _flounder(play: Play, landed: Landed, outcome: Special) -> None:
    """It cannot move in this turn unless it passes an Athletics check."""
    id, dc = landed.target, landed.doing.figures.dc
    roll = roll_d20(play, id, "check", "athletics")
    is_met = roll.total >= dc
    told = Checked(actor=id, purpose="check", ability="athletics", roll=roll, rule="SPELL-1")
    play.tell(replace(told, against=dc, success=is_met))
    if not is_met:
        lay(play, landed, lasting(cannot("move"), name="Floundering", until="this_turn"))
