"""The JSON routes.

`openapi.py` describes each from its summary, its return type and three options: the body that it
`takes`, the `numbers` in its query, and whether it is `public`, and so needs no token.
"""

from litestar import delete, get, post
from litestar.params import FromPath

from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.table.core.requests import Arrival, Message
from tableside.table.core.room import Receipt
from tableside.table.core.tokens import private_path
from tableside.table.core.views import SeatView, seat_view
from tableside.table.features.founding.new_table import NewTable
from tableside.table.features.returning.coming_back import Return
from tableside.web.auth.credentials import At, bearer
from tableside.web.auth.origins import require_own_origin
from tableside.web.core.feature import Feature
from tableside.web.core.inputs import AnyRequest, from_json, number_in
from tableside.web.core.site import site_of
from tableside.web.features.api import openapi
from tableside.web.features.returning.asking import come_back
from tableside.web.live.sheets import wanted_seat


class Welcome(Record):
    id: str
    token: str
    url: str
    """The private link, for a browser."""
    invitation: str


class Invitation(Record):
    invitation: str


def _welcome(request: AnyRequest, table_id: str, token: str, invitation: str) -> Welcome:
    return Welcome(
        table_id, token, site_of(request).url(request, private_path(table_id, token)), invitation
    )


@post("/api/tables", summary="Make a table", takes=NewTable, public=True)
async def create_table(request: AnyRequest) -> Welcome:
    require_own_origin(request)
    wanted = read(NewTable, from_json(await request.body()))
    room, token = await site_of(request).found(request, wanted)
    return _welcome(request, room.table.id, token, room.table.invitation)


@post("/api/tables/{table_id:str}/people", summary="Join by invitation", takes=Arrival, public=True)
async def join_table(request: AnyRequest, table_id: FromPath[str]) -> Welcome:
    arrival = read(Arrival, from_json(await request.body()))
    receipt = await site_of(request).admit(request, table_id, arrival)
    return _welcome(request, table_id, receipt.token, arrival.invitation)


@post(
    "/api/tables/{table_id:str}/return",
    status_code=200,
    summary="Come back, by your password",
    takes=Return,
    public=True,
)
async def return_to_table(request: AnyRequest, table_id: FromPath[str]) -> Welcome:
    asked = read(Return, from_json(await request.body()))
    token = await come_back(request, table_id, asked)
    return _welcome(request, table_id, token, asked.invitation)


@get(
    "/api/tables/{table_id:str}", summary="A seat's view, and its moves", numbers=("seat", "since")
)
async def view_table(request: AnyRequest, at: At) -> SeatView:
    query = request.query_params
    view: SeatView = seat_view(
        at.table, at.person, wanted_seat(request), number_in(query.get("since")) or 0
    )
    return view


@post(
    "/api/tables/{table_id:str}/moves",
    status_code=200,
    summary="Send a move or a request",
    takes=Message,
)
async def send_move(request: AnyRequest, table_id: FromPath[str]) -> Receipt:
    site, token = site_of(request), bearer(request)
    message = read(site.table_features.message_type, from_json(await request.body()))
    return await site.send(request, await site.lobby.room(table_id, fresh=False), token, message)


@get("/api/tables/{table_id:str}/invitation", summary="Today's invitation")
async def view_invitation(at: At) -> Invitation:
    return Invitation(at.table.invitation)


@delete("/api/tables/{table_id:str}", summary="Delete a table, as its host")
async def delete_table(request: AnyRequest, at: At) -> None:
    await site_of(request).delete(at.table, at.person)


FEATURE = Feature(
    routes=(
        create_table,
        join_table,
        return_to_table,
        view_table,
        send_move,
        view_invitation,
        delete_table,
        *openapi.ROUTES,
    )
)
