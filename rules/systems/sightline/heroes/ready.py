"""The ready hero of each calling, which is also the starter bestiary's hero of that name."""

from collections.abc import Collection
from functools import cache

from msgspec.structs import replace

from rules.building.asking import EVERYTHING
from rules.reading.fields import convert
from rules.state.storing import plain
from rules.systems.sightline.heroes.build import Build
from rules.systems.sightline.heroes.catalogue import callings
from rules.systems.sightline.heroes.choosing import Hero
from rules.systems.sightline.heroes.editing import completed, rebuilt
from rules.systems.sightline.sheet import Sheet


def settled(build: Build, fill: Collection[str]) -> tuple[Build, Hero]:
    """The build with the choices that stand, and with defaults for those that `fill` names."""
    hero = Hero(build, fill)
    return replace(build, **hero.settled()), hero


@cache
def ready_build(calling: str, rank: int = 1) -> Build:
    return settled(Build(calling=calling, rank=rank), [EVERYTHING])[0]


def build_of(sheet: Sheet) -> Build | None:
    """A bestiary's hero has none stored. It is known by its name or by its powers' names.

    Whatever has been changed on it then counts as set by hand.
    """
    if sheet.build:
        return convert(sheet.build, Build, "build")
    for calling in callings().values():
        usual = rebuilt(sheet, ready_build(calling.name))
        powers = [{power.name for power in one.powers} for one in (sheet, usual)]
        if sheet.name == calling.ready.name or powers[0] == powers[1]:
            return convert(completed(plain(sheet) | {"build": usual.build}, usual)["build"], Build)
    return None
