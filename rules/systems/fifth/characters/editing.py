"""Reads a sheet that has a build: it is worked out afresh, and edits by hand become overrides."""

from typing import Any

from msgspec.structs import replace

from rules.building.overrides import edited, edited_entries, with_edits
from rules.reading.fields import convert
from rules.state.storing import plain
from rules.systems.fifth.characters.build import Build
from rules.systems.fifth.characters.working_out import BY_KEY, work_out
from rules.systems.fifth.model.sheet import Sheet

_HABITS = {
    **dict.fromkeys(("Sneak Attack", "Relentless Endurance", "Slow Fall"), "always"),
    **dict.fromkeys(("Uncanny Metabolism", "Divine Strike", "Primal Strike"), "always"),
    **dict.fromkeys(("Cutting Words: Damage", "Heroic Inspiration: Attack"), "never"),
}
"""Where nobody would say no, and where asking would stop play at almost every blow."""


def completed(data: dict[str, Any], stored: Sheet | None) -> dict[str, Any]:
    """A figure is an edit if it is neither what `stored` has nor what the build gives."""
    build = convert(data["build"], Build, "build")
    worked = work_out(build)
    if stored is not None and stored.build:
        edited = _with_edits(build, data, stored, worked)
        worked = worked if edited == build else work_out(edited)
    names = {feature["name"] for feature in worked["features"]}
    habits = {name: habit for name, habit in _HABITS.items() if name in names}
    own = convert(data.get("habits", {}), dict[str, Any], "habits")
    return data | worked | {"habits": habits | own}


def _with_edits(build: Build, data: dict[str, Any], stored: Sheet, worked: dict[str, Any]) -> Build:
    sheet, fresh = convert(data, Sheet), convert(data | worked, Sheet)
    was, now = plain(stored), plain(fresh)
    edits = edited(worked.keys() & data.keys() - {"build", "workings"}, plain(sheet), was, now)
    if edits.pop("features", None) is not None:
        own, without = edited_entries(
            build.own, build.without, given=sheet.features, was=stored.features, now=fresh.features
        )
        build = replace(build, own=own, without=without)
    if "level" in edits:
        build = convert(plain(build) | {"level": edits.pop("level")}, Build, "build")
    return replace(build, overrides=with_edits(build.overrides, edits, was, now, by_key=BY_KEY))


def rebuilt(sheet: Sheet, build: Build) -> Sheet:
    """The sheet with another build. Raises `ReadingError` if that is not legal."""
    return convert(completed(plain(sheet) | {"build": plain(build)}, None), Sheet)


def build_of(sheet: Sheet) -> Build | None:
    return convert(sheet.build, Build, "build") if sheet.build else None
