"""This system's answers to the guided form."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from rules.building.asking import folded, named
from rules.engine.builder import Builder, BuildOption, BuildPlan, ReadyCharacter
from rules.engine.sheets import read_sheet
from rules.reading.fields import ReadingError, convert
from rules.state.storing import plain
from rules.systems.sightline.heroes.build import MOST_RANK, Build, Rank
from rules.systems.sightline.heroes.catalogue import Calling, callings, findable
from rules.systems.sightline.heroes.choosing import Hero
from rules.systems.sightline.heroes.editing import completed, rebuilt
from rules.systems.sightline.heroes.ready import build_of, ready_build, settled
from rules.systems.sightline.heroes.supplies import recount, stock_of
from rules.systems.sightline.sheet import Sheet

_FIRST_GOLD = 10


def _belongings(hero: Hero) -> dict[str, Any]:
    return {"gear": [], "money": {"gold": _FIRST_GOLD + sum(one.gold for one in hero.gifts)}}


def _ready(calling: Calling, rank: int) -> ReadyCharacter:
    ready, build = calling.ready, ready_build(calling.name, rank)
    sheet = {"name": ready.name, "portrait": ready.portrait, "build": plain(build)}
    summary = f"{calling.name}, rank {rank} · {ready.background}"
    return ReadyCharacter(ready.about, summary, sheet, _belongings(Hero(build)))


class HeroBuilder(Builder):
    own_commands = ("choose", "advance")

    def worked_out(self, sheet: dict[str, Any], stored: Any) -> dict[str, Any]:
        return completed(sheet, stored) if sheet.get("build") else sheet

    def plan(self, sheet: dict[str, Any], fill: Collection[str]) -> BuildPlan:
        given = sheet.get("build") or {"calling": next(iter(callings()))}
        build, hero = settled(convert(given, Build, "sheet.build"), fill)
        data = sheet | {"name": sheet.get("name") or "New hero", "build": plain(build)}
        return BuildPlan(
            sheet=plain(read_sheet(Sheet, data, "sheet")),
            questions=tuple(hero.questions),
            dropped=hero.dropped(),
            belongings=_belongings(hero),
        )

    def search(self, kind: str, words: str, filters: Mapping[str, str]) -> Sequence[BuildOption]:
        if kind != "gear":
            raise ReadingError("must be gear", "kind")
        found = (one for one in findable().values() if folded(words) in folded(one.name))
        return [BuildOption(one.name, one.text) for one in found]

    def ready(self, level: int) -> Sequence[ReadyCharacter]:
        rank = convert(level, Rank, "level")
        return [_ready(calling, rank) for calling in callings().values()]

    def at_milestone(self, sheet: Sheet, level: int) -> Sheet | None:
        try:
            build, rank = build_of(sheet), min(level, MOST_RANK)
            if build and rank > max(build.rank, build.earned):
                return rebuilt(sheet, replace(build, earned=rank))
        except ReadingError:
            pass  # A sheet that no build can make must not stop its creature's move.
        return None

    def stow(self, sheet: Sheet, name: str, count: int) -> Sheet | None:
        """A second of a treasure is left as ordinary gear, to be handed on."""
        found = named(name, findable()) or named(name.removesuffix("s"), findable())
        if not (found and count and (build := build_of(sheet))):
            return None
        gift = findable()[found]
        if not gift.supply and (found in build.finds or count > 1):
            return None
        finds = tuple(dict.fromkeys((*build.finds, found)))
        data = plain(rebuilt(sheet, replace(build, finds=finds)))
        had = stock_of(plain(sheet))
        places = [place for place in stock_of(data) if place[1] == found.lower()]
        recount(data, {place: had.get(place, 0) + count for place in places})
        return convert(data, Sheet)
