"""Routes for odds, hints and offered lines. The work is bounded, and off the event loop."""

from litestar import get, post

from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.table.core.requests import Message
from tableside.table.features.advice import hints
from tableside.web.auth.credentials import At
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest, form_of, from_json, is_api, message_from
from tableside.web.core.site import site_of
from tableside.web.live.sheets import wanted_seat


class Forecast(Record):
    text: str


class OfferedLine(Record):
    text: str


async def _message(request: AnyRequest) -> Message:
    features = site_of(request).table_features
    if is_api(request):
        return read(features.message_type, {"id": ""} | from_json(await request.body(), dict))
    return message_from(features, await form_of(request))


@get(
    ["/t/{table_id:str}/hint", "/api/tables/{table_id:str}/hint"],
    summary="A good move, and why",
    numbers=("seat",),
)
async def hint(request: AnyRequest, at: At) -> hints.Hint:
    site_of(request).lab_work.spend(at.token)
    seat = wanted_seat(request)
    return await site_of(request).aside(hints.hint, at.table, at.person, seat)


@post(
    ["/t/{table_id:str}/forecast", "/api/tables/{table_id:str}/forecast"],
    status_code=200,
    summary="A move's chances",
    takes=Message,
)
async def forecast(request: AnyRequest, at: At) -> Forecast:
    site_of(request).lab_work.spend(at.token)
    message = await _message(request)
    return Forecast(
        await site_of(request).aside(
            hints.forecast, at.table, at.person, message.move, message.seat
        )
    )


@post(
    ["/t/{table_id:str}/line", "/api/tables/{table_id:str}/line"],
    status_code=200,
    summary="Words to narrate a move with",
    takes=Message,
)
async def offered_line(request: AnyRequest, at: At) -> OfferedLine:
    message = await _message(request)
    asked = at.table, at.person, message.move, message.seat
    return OfferedLine(await site_of(request).aside(hints.offered_line, *asked))


FEATURE = Feature(
    routes=(
        hint,
        forecast,
        offered_line,
    ),
    controls=(
        Control(slot="stuck", template="advice/hinted.html"),
        Control(slot="words", template="advice/offered.html"),
    ),
    scripts=("advice.js", "offered.js"),
)
