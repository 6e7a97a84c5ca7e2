"""Reads a sheet that has a build: it is worked out afresh, and edits by hand become overrides."""

from typing import Any

from msgspec.structs import replace

from rules.building.overrides import edited, edited_entries, with_edits
from rules.reading.fields import convert
from rules.state.storing import plain
from rules.systems.sightline.heroes.build import Build
from rules.systems.sightline.heroes.supplies import recount, stock_of
from rules.systems.sightline.heroes.working_out import BY_KEY, LISTS, work_out
from rules.systems.sightline.sheet import Sheet


def completed(data: dict[str, Any], stored: Sheet | None) -> dict[str, Any]:
    """A figure is an edit if it is neither what `stored` has nor what the build gives."""
    build, given = convert(data["build"], Build, "build"), convert(data, Sheet)
    worked = _as_spent(build, given)
    if stored is not None and stored.build:
        changed = _with_edits(build, data, stored, worked)
        worked = worked if changed == build else _as_spent(changed, given)
    return data | worked


def _as_spent(build: Build, sheet: Sheet) -> dict[str, Any]:
    """What the build gives, with as many supplies as the sheet has left."""
    worked = work_out(build)
    recount(worked, stock_of(plain(sheet)))
    return worked


def _with_edits(build: Build, data: dict[str, Any], stored: Sheet, worked: dict[str, Any]) -> Build:
    sheet, fresh = convert(data, Sheet), convert(data | worked, Sheet)
    was, now = plain(stored), plain(fresh)
    edits = edited(worked.keys() & data.keys() - {"build", "workings"}, plain(sheet), was, now)
    for key in LISTS:
        if edits.pop(key, None) is not None:
            own, without = edited_entries(
                getattr(build, key),
                build.without,
                given=getattr(sheet, key),
                was=getattr(stored, key),
                now=getattr(fresh, key),
            )
            build = replace(build, without=without, **{key: own})
    return replace(build, overrides=with_edits(build.overrides, edits, was, now, by_key=BY_KEY))


def rebuilt(sheet: Sheet, build: Build) -> Sheet:
    """The sheet with another build. Raises `ReadingError` if that is not legal."""
    return convert(plain(sheet) | _as_spent(build, sheet), Sheet)


def restocked(sheet: Sheet, build: Build) -> Sheet:
    """As `rebuilt`, with its pack full again. What it found is not replaced."""
    worked = _as_spent(build, sheet)
    full = stock_of(work_out(replace(build, finds=())))
    recount(
        worked, {place: max(full.get(place, 0), left) for place, left in stock_of(worked).items()}
    )
    return convert(plain(sheet) | worked, Sheet)
