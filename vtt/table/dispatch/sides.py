"""Keeps each seat's side in step with the creatures that it plays."""

from rules.host import PARTY
from vtt.table.commands.draft import Draft
from vtt.table.state import Table


def follow_sides(draft: Draft, before: Table) -> None:
    """A seat takes the side of its creatures in the scene shown. With none there, see `_keeps`."""
    table = draft.table
    here = _sides_on_show(table)
    sides = {
        seat: side
        for seat, side in table.sides.items()
        if side == PARTY or side in here.get(seat, ()) or _keeps(table, before, seat, side)
    }
    sides |= {seat: min(held) for seat, held in here.items() if sides.get(seat) not in held}
    if sides != table.sides:
        draft.change(sides=sides)


def _keeps(table: Table, before: Table, seat: int, side: str) -> bool:
    """Whether a seat with no creature on show still sees as a side other than the party.

    It does if its creature is only hidden or left in another scene, and it has no hero to go back
    to. A copy in another scene does not make up for one that has just been taken away.
    """
    played = table.sides_played_by(seat)
    return not played[PARTY] and played[side] >= max(1, before.sides_played_by(seat)[side])


def _sides_on_show(table: Table) -> dict[int, set[str]]:
    """By seat, the sides of its creatures in the scene shown, but for those that are hidden."""
    scene = table.scene()
    owned: dict[int, set[str]] = {}
    for creature in scene.game.creatures.values() if scene else ():
        if creature.owner is not None and not creature.hidden:
            owned.setdefault(creature.owner, set()).add(creature.side)
    return owned
