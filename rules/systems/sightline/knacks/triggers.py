"""TRAIT-3: a knack answering something that happens."""

from collections.abc import Iterable

from rules.combat.areas import caught_in, emanation, show_area, within_height
from rules.combat.powers import change_the_board, take_effect
from rules.engine.conditions import can
from rules.events import Declared
from rules.grid.board import Square
from rules.state.footprint import squares
from rules.state.powers import BasePower, SummonOutcome, TerrainOutcome
from rules.state.sides import hostile
from rules.systems.sightline.holds import seize
from rules.systems.sightline.knacks.circumstances import Case
from rules.systems.sightline.knacks.model import Knack, Moment
from rules.systems.sightline.knacks.numbers import applies, use
from rules.systems.sightline.state import Play

RULE = "TRAIT-3"
_FALLING = ("would_fall", "falls")


def due(case: Case, *moments: Moment) -> list[Knack]:
    """Asked before the blow lands, which may change the circumstances."""
    return [one for one in case.owner.sheet.knacks if one.on in moments and applies(case, one)]


def answer(play: Play, id: str, moment: Moment, foe: str | None = None) -> None:
    """Plays each of the creature's knacks that waits for this moment."""
    if play[id].sheet.knacks:
        set_off(play, id, due(Case(play.game, play[id], play[foe] if foe else None), moment), foe)


def set_off(play: Play, id: str, knacks: Iterable[Knack], foe: str | None) -> None:
    for knack in knacks:
        if knack.on in _FALLING or play[id].health:
            _play(play, id, knack, foe)


def announce(play: Play, id: str, knack: Knack) -> None:
    """Spends a use, and tells those who see the creature."""
    use(play, id, knack)
    play.tell(Declared(actor=id, action="trait", verb=f"triggers {knack.name}", rule=RULE))


def _play(play: Play, id: str, knack: Knack, foe: str | None) -> None:
    """One that would befall nobody, and leave the board as it is, says and spends nothing."""
    is_aimed = foe is not None and knack.whom == "foe"
    middle = play[foe if foe and is_aimed else id]
    area = emanation(play.game, squares(play.game.grid, middle), knack.feet)
    targets = _reached(play, id, knack, foe, area)
    changes_board = any(isinstance(one, SummonOutcome | TerrainOutcome) for one in knack.outcomes)
    if not (targets or changes_board):
        return
    announce(play, id, knack)
    power = BasePower(name=knack.name, save=knack.save, outcomes=knack.outcomes)
    if knack.feet:
        show_area(play, id, knack.name, area, RULE, "burst", power.damage_type_dealt())
    affected = take_effect(play, id, power, targets) if targets else ()
    for target in affected if knack.holds else ():
        seize(play, id, target, knack.save)
    change_the_board(play, id, power, area, middle.at)


def _reached(
    play: Play, id: str, knack: Knack, foe: str | None, area: tuple[Square, ...]
) -> tuple[str, ...]:
    owner = play[id]
    if knack.whom in ("self", "foe", "held"):
        named = {"self": (id,), "foe": (foe,) if foe else (), "held": owner.holding}[knack.whom]
        return tuple(one for one in named if can(play[one], "take up space"))
    near = within_height(play.game, caught_in(play.game, area), owner.elevation, knack.feet)
    if knack.whom == "allies":
        near = [one for one in near if one.side == owner.side]
    elif knack.whom == "enemies":
        near = [one for one in near if hostile(owner, one)]
    return tuple(one.id for one in near if one.id != id)
