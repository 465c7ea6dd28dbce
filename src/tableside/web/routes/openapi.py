"""openapi.json, built from the same types that the routes read and write."""

from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from litestar import get

from tableside.games import KEYS, all_games
from tableside.kit.corrections import Correctable
from tableside.kit.records import Record
from tableside.table.advice import Hint
from tableside.table.requests import Arrival, Message, NewTable
from tableside.table.runtime.room import Receipt
from tableside.table.views import SeatView
from tableside.web.routes.advice import Forecast
from tableside.web.routes.api import Invitation, Welcome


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
# Path, method, summary, body, status, answer, and whether it takes a token.
_OPERATIONS = (
    ("/api/tables", "post", "Make a table", NewTable, "201", Welcome, False),
    ("/api/tables/{id}/people", "post", "Join by invitation", Arrival, "201", Welcome, False),
    ("/api/tables/{id}", "get", "A seat's view, and its moves", None, "200", SeatView, True),
    ("/api/tables/{id}/moves", "post", "Send a move or a request", Message, "200", Receipt, True),
    (
        "/api/tables/{id}/dials",
        "get",
        "What can be corrected",
        None,
        "200",
        list[Correctable],
        True,
    ),
    ("/api/tables/{id}/invitation", "get", "Today's invitation", None, "200", Invitation, True),
    ("/api/tables/{id}/hint", "get", "A good move, and why", None, "200", Hint, True),
    ("/api/tables/{id}/forecast", "post", "A move's chances", Message, "200", Forecast, True),
    ("/api/tables/{id}", "delete", "Delete a table, as its host", None, "204", None, True),
)


def _json(schema: object) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}


@cache
def specification() -> dict[str, Any]:
    moves = [game.move_type for game in all_games()]
    carried = (kind for _, _, _, body, _, answer, _ in _OPERATIONS for kind in (body, answer))
    kinds = [*dict.fromkeys(filter(None, carried)), Refused, *moves]
    schemas, components = msgspec.json.schema_components(
        kinds, ref_template="#/components/schemas/{name}"
    )
    schema = dict(zip(kinds, schemas, strict=True))
    components["Message"]["properties"]["move"] = {
        "anyOf": [*(schema[m] for m in moves), {"type": "string"}]
    }
    components["NewTable"]["properties"]["game"] = {"enum": list(KEYS)}
    paths: dict[str, Any] = {}
    for path, method, summary, body, status, answer, private in _OPERATIONS:
        responses = {status: {"description": "Done"} | (_json(schema[answer]) if answer else {})}
        responses |= {
            code: {"description": why} | _json(schema[Refused]) for code, why in _FAILURES.items()
        }
        parameters = [
            {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}
        ] * ("{id}" in path)
        if answer is SeatView:
            parameters += [
                {"name": name, "in": "query", "schema": {"type": "integer"}}
                for name in ("seat", "since")
            ]
        paths.setdefault(path, {})[method] = {
            "summary": summary,
            "parameters": parameters,
            "responses": responses,
            "security": [{"token": []}] if private else [],
        } | ({"requestBody": {"required": True} | _json(schema[body])} if body else {})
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
async def openapi() -> dict[str, Any]:
    return specification()


ROUTES = [openapi]
