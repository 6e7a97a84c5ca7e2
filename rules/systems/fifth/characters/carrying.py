"""Changes to what a build carries. Each gives a new build."""

from msgspec.structs import replace

from rules.building.asking import folded
from rules.systems.fifth.characters.build import MOST_OF_A_THING, Build, Gear
from rules.systems.fifth.characters.catalogue import Thing, find_thing, slot_of


def carried(build: Build, name: str) -> Gear | None:
    """The first piece of gear that the name means."""

    def key(name: str) -> str:
        return folded(thing.name if (thing := find_thing(name)) else name)

    return next((gear for gear in build.gear if key(gear.name) == key(name)), None)


def with_count(build: Build, gear: Gear, count: int) -> Build:
    """With none, the gear is gone."""
    changed = replace(gear, count=min(count, MOST_OF_A_THING))
    kept = (changed if one is gear else one for one in build.gear if count or one is not gear)
    return replace(build, gear=tuple(kept))


def with_loot(build: Build, thing: Thing, count: int) -> Build:
    """What is new is not yet equipped."""
    if gear := carried(build, thing.name):
        return with_count(build, gear, gear.count + count)
    new = Gear(name=thing.name, count=min(count, MOST_OF_A_THING), equipped=False)
    return replace(build, gear=(*build.gear, new))


def with_equipped(build: Build, gear: Gear, equipped: bool) -> Build:
    """Armour or a Shield takes the place of any other."""
    slot = slot_of(gear) if equipped else None

    def changed(one: Gear) -> Gear:
        if one is gear:
            return replace(one, equipped=equipped)
        return replace(one, equipped=False) if slot and slot_of(one) == slot else one

    return replace(build, gear=tuple(map(changed, build.gear)))
