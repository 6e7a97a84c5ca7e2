"""Prints the JSON Schema of every frame, body and answer, for the client's types."""

import sys
from typing import Any

import django
import msgspec
from msgspec import inspect

from vtt.schema.catalogue import endpoints
from vtt.schema.components import component_name, describe
from vtt.site.systems import working_systems
from vtt.table.protocol.frames import ServerFrame

OFFERED = {
    "description": "A command of any system, as the server offered it. The client makes none.",
    "tsType": "{ type: string; actor: string; [field: string]: unknown; __offered: never }",
}


def wire_schema() -> dict[str, Any]:
    operations = [each.handler.operation for each in endpoints()]
    bodies = [each.body for each in operations if each.body]
    answers = [each.answer for each in operations if each.answer]
    _, definitions = describe([*bodies, *answers], "#/$defs/", {})
    own = [kind for system in working_systems() for kind in (system.sheet, system.options)]
    for struct in _structs_in(inspect.multi_type_info([ServerFrame, *answers, *own])):
        if not struct.cls.__struct_config__.omit_defaults:
            fields = msgspec.structs.fields(struct.cls)
            unsent = {field.encode_name for field in fields if field.default is msgspec.UNSET}
            definition = definitions[component_name(struct.cls, definitions)]
            definition["required"] = [key for key in definition["properties"] if key not in unsent]
    for base in ("BaseSheet", "BaseOptions"):  # Only a system's own code may read its own fields.
        definitions[base]["additionalProperties"] = False
    definitions["OfferedCommand"] = OFFERED
    definitions["ActionOffer"]["properties"]["command"] = {"$ref": "#/$defs/OfferedCommand"}
    for carrier in ("Order", "CommandFrame"):
        either = [{"$ref": f"#/$defs/{name}"} for name in ("Command", "OfferedCommand")]
        definitions[carrier]["properties"]["command"] = {"anyOf": either}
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
    django.setup()
    sys.stdout.buffer.write(msgspec.json.encode(wire_schema()))
