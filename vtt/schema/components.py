"""The JSON Schema of the API's types, true for every game system that is installed."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from rules.host import default_system
from vtt.site.systems import working_systems
from vtt.table.commands import commands_of
from vtt.table.protocol.frames import ClientFrame, ServerFrame

Json = dict[str, Any]

_OPEN = {
    "BaseSheet": "What every sheet has. `GET system/` describes the system's own fields.",
    "BaseOptions": "The options of every system. `GET system/` describes the system's own.",
}


def describe(
    types: Sequence[Any], home: str, renamed: Mapping[str, str]
) -> tuple[list[Json], dict[str, Json]]:
    """The schema of each type, and by name all that they refer to under the pointer `home`.

    The frames, `Command`, and each system's sheet and options are always among the latter.
    `renamed` has the names of those that are not to be called after their classes.
    """
    systems = working_systems()
    commands = [*dict.fromkeys(kind for one in systems for kind in commands_of(one).values())]
    own = [kind for one in systems for kind in (one.sheet, one.options)]
    everything = [*types, ClientFrame, ServerFrame, *commands, *own]
    made = msgspec.json.schema_components(everything, ref_template=home + "{name}")
    schemas, components = _with_short_names(made, home, renamed)

    client, server, *rest = schemas[len(types) :]
    each = rest[: len(commands)]
    components |= {"ClientFrame": client, "ServerFrame": server, "Command": {"anyOf": each}}
    # These carry a command unread, for the dispatcher to judge.
    for carrier in ("Order", "CommandFrame"):
        components[carrier]["properties"]["command"] = {"$ref": f"{home}Command"}
    for name, about in _OPEN.items():
        components[name] |= {"description": about, "additionalProperties": True}
    return schemas[: len(types)], components


def component_name(kind: type, components: dict[str, Json]) -> str:
    long = _short(f"{kind.__module__}.{kind.__qualname__}")
    return long if long in components else kind.__name__


def _with_short_names(
    made: Any, home: str, renamed: Mapping[str, str]
) -> tuple[list[Json], dict[str, Json]]:
    """msgspec calls namesakes by their modules, so a new system would rename what is published."""

    def called(name: str) -> str:
        return renamed.get(short := _short(name), short)

    text, reference = msgspec.json.encode(made).decode(), rf'(?<="{re.escape(home)})[^"]+'
    schemas, named = json.loads(re.sub(reference, lambda match: called(match[0]), text))
    components = {called(name): schema for name, schema in named.items()}
    if len(components) < len(named):
        alike = [name for name in named if components[called(name)] is not named[name]]
        raise TypeError(f"Each of these has a namesake in its system, or in the engine: {alike}")
    for name, schema in components.items():
        schema["title"] = name
    return schemas, components


def _short(name: str) -> str:
    """Another built-in system's type gets its name in front, and an action "Action" behind.

    Another package's stays in full.
    """
    *module, own = name.split(".")
    if module[:2] == ["rules", "systems"] and module[2] != default_system():
        return module[2].title() + own + ("Action" if "actions" in module else "")
    return own if module[:1] in (["rules"], ["vtt"]) else name
