"""Routes for odds, hints and offered lines. The work is bounded, and off the event loop."""

import asyncio

from litestar import get, post

from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.table.compose import FEATURES
from tableside.table.core.requests import Message
from tableside.table.features.advice import hints
from tableside.web.credentials import Visit, bearer, visit
from tableside.web.inputs import AnyRequest, form_of, from_json, message_from, number_in
from tableside.web.site import site_of


class Forecast(Record):
    text: str


class OfferedLine(Record):
    text: str


async def _visit(request: AnyRequest, table_id: str) -> Visit:
    site_of(request).check_origin(request)
    return await visit(
        request, table_id, bearer(request) if request.url.path.startswith("/api/") else None
    )


async def _visit_for_odds(request: AnyRequest, table_id: str) -> Visit:
    at = await _visit(request, table_id)
    site_of(request).lab_work.spend(at.token)
    return at


async def _message(request: AnyRequest) -> Message:
    if request.url.path.startswith("/api/"):
        return read(FEATURES.message_type, {"id": ""} | from_json(await request.body(), dict))
    return message_from(await form_of(request))


@get(
    ["/t/{table_id:str}/hint", "/api/tables/{table_id:str}/hint"],
    summary="A good move, and why",
    numbers=("seat",),
)
async def hint(request: AnyRequest, table_id: str) -> hints.Hint:
    at = await _visit_for_odds(request, table_id)
    seat = number_in(request.query_params.get("seat"))
    return await asyncio.to_thread(hints.hint, at.table, at.person, seat)


@post(
    ["/t/{table_id:str}/forecast", "/api/tables/{table_id:str}/forecast"],
    status_code=200,
    summary="A move's chances",
    takes=Message,
)
async def forecast(request: AnyRequest, table_id: str) -> Forecast:
    at, message = await _visit_for_odds(request, table_id), await _message(request)
    return Forecast(
        await asyncio.to_thread(hints.forecast, at.table, at.person, message.move, message.seat)
    )


@post(
    ["/t/{table_id:str}/line", "/api/tables/{table_id:str}/line"],
    status_code=200,
    summary="Words to narrate a move with",
    takes=Message,
)
async def offered_line(request: AnyRequest, table_id: str) -> OfferedLine:
    at, message = await _visit(request, table_id), await _message(request)
    asked = at.table, at.person, message.move, message.seat
    return OfferedLine(await asyncio.to_thread(hints.offered_line, *asked))


ROUTES = [hint, forecast, offered_line]
