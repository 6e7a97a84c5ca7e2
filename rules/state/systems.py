"""Finds a game system by its name. A system is imported only when it is first asked for."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, NamedTuple

from rules.reading import ReadingError, no_such

ENTRY_POINTS = "sightline.systems"


class Blurb(NamedTuple):
    """What a list of games says of a system. The fields are as on `System`, but for `presets`."""

    name: str
    title: str
    about: str
    presets: Mapping[str, str]
    """A line about each, by name, with the default first."""
    suggested: Mapping[str, Any]


_built_in: dict[str, EntryPoint] = {}
_blurbs: dict[str, Blurb] = {}


def register(sources: Mapping[str, str], *blurbs: Blurb) -> None:
    """Adds the built-in systems, each as "module:attribute". The first is the default."""
    _blurbs.update({blurb.name: blurb for blurb in blurbs})
    _built_in.update({name: EntryPoint(name, at, ENTRY_POINTS) for name, at in sources.items()})


def default_system() -> str:
    return next(iter(_built_in))


@cache
def _sources() -> dict[str, EntryPoint]:
    found = sorted(entry_points(group=ENTRY_POINTS), key=lambda each: each.name)
    return _built_in | {each.name: each for each in found if each.name not in _built_in}


def declared_systems() -> tuple[str, ...]:
    """The built-in systems, and then those of other packages. It imports none of them."""
    return tuple(_sources())


def system_names() -> tuple[str, ...]:
    """Those of them that load."""
    names = []
    for name in _sources():
        with suppress(ReadingError):
            load_system(name)
            names.append(name)
    return tuple(names)


def blurb_of(name: str) -> Blurb:
    """A system that was registered without one is loaded for it, and may raise `ReadingError`."""
    if name in _blurbs:
        return _blurbs[name]
    system = load_system(name)
    names = (system.options().preset, *system.presets)
    presets = {one: system.preset_words.get(one, "") for one in names}
    return Blurb(name, system.title, system.about, presets, system.suggested)


@cache
def load_system(name: str) -> Any:
    """The `System` of that name, or a `ReadingError` if it is not installed or is broken."""
    if name in _built_in:
        return _built_in[name].load()
    source = _sources().get(name)
    if source is None:
        installed = ", ".join(system_names())
        raise ReadingError(
            f"{no_such('system', name, _sources())}; installed: {installed}", "system"
        )
    try:
        system = source.load()
        _check(system, name)
    except Exception as error:  # Another package's code can fail in any way.
        raise ReadingError(f'the system "{name}" fails to load', "system") from error
    return system


def _check(system: Any, name: str) -> None:
    if not hasattr(system, "commands"):
        raise TypeError("The entry point must name an instance of a System.")
    for needed in ("name", "title", "about"):
        if not isinstance(getattr(system, needed, None), str):
            raise TypeError(f"The system needs a `{needed}`.")
    if system.name != name:
        raise ValueError(f'The system calls itself "{system.name}", and its entry point "{name}".')
    if (preset := system.options().preset) not in system.presets:
        raise ValueError(f'The default preset, "{preset}", is not among the system\'s presets.')
