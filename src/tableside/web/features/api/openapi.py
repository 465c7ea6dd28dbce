"""openapi.json, built from the routes themselves, and the types that they read and write."""

from functools import cache
from importlib.metadata import version
from typing import Any, get_type_hints

import msgspec
from litestar import get
from litestar.handlers import HTTPRouteHandler
from msgspec.json import schema as json_schema

from tableside.games import all_games
from tableside.kit.records import Record
from tableside.table.core.feature import Features
from tableside.table.core.requests import Message
from tableside.table.core.views import SeatView, shapes_of
from tableside.web.core.feature import WebFeatures
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import site_of


class Roll(Record):
    dice: int
    sides: int


class Refused(Record):
    reason: str
    roll: Roll | None = None


_FAILURES = {
    "400": "Malformed input",
    "403": "Wrong token, invitation or password",
    "404": "No such table",
    "409": "Refused by the rules, or the table cannot be read",
    "413": "Too large",
    "429": "Too often",
    "503": "The database is unavailable",
}

_ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}

_FILE = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}


def _composed(features: Features, kind: Any) -> Any:
    """With what the features add."""
    return {Message: features.message_type, SeatView: shapes_of(features).view}.get(kind, kind)


def _answer(features: Features, handler: HTTPRouteHandler) -> Any:
    kind = get_type_hints(handler.fn)["return"]
    return None if kind is type(None) else _composed(features, kind)


def _json(schema: object) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}


def _operation(
    features: Features, path: str, handler: HTTPRouteHandler, schema: dict[Any, Any]
) -> dict[str, Any]:
    body, answer = _composed(features, handler.opt.get("takes")), _answer(features, handler)
    done = {"description": "Done"} | (_json(schema[answer]) if answer else {})
    failed = {
        code: {"description": why} | _json(schema[Refused]) for code, why in _FAILURES.items()
    }
    numbers: list[dict[str, Any]] = [
        {"name": name, "in": "query", "schema": {"type": "integer"}}
        for name in handler.opt.get("numbers", ())
    ]
    if "{number}" in path:
        numbers.append(_ID | {"name": "number", "schema": {"type": "integer"}})
    if query := handler.opt.get("query"):
        numbers += (
            {"name": f.name, "in": "query", "required": f.required, "schema": json_schema(f.type)}
            for f in msgspec.structs.fields(query)
        )
    sent = _FILE if body is bytes else _json(schema.get(body))
    return {
        "summary": handler.summary,
        "parameters": [_ID, *numbers] if "{id}" in path else numbers,
        "responses": {str(handler.status_code): done, **failed},
        "security": [] if handler.opt.get("public") else [{"token": []}],
    } | ({"requestBody": {"required": True} | sent} if body else {})


@cache
def specification(site: WebFeatures, features: Features) -> dict[str, Any]:
    handlers: dict[tuple[str, str], HTTPRouteHandler] = {
        (path.replace("{table_id:str}", "{id}").replace(":int}", "}"), method.lower()): handler
        for handler in site.routes
        if isinstance(handler, HTTPRouteHandler)
        for path in handler.paths
        for method in handler.http_methods
        if path.startswith("/api/")
    }
    moves = [game.move_type for game in all_games()]
    carried = (
        kind
        for each in handlers.values()
        for kind in (_composed(features, each.opt.get("takes")), _answer(features, each))
    )
    kinds = [*dict.fromkeys(filter(None, carried)), Refused, *moves]
    schemas, components = msgspec.json.schema_components(
        kinds, ref_template="#/components/schemas/{name}"
    )
    schema = dict(zip(kinds, schemas, strict=True))
    components["Message"]["properties"]["move"] = {
        "anyOf": [*(schema[m] for m in moves), {"type": "string"}]
    }
    components["NewTable"]["properties"]["game"] = {
        "enum": sorted(game.key for game in all_games())
    }
    paths: dict[str, Any] = {}
    for (path, method), handler in handlers.items():
        paths.setdefault(path, {})[method] = _operation(features, path, handler, schema)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tableside", "version": version("tableside")},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


@get("/openapi.json")
async def openapi(request: AnyRequest) -> dict[str, Any]:
    site = site_of(request)
    return specification(site.features, site.table_features)


ROUTES = (openapi,)
