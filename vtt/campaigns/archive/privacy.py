"""Which seats of an archive know something that the other players were not told."""

from collections.abc import Iterable

from rules.host import PARTY
from vtt.table.happenings import AnyHappening, Rolled, Said, Shared
from vtt.table.state import Table


def confided_in(happenings: Iterable[AnyHappening], table: Table, players: set[int]) -> set[int]:
    """The seats to which one entry of the log, leading to `table`, tells something private."""
    seats = {seat for seat, side in table.sides.items() if side != PARTY}
    seats |= {seat for each in table.characters.values() for seat in each.notes if seat}
    for each in happenings:
        if isinstance(each, Said | Rolled) and each.to:
            seats |= {each.seat, *each.to}
        elif isinstance(each, Rolled) and each.secret:
            seats.add(each.seat)
        elif isinstance(each, Shared) and not players <= set(each.seats):
            seats |= set(each.seats)
    return seats
