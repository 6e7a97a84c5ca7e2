"""The API as OpenAPI 3.1, drawn from the routes and the msgspec types that they declare."""

import inspect
import json
import re
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request

from rules.host import Fault
from vtt.accounts.guards import AccountView, SeatView
from vtt.schema.catalogue import endpoints
from vtt.schema.components import Json, describe
from vtt.site.api import OpenView, Operation, documented, respond

_PUBLISHED_AS = {
    "Participant": "Sitter",
    "UseAbility": "UsePower",
    "StartAmbush": "StartCombat",
    "StartCombat": "StartPlainCombat",
}
"""Clients are generated from these names, so a type keeps the one that it was released under."""
PARAMETER = re.compile(r"<(?:(\w+):)?(\w+)>")
CONVERTERS: dict[str, dict[str, Any]] = {
    "int": {"type": "integer", "minimum": 0},
    "slug": {"type": "string", "pattern": "^[-a-zA-Z0-9_]+$"},
}
FILE = {"type": "string", "format": "binary"}
UPLOAD = {"type": "object", "properties": {"file": FILE}, "required": ["file"]}
ABOUT = (
    "Programs send `Authorization: Token …`. Whatever the caller may not see answers 404, as if it "
    "did not exist. Live play is on the websocket `/ws/v1/campaigns/{campaign_id}/`, whose frames "
    "are `ClientFrame` and `ServerFrame` among the schemas."
)


class Error(msgspec.Struct):
    code: str
    message: str
    fault: Fault | msgspec.UnsetType = msgspec.UNSET


@cache
def openapi() -> Json:
    operations: list[Operation] = [each.handler.operation for each in endpoints()]
    types: list[Any] = [Error]
    types += [t for o in operations for t in (o.body, o.answer, *o.query.values()) if t is not None]
    described, components = describe(types, "#/components/schemas/", _PUBLISHED_AS)
    schemas = dict(zip(types, described, strict=True))

    paths: dict[str, Json] = {}
    for route, view, method, handler in endpoints():
        path = paths.setdefault(PARAMETER.sub(r"{\2}", route), {})
        path[method] = _describe(route, view, handler, schemas)
    token = {"type": "apiKey", "in": "header", "name": "Authorization"}
    document = {
        "openapi": "3.1.0",
        "info": {"title": "Sightline", "version": version("sightline"), "description": ABOUT},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"token": token},
        },
    }
    plain: Json = json.loads(msgspec.json.encode(document), object_hook=_pair_as_list)
    return plain


def _pair_as_list(schema: Json) -> Json:
    """A square is just two of a kind, and many tools stumble on `prefixItems`."""
    parts = schema.get("prefixItems")
    if parts and all(part == parts[0] for part in parts):
        schema["items"] = schema.pop("prefixItems")[0]
    return schema


def _describe(route: str, view: type, handler: Any, schemas: dict[Any, Json]) -> Json:
    operation: Operation = handler.operation
    summary, _, description = (inspect.getdoc(handler) or "").partition("\n\n")

    def as_json(shape: Any) -> Json:
        return {} if shape is None else {"application/json": {"schema": schemas[shape]}}

    takes = as_json(operation.body)
    if operation.upload:
        takes["multipart/form-data"] = {"schema": UPLOAD}
    gives = as_json(operation.answer)
    if operation.media:
        gives[operation.media] = {}
    in_path = [
        {
            "name": name,
            "in": "path",
            "required": True,
            "schema": CONVERTERS.get(kind, {"type": "string"}),
        }
        for kind, name in PARAMETER.findall(route)
    ]
    in_query = [
        {"name": n, "in": "query", "schema": schemas[t]} for n, t in operation.query.items()
    ]
    described = {
        "operationId": f"{handler.__name__}{view.__name__.removesuffix('View')}",
        "summary": " ".join(summary.split()),
        "description": description,
        "parameters": in_path + in_query,
        "security": [{"token": []}] if issubclass(view, AccountView | SeatView) else [],
        "requestBody": takes and {"required": True, "content": takes},
        "responses": {
            str(operation.status): {"description": "Done.", "content": gives},
            "default": {"description": "Not done, and why.", "content": as_json(Error)},
        },
    }
    return {key: value for key, value in described.items() if value}


class SchemaView(OpenView):
    @documented(answer=dict[str, Any])
    def get(self, request: Request) -> HttpResponse:
        """Describe this API as OpenAPI 3.1."""
        return respond(openapi())
