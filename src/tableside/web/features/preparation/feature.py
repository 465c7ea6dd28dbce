"""What a person keeps ready: its sheet, its JSON and its adventure file."""

from typing import Any

from litestar import Response, get

from tableside.kit import GM, Plan, Record, Refusal, Use
from tableside.kit.files import write_document
from tableside.table.core.moves import require_in_play, seat_played, view_for
from tableside.table.core.requests import buckets_of
from tableside.table.core.state import AnyTable
from tableside.table.features.preparation.drafting import writing_of
from tableside.table.features.preparation.prepared import (
    Prepared,
    as_adventure,
    in_editor,
    prepared_on,
    require_preparer,
)
from tableside.web.auth.credentials import At, Visit
from tableside.web.core.downloads import attachment
from tableside.web.core.feature import Feature
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import site_of
from tableside.web.live.sheets import Sheet, sheet_of, wanted_seat


class Listed(Record):
    number: int
    plan: Plan | None
    uses: list[Use]
    """Those that are legal now."""
    why_not: str
    """Why it cannot start."""


async def prepared_by(request: AnyRequest, at: Visit) -> list[Prepared]:
    store = site_of(request).lobby.store
    return await store.call(prepared_on, buckets_of(store.database, at.table, at.person))


def _listed(table: AnyTable, view: object, prepared: Prepared) -> Listed:
    plan = None
    try:
        plan = prepared.read(table.game)
        require_in_play(table)
    except Refusal as refusal:
        return Listed(prepared.number, plan, [], str(refusal))
    uses = plan.uses(view)
    legal = [use for use in uses if use.has_button and use.move.if_legal(view)]
    return Listed(prepared.number, plan, legal, uses[0].move.why_not(view))


def _list(at: Visit, seat: int | None, prepared: list[Prepared]) -> Sheet:
    table = at.table
    view = view_for(table, at.person, seat)
    listed = [_listed(table, view, each) for each in prepared]
    drafted = in_editor(table, at.person) if writing_of(table, at.person) else None
    drafted = None if drafted in (each.plan for each in listed) else drafted
    return sheet_of("preparation/prepared.html", at, listed=listed, drafted=drafted)


@get("/t/{table_id:str}/sheets/prepared")
async def list_sheet(request: AnyRequest, at: At) -> Sheet:
    prepared = await prepared_by(request, at)
    require_preparer(at.table, at.person, bool(prepared))
    wanted = GM if at.table.game.gm_title else wanted_seat(request)
    seat = seat_played(at.table, at.person, wanted)
    return await site_of(request).aside(_list, at, seat, prepared)


@get("/t/{table_id:str}/prepared")
async def adventure_file(request: AnyRequest, at: At) -> Response[Any]:
    adventure = await site_of(request).aside(as_adventure, at.table, await prepared_by(request, at))
    text = await site_of(request).aside(write_document, at.table.game_key, adventure)
    return attachment(text, adventure.name, "toml", "application/toml")


@get("/api/tables/{table_id:str}/prepared", summary="What you keep ready, in order")
async def view_prepared(request: AnyRequest, at: At) -> list[Prepared]:
    return await prepared_by(request, at)


FEATURE = Feature(
    routes=(
        list_sheet,
        adventure_file,
        view_prepared,
    )
)
