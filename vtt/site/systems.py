"""The game systems that this server has, and what it says of one that it lacks."""

import logging
from functools import cache

from rules.host import ReadingError, System, declared_systems, system_named
from vtt.site.errors import ApiError

logger = logging.getLogger(__name__)


@cache
def _loaded(name: str) -> System | None:
    try:
        return system_named(name)
    except ReadingError as error:
        logger.error("%s: %r", error.problem, error.__cause__)
        return None


def find_system(name: str) -> System | None:
    """None if it is not installed, or is broken. Why it is broken is logged once."""
    return _loaded(name) if name in declared_systems() else None


def working_systems() -> list[System]:
    """The default comes first."""
    return [system for name in declared_systems() if (system := find_system(name))]


def why_missing(name: str) -> str:
    """The end of a sentence about a system that `find_system` does not find."""
    if name in declared_systems():
        return f"the system “{name}”, which fails to load on this server (its log says why)"
    return f"the system “{name[:80]}”, which is not installed on this server"


def require_system(name: str) -> None:
    """For a campaign that cannot be opened without it."""
    if find_system(name) is None:
        message = (
            f"This campaign plays {why_missing(name)}. Nothing in it is lost: "
            "it opens again once the system is back, and its GM can still export it."
        )
        raise ApiError(409, "system_missing", message)
