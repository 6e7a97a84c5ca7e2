"""This system's answers to the guided form."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, get_args

from msgspec.structs import replace

from rules.building.asking import EVERYTHING, folded
from rules.engine.builder import Builder, BuildOption, BuildPlan, BuildQuestion, ReadyCharacter
from rules.engine.sheets import read_sheet
from rules.reading.fields import ReadingError, convert
from rules.state.storing import plain
from rules.systems.fifth.characters.build import Build, ClassName, Gear
from rules.systems.fifth.characters.carrying import with_loot
from rules.systems.fifth.characters.catalogue import (
    Kit,
    all_things,
    find_thing,
    option_of,
    starting_kit,
)
from rules.systems.fifth.characters.choosing import choose
from rules.systems.fifth.characters.editing import build_of, completed, rebuilt
from rules.systems.fifth.characters.items import is_judged
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.ready import READY
from rules.systems.fifth.characters.spell_choices import spell_option
from rules.systems.fifth.characters.tables import EXPERIENCE, TABLES
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.model.terms import SKILLS
from rules.systems.fifth.spells import spell_named
from rules.systems.fifth.srd.source import records

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)


def settled(build: Build, fill: Collection[str]) -> tuple[Build, Making]:
    """The build with the choices that stand, and with defaults for those that `fill` names."""
    if ("abilities" in fill) or (EVERYTHING in fill and not build.abilities):
        scores = dict(zip(TABLES[build.class_name].best.split(), STANDARD_ARRAY, strict=True))
        build = convert(plain(build) | {"abilities": scores}, Build)
    if "gear" in fill or (EVERYTHING in fill and not build.gear):
        build = replace(build, gear=_kit(choose(build, fill)).gear)
    making = choose(build, fill)
    experience = max(build.experience, EXPERIENCE[build.level - 1])
    return replace(build, experience=experience, **making.settled()), making


def _kit(making: Making) -> Kit:
    return starting_kit(making.class_name, making.picked("background"), making.best[0] == "dex")


def _belongings(making: Making) -> dict[str, Any]:
    kit = _kit(making)
    gear = [{"name": name, "count": count} for name, count in kit.others.items()]
    return {"gear": gear, "money": {"gold": kit.gold}}


def _class_question(build: Build) -> BuildQuestion:
    options = tuple(
        BuildOption(name, f"{each['primary_ability']} · {each['hit_die']}", each["description"])
        for name, each in records("classes").items()
    )
    chosen = (build.class_name,)
    return BuildQuestion("class", "Class", "class", 1, 1, options, chosen, chosen, False, False)


@cache
def _ready(class_name: ClassName, level: int) -> ReadyCharacter:
    ready = READY[class_name]
    given: dict[str, Any] = {"class": class_name, "level": level, "choices": ready.choices}
    given |= {"species": ready.species, "background": ready.background}
    build, making = settled(convert(given, Build), [EVERYTHING])
    build = replace(build, gear=(*build.gear, Gear(name="Potion of Healing")))
    sheet = {"name": ready.name, "portrait": ready.portrait, "build": plain(build)}
    summary = f"{ready.species} {class_name} {level}"
    return ReadyCharacter(ready.about, summary, sheet, _belongings(making))


class FifthBuilder(Builder):
    own_commands = ("equip", "drop_gear", "choose", "level_up", "use")
    tables = {"experience": EXPERIENCE, "skills": SKILLS}

    def worked_out(self, sheet: dict[str, Any], stored: Any) -> dict[str, Any]:
        return completed(sheet, stored) if sheet.get("build") else sheet

    def plan(self, sheet: dict[str, Any], fill: Collection[str]) -> BuildPlan:
        given = convert(sheet.get("build") or {"class": "Fighter"}, Build, "sheet.build")
        build, making = settled(given, fill)
        data = sheet | {"name": sheet.get("name") or "New character", "build": plain(build)}
        return BuildPlan(
            sheet=plain(read_sheet(Sheet, data, "sheet")),
            questions=(_class_question(build), *making.questions),
            dropped=making.dropped(),
            belongings=_belongings(making),
        )

    def search(self, kind: str, words: str, filters: Mapping[str, str]) -> Sequence[BuildOption]:
        if kind not in ("spells", "gear"):
            raise ReadingError("must be spells or gear", "kind")
        options = _spells(filters) if kind == "spells" else _gear()
        wanted = folded(words).replace("armour", "armor")
        found = [
            one
            for one in options
            if all(word in folded(f"{one.name} {one.group} {one.hint}") for word in wanted.split())
        ]
        if kind == "gear" and (thing := find_thing(words)) and thing.bonus:
            found = [option_of(thing)]
        return sorted(
            found, key=lambda one: (folded(one.name) != wanted, wanted not in folded(one.name))
        )

    def ready(self, level: int) -> Sequence[ReadyCharacter]:
        return [_ready(name, level) for name in get_args(ClassName)]

    def stow(self, sheet: Sheet, name: str, count: int) -> Sheet | None:
        build, thing = build_of(sheet), find_thing(name)
        return rebuilt(sheet, with_loot(build, thing, count)) if build and thing and count else None


def _gear() -> list[BuildOption]:
    return [
        replace(option_of(one), judged="full" if is_judged(one) else "not") for one in all_things()
    ]


def _spells(filters: Mapping[str, str]) -> list[BuildOption]:
    return [
        replace(spell_option(name), text=feature.text, judged=feature.judged)
        for name, spell in records("spells").items()
        if filters.get("class", "") in ("", *spell["classes"])
        and filters.get("level", "") in ("", str(spell["level"]))
        and (feature := spell_named(name))
    ]
