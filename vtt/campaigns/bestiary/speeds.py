"""Speeds as a stat block prints them: `25 ft., climb 25 ft., fly 40 ft. (hover)`."""

import re
from contextlib import suppress

from vtt.campaigns.bestiary import cells

_MODE = r"(?:walk|land|fly|swim|climb|burrow|hover)"
_SPEED = re.compile(
    rf"""[ ,;/.]*(?:and[ ])?
    (?:(?P<before>{_MODE})(?:m?ing)?(?:[ ]speed)?:?[ ]?)?
    (?:(?P<feet>\d+(?:[ ]?(?:ft\.?|feet|['’′]|met(?:re|er)s?|m\b))?)
       (?(before)|(?:[ ](?P<after>{_MODE})(?:m?ing)?\b(?!:?[ ]?\d))?))?
    [ ,;/.]*""",
    re.VERBOSE,
)
_FIELDS = {"walk": "speed", "land": "speed", "fly": "fly_speed", "swim": "swim_speed"}
_USUAL_FEET = 30


def read_speeds(text: str, notes: set[str]) -> dict[str, int]:
    """The sheet's fields that `text` gives. What is left out or assumed is added to `notes`."""
    with suppress(ValueError):
        return {"speed": cells.whole_number(text)}
    listed = _listed(re.sub(r"\([^()]*\)", "", cells.plain(text)))
    speeds: dict[str, int] = {}
    for mode, feet in listed.items():
        if mode in ("climb", "burrow"):
            notes.add("Climbing and burrowing speeds were left out, since the rules have none")
        elif mode in _FIELDS:
            if feet is None:
                notes.add("A speed with no distance was taken to be the walking speed")
            speeds[_FIELDS[mode]] = speeds.get("speed", _USUAL_FEET) if feet is None else feet
    if "speed" not in speeds and any(listed.get(mode) for mode in ("fly", "swim")):
        notes.add("With only a flying or swimming speed, the walking speed was taken to be 0")
        speeds["speed"] = 0
    return speeds


def _listed(text: str) -> dict[str, int | None]:
    """Feet by the way of moving, or None where it has no distance."""
    listed: dict[str, int | None] = {}
    position = 0
    while position < len(text) or not listed:
        found = _SPEED.match(text, position)
        mode = found and (found["before"] or found["after"] or (found["feet"] and "walk"))
        if not found or not mode or mode in listed:
            raise ValueError("is not a speed such as “30 ft., fly 60 ft.”")
        listed[mode] = cells.whole_number(found["feet"]) if found["feet"] else None
        position = found.end()
    return listed
