"""The zones that hinder teleporting."""

from msgspec.structs import replace

from rules.engine.zones import is_in
from rules.events import Halted
from rules.grid.board import Square
from rules.systems.fifth.granted import holds
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.resolving.harm import case_of
from rules.systems.fifth.resolving.saves import roll_save
from rules.systems.fifth.resolving.zones import work_of


def passes_seals(play: Play, id: str, there: Square) -> bool:
    """Whether the creature may teleport there. It makes any save, and a failure is told."""
    for _, zone in sorted(play.game.zones.items()):
        if "seal" not in zone.does.get("terms", ()) or (work := work_of(zone)) is None:
            continue
        terms, game = work.terms, play.game
        was, will = (is_in(game, zone, one) for one in (play[id], replace(play[id], at=there)))
        is_crossing = (was, will) == ((True, False) if terms.seal == "out" else (False, True))
        if not is_crossing or zone.source not in game.creatures:
            continue
        if terms.seal != "shut":
            case = case_of(game, replace(work.doing, user=zone.source), play[id])
            is_held = holds(terms.bars or next((x.needs for x in terms.within), ()), case)
            if not is_held or roll_save(play, id, "cha", work.doing.figures.dc, zone.source):
                continue
        play.tell(Halted(actor=id, reason=f"{zone.name} stops the teleport.", rule="SPELL-2"))
        return False
    return True
