"""The callings, backgrounds, gear and talents, read from the files beside this one."""

from functools import cache
from importlib.resources import files
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from rules.state.sheet import Size

Art = Literal["might", "aim", "will"]
Slot = Literal["weapon", "sidearm", "armour", "pack"]


class Arm(Struct, frozen=True, forbid_unknown_fields=True):
    """A weapon, before its wielder's figures are added. Might serves in melee, and Aim at range."""

    name: str
    dice: str
    reach: int = 5
    range: tuple[int, int] | None = None
    thrown: bool = False


class Gift(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Whatever a hero can choose or find. Its text and lists may hold `$names`: see `scaling`."""

    name: str
    text: str
    rank: int = 1
    """The least at which it can be taken."""
    adds: dict[str, int] = {}
    """To numbers of the sheet, or to checks, by name."""
    each_rank: dict[str, int] = {}
    """Likewise, for each rank after the first."""
    size: Size | None = None
    traits: tuple[str, ...] = ()
    arm: Arm | None = None
    weapons: tuple[dict[str, Any], ...] = ()
    powers: tuple[dict[str, Any], ...] = ()
    knacks: tuple[dict[str, Any], ...] = ()
    """An entry of these three lists that has no name takes the gift's."""
    supply: int = 0
    """For what is used up, how many a pack holds."""
    gold: int = 0


class Ready(Struct, frozen=True, forbid_unknown_fields=True):
    """A calling's ready hero. Its gear is the first of each of the calling's lists."""

    name: str
    portrait: str
    about: str
    background: str
    talents: tuple[str, ...]


class Calling(Gift, frozen=True, kw_only=True):
    hint: str
    arts: dict[Art, int]
    gear: dict[Slot, tuple[str, ...]]
    ready: Ready
    talents: tuple[Gift, ...]


AnyGift = TypeVar("AnyGift", bound=Gift)
_CALLINGS = ("shieldbearer", "reaver", "warden", "voidcaller", "mender", "skulker")


def _read(name: str) -> Any:
    return msgspec.json.decode(files(__package__).joinpath(f"data/{name}.json").read_bytes())


def _by_name(records: list[Any], kind: type[AnyGift]) -> dict[str, AnyGift]:
    return {record["name"]: msgspec.convert(record, kind) for record in records}


@cache
def callings() -> dict[str, Calling]:
    return _by_name([_read(name) for name in _CALLINGS], Calling)


@cache
def gifts(kind: Literal["backgrounds", "gear", "talents", "treasures"]) -> dict[str, Gift]:
    """The `talents` are those that every calling may take."""
    return _by_name(_read(kind), Gift)


@cache
def findable() -> dict[str, Gift]:
    """The loot that the rules know."""
    return {name: one for name, one in gifts("gear").items() if one.supply} | gifts("treasures")
