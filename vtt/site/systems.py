"""The game systems that this server has, and what it says of one that it lacks."""

import logging
from functools import cache

from rules.host import Blurb, ReadingError, System, blurb_of, declared_systems, system_named
from vtt.site.errors import ApiError

logger = logging.getLogger(__name__)


@cache
def _blurb(name: str) -> Blurb | None:
    try:
        return blurb_of(name)
    except ReadingError as error:
        logger.error("%s: %r", error.problem, error.__cause__)
        return None


def find_blurb(name: str) -> Blurb | None:
    """None if the system is not installed, or is broken. Why it is broken is logged once."""
    return _blurb(name) if name in declared_systems() else None


def working_blurbs() -> list[Blurb]:
    """The default comes first."""
    return [blurb for name in declared_systems() if (blurb := find_blurb(name))]


def find_system(name: str) -> System | None:
    """As `find_blurb`, but it loads the system."""
    return system_named(name) if find_blurb(name) else None


def working_systems() -> list[System]:
    """It loads them all."""
    return [system_named(blurb.name) for blurb in working_blurbs()]


def why_missing(name: str) -> str:
    """The end of a sentence about a system that `find_system` does not find."""
    if name in declared_systems():
        return f"the system “{name}”, which fails to load on this server (its log says why)"
    return f"the system “{name[:80]}”, which is not installed on this server"


def require_system(name: str) -> None:
    """For a campaign that cannot be opened without it."""
    if find_blurb(name) is None:
        message = (
            f"This campaign plays {why_missing(name)}. Nothing in it is lost: "
            "it opens again once the system is back, and its GM can still export it."
        )
        raise ApiError(409, "system_missing", message)
