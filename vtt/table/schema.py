"""Prints the JSON Schema of the wire, from which the client's types are generated."""

import sys
from functools import reduce
from operator import or_
from typing import Any

import msgspec
from msgspec import inspect

from vtt.table.frames import ClientFrame, ServerFrame


def wire_schema() -> dict[str, Any]:
    from vtt.table.commands import WIRE_COMMANDS
    from vtt.table.history.shapes import ANSWERS

    unions = {
        "ServerFrame": ServerFrame,
        "ClientFrame": ClientFrame,
        "Command": reduce(or_, WIRE_COMMANDS.values()),
    }
    schemas, definitions = msgspec.json.schema_components([*unions.values(), *ANSWERS])
    for struct in _structs_in(inspect.multi_type_info([ServerFrame, *ANSWERS])):
        if not struct.cls.__struct_config__.omit_defaults:
            definition = definitions[struct.cls.__name__]
            definition["required"] = list(definition["properties"])
    for name, schema in zip(unions, schemas, strict=False):
        definitions[name] = {"title": name, "anyOf": schema["anyOf"]}
    everything = [{"$ref": f"#/$defs/{name}"} for name in definitions]
    return {"title": "Wire", "anyOf": everything, "$defs": definitions}


def _structs_in(roots: tuple[inspect.Type, ...]) -> list[inspect.StructType]:
    """What the server sends has all of its fields, though the schema calls a default optional."""
    found: dict[type, inspect.StructType] = {}
    waiting: list[object] = list(roots)
    while waiting:
        node = waiting.pop()
        if isinstance(node, inspect.StructType):
            if node.cls in found:
                continue
            found[node.cls] = node
        if isinstance(node, msgspec.Struct):
            waiting.extend(msgspec.structs.astuple(node))
        elif isinstance(node, tuple):
            waiting.extend(node)
    return list(found.values())


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(wire_schema()))
