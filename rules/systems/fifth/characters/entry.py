"""A scenario's creature that has a `class`."""

from typing import Any

from rules.reading.fields import ReadingError
from rules.systems.fifth.characters.build import Build
from rules.systems.fifth.characters.editing import completed

_KEYS = ("class", *(name for name in Build.__struct_fields__ if name != "class_name"))


def sheet_from_entry(entry: dict[str, Any]) -> dict[str, Any]:
    """Takes the keys of a build out of the entry, and gives the sheet's data.

    Gear may be just names, and so may one choice. Any figure that the entry has is an override.
    """
    build = {key: entry.pop(key) for key in _KEYS if key in entry}
    if isinstance(build["class"], str):
        build["class"] = build["class"].strip().capitalize()
    if isinstance(gear := build.get("gear"), list):
        build["gear"] = [{"name": one} if isinstance(one, str) else one for one in gear]
    if isinstance(choices := build.get("choices"), dict):
        build["choices"] = {
            id: [one] if isinstance(one, str) else one for id, one in choices.items()
        }
    try:
        worked = completed({"build": build}, None)
        if figures := {key: entry.pop(key) for key in worked.keys() & entry.keys() - {"habits"}}:
            own = [*build.get("own", ()), *figures.pop("features", ())]
            overrides = build.get("overrides", {}) | figures
            worked = completed({"build": build | {"overrides": overrides, "own": own}}, None)
    except ReadingError as error:
        raise ReadingError(error.problem, error.place.removeprefix("build").lstrip(".")) from None
    return worked
