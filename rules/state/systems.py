"""Finds a game system by its name. A system is imported only when it is first asked for."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from rules.reading import ReadingError, no_such

ENTRY_POINTS = "sightline.systems"

_built_in: dict[str, EntryPoint] = {}


def register(sources: Mapping[str, str]) -> None:
    """Adds the built-in systems, each as "module:attribute". The first is the default."""
    _built_in.update({name: EntryPoint(name, at, ENTRY_POINTS) for name, at in sources.items()})


def default_system() -> str:
    return next(iter(_built_in))


@cache
def _sources() -> dict[str, EntryPoint]:
    found = sorted(entry_points(group=ENTRY_POINTS), key=lambda each: each.name)
    return _built_in | {each.name: each for each in found if each.name not in _built_in}


def system_names() -> tuple[str, ...]:
    """The built-in systems, and then those of other packages."""
    return tuple(_sources())


@cache
def load_system(name: str) -> Any:
    """The `System` of that name, or a `ReadingError` if none is installed."""
    source = _built_in.get(name) or _sources().get(name)
    if source is None:
        installed = ", ".join(system_names())
        raise ReadingError(
            f"{no_such('system', name, _sources())}; installed: {installed}", "system"
        )
    system = source.load()
    if system.name != name:
        raise ReadingError(f'{source.value} calls itself "{system.name}", not "{name}"', "system")
    return system
