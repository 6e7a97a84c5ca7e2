"""The SRD's monsters as sheets, each made when it is first asked for."""

from functools import cache
from typing import NamedTuple

from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.srd.monster_blocks import monster_block
from rules.systems.fifth.srd.source import records
from rules.systems.fifth.statblocks.icons import icon_for
from rules.systems.fifth.statblocks.sheets import Understood, understand
from rules.systems.fifth.statblocks.wording import squashed


class Listing(NamedTuple):
    """What a list of monsters shows and is searched by."""

    name: str
    type: str
    challenge: str
    portrait: str


@cache
def monster_listings() -> tuple[Listing, ...]:
    """By name. It reads none of their actions, so is quick."""
    return tuple(
        Listing(name, each["creature_type"], each["cr"], icon_for(name, each["creature_type"]))
        for name, each in sorted(records("creatures").items())
    )


def monster_sheet(name: str) -> Sheet | None:
    """In any letter case, and with either apostrophe. None if the SRD has no such monster."""
    found = _names().get(squashed(name))
    return understood(found).sheet if found else None


@cache
def _names() -> dict[str, str]:
    return {squashed(name): name for name in records("creatures")}


@cache
def understood(name: str) -> Understood:
    """`name` is written as the SRD has it."""
    return understand(monster_block(name))
