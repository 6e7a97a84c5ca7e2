"""Reads a sheet that has a build: it is worked out afresh, and edits by hand become overrides."""

from typing import Any

from msgspec.structs import replace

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
    sheet = convert(data, Sheet)
    given, was, now = plain(sheet), plain(stored), plain(convert(data | worked, Sheet))
    overrides = dict(build.overrides)
    for key in sorted(worked.keys() & data.keys() - {"build", "workings"}):
        value = given[key]
        if value in (was[key], now[key]):
            continue
        if key == "features":
            build = _with_features(build, sheet, stored, convert(data | worked, Sheet))
        elif key == "level":
            build = convert(plain(build) | {"level": value}, Build, "build")
        elif key in BY_KEY and isinstance(value, dict):
            others = was[key] or {}, now[key] or {}
            changed = {
                part: one
                for part, one in value.items()
                if all(one != other.get(part) for other in others)
            }
            overrides[key] = (overrides.get(key) or {}) | changed
        else:
            overrides[key] = value
    return replace(build, overrides={key: one for key, one in overrides.items() if one != {}})


def _with_features(build: Build, sheet: Sheet, stored: Sheet, worked: Sheet) -> Build:
    names = {one.name for one in sheet.features}
    had = {one.name for one in stored.features}
    gone = [one.name for one in worked.features if one.name in had - names]
    new = [one for one in sheet.features if one not in (*stored.features, *worked.features)]
    replaced = {*gone, *(one.name for one in new)}
    own = {one.name for one in build.own}
    return replace(
        build,
        own=(*(one for one in build.own if one.name not in replaced), *new),
        without=(
            *(name for name in build.without if name not in names),
            *(name for name in gone if name not in own),
        ),
    )


def rebuilt(sheet: Sheet, build: Build) -> Sheet:
    """The sheet with another build. Raises `ReadingError` if that is not legal."""
    return convert(completed(plain(sheet) | {"build": plain(build)}, None), Sheet)


def build_of(sheet: Sheet) -> Build | None:
    return convert(sheet.build, Build, "build") if sheet.build else None
