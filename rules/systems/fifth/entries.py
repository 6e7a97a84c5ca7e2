"""A scenario's creature as a sheet: a monster's, a class's, or one of plain figures."""

from typing import Any, Literal

from msgspec.structs import replace

from rules.reading import ReadingError, convert, no_such
from rules.state.sheet import Bonus, Feet, Name
from rules.state.storing import plain
from rules.systems.fifth.characters.entry import sheet_from_entry
from rules.systems.fifth.model.faults import formula_faults
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.outcomes import Damage
from rules.systems.fifth.model.terms import Ability, DamageType, Formula, Names, Record
from rules.systems.fifth.model.using import Aim, Attack
from rules.systems.fifth.monsters import monster_listings, monster_sheet
from rules.systems.fifth.spells import spell_named, spell_names

_USUAL_RANGE = (30, 120)


class Weapon(Record, frozen=True, kw_only=True):
    """A short way to write a feature that is a plain attack."""

    name: Name
    kind: Literal["melee", "ranged", "either"] = "melee"
    bonus: Bonus = 0
    damage: Formula | int = "1"
    type: DamageType = ""
    reach: Feet = 5
    range: tuple[Feet, Feet] = _USUAL_RANGE
    ability: Ability | None = None
    properties: Names = ()
    mastery: str = ""

    def feature(self) -> Feature:
        near, far = (self.reach, 0) if self.kind == "melee" else self.range
        attack = Attack(kind=self.kind, bonus=self.bonus, reach=self.reach, ability=self.ability)
        return Feature(
            name=self.name,
            kind="weapon",
            cost="attack",
            aim=Aim(range=near, long_range=far),
            attack=replace(attack, properties=self.properties, mastery=self.mastery.lower()),
            outcomes=(Damage(dice=str(self.damage), type=self.type.lower()),),
        )


def expanded(entry: dict[str, Any]) -> dict[str, Any]:
    """With a sheet's own fields in place of `monster`, `class`, `weapons` and `spells`."""
    entry = dict(entry)
    if "monster" in entry and "class" in entry:
        raise ReadingError("a creature has a monster or a class, and not both", "class")
    if "class" in entry:
        entry = sheet_from_entry(entry) | entry
    elif "monster" in entry:
        entry = _monster(convert(entry.pop("monster"), Name, "monster")) | entry
    weapons = convert(entry.pop("weapons", []), list[Weapon], "weapons")
    for index, weapon in enumerate(weapons):
        for problem in formula_faults(str(weapon.damage)):
            raise ReadingError(problem, f"weapons[{index}].damage")
    names = convert(entry.pop("spells", []), list[Name], "spells")
    added = [one.feature() for one in weapons] + [_spell(*each) for each in enumerate(names)]
    if added:
        entry["features"] = plain(added) + convert(entry.get("features", []), list[Any], "features")
    if "max_health" in entry:
        entry.setdefault("health", entry["max_health"])
    return entry


def _monster(name: str) -> dict[str, Any]:
    if (sheet := monster_sheet(name)) is None:
        raise ReadingError(
            no_such("monster", name, (one.name for one in monster_listings())), "monster"
        )
    fields: dict[str, Any] = plain(sheet)
    return fields


def _spell(index: int, name: str) -> Feature:
    if (spell := spell_named(name)) is None:
        raise ReadingError(no_such("spell", name, spell_names()), f"spells[{index}]")
    return spell
