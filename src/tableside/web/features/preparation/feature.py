"""What a person keeps ready: its sheets, its JSON and its adventure file."""

from typing import Any

from litestar import Response, get
from litestar.params import FromPath

from tableside.kit import GM, Plan, Record, Refusal, Use, present
from tableside.kit.files import write_document
from tableside.table.core.moves import require_in_play, seat_played, view_for
from tableside.table.core.requests import buckets_of
from tableside.table.core.state import AnyTable
from tableside.table.features.preparation.feature import MOST_PLANS
from tableside.table.features.preparation.prepared import (
    Prepared,
    as_adventure,
    in_editor,
    preparation_of,
    prepared_on,
    require_preparer,
)
from tableside.web.auth.credentials import At, Visit
from tableside.web.core.downloads import attachment
from tableside.web.core.feature import Feature
from tableside.web.core.inputs import AnyRequest, number_in
from tableside.web.core.rendering import render
from tableside.web.core.site import site_of
from tableside.web.live.sheets import Sheet


class Listed(Record):
    number: int
    plan: Plan | None
    uses: list[Use]
    """Those that are legal now."""
    why_not: str
    """Why it cannot start."""


async def _prepared(request: AnyRequest, at: Visit) -> list[Prepared]:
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
    legal = [use for use in uses if use.move.if_legal(view)]
    return Listed(prepared.number, plan, legal, uses[0].move.why_not(view))


def _list(at: Visit, seat: int | None, prepared: list[Prepared]) -> str:
    table = at.table
    view, preparation = view_for(table, at.person, seat), preparation_of(table.game)
    try:
        as_adventure(table, prepared)
        no_file = ""
    except Refusal as refusal:
        no_file = str(refusal)
    return render(
        "preparation/prepared.html",
        table.game,
        table_id=table.id,
        preparation=preparation,
        listed=[_listed(table, view, each) for each in prepared],
        in_editor=in_editor(table, at.person),
        has_editor=bool(preparation.editor) and (seat == GM or not table.game.gm_title),
        most=MOST_PLANS,
        no_file=no_file,
    )


@get("/t/{table_id:str}/sheets/prepared")
async def list_sheet(request: AnyRequest, at: At) -> Sheet:
    prepared = await _prepared(request, at)
    require_preparer(at.table, at.person, bool(prepared))
    wanted = GM if at.table.game.gm_title else number_in(request.query_params.get("seat"))
    seat = seat_played(at.table, at.person, wanted)
    return Sheet(await site_of(request).aside(_list, at, seat, prepared))


@get("/t/{table_id:str}/sheets/prepared/{which:str}")
async def plan_sheet(request: AnyRequest, at: At, which: FromPath[str]) -> Sheet:
    """`which` is a plan's number, or the tag of a new one."""
    game, prepared = at.table.game, await _prepared(request, at)
    require_preparer(at.table, at.person, bool(prepared))
    kept = next((each for each in prepared if str(each.number) == which), None)
    plan = await site_of(request).aside(kept.read, game) if kept else None
    tag = plan.tag_name() if plan else which
    kinds = (k for k in preparation_of(game).plan_types if k.form and k.tag_name() == tag)
    kind = present(next(kinds, None), "That is no longer prepared.")
    return Sheet(render("preparation/plan.html", game, kind=kind, plan=plan, kept=kept))


@get("/t/{table_id:str}/prepared")
async def adventure_file(request: AnyRequest, at: At) -> Response[Any]:
    adventure = await site_of(request).aside(as_adventure, at.table, await _prepared(request, at))
    text = await site_of(request).aside(write_document, at.table.game_key, adventure)
    return attachment(text, adventure.name, "toml", "application/toml")


@get("/api/tables/{table_id:str}/prepared", summary="What you keep ready, in order")
async def view_prepared(request: AnyRequest, at: At) -> list[Prepared]:
    return await _prepared(request, at)


FEATURE = Feature(
    routes=(
        list_sheet,
        plan_sheet,
        adventure_file,
        view_prepared,
    )
)
