"""“Previously…”: the last session, the same for everyone at the table."""

from litestar import get
from litestar.params import FromPath

from tableside.kit import Record
from tableside.table.core import clock
from tableside.table.core.requests import buckets_of
from tableside.table.features.notebook.notes import notes_on
from tableside.table.features.past.reader import PastReader
from tableside.table.features.past.summaries import Summary, as_of_now, where_next
from tableside.table.features.previously import sessions
from tableside.table.features.previously.feature import edited, leader
from tableside.web.auth.credentials import At, Visit
from tableside.web.core.feature import Feature
from tableside.web.core.inputs import AnyRequest, number_in
from tableside.web.core.site import Site, site_of
from tableside.web.live.sheets import Sheet, sheet_of


class Thread(Record):
    number: int
    title: str


class Previously(Record):
    session: int
    """The entry that the last session began with, or 0 if none is over."""
    text: str
    edited: bool
    threads: list[Thread]


class Opening(Record):
    """`mark` is where a session may lately have opened. A page asks about each mark once."""

    mark: int
    session: int = 0
    is_called: bool = False


async def _summary(site: Site, at: Visit) -> Summary | None:
    return await site.service(PastReader).summary(
        at.table, sessions.is_resting(at.table.story, clock.now())
    )


async def previously_of(site: Site, at: Visit) -> Previously:
    last, store = await _summary(site, at) or Summary(0, ""), site.lobby.store
    buckets = buckets_of(store.database, at.table, at.person)
    own = await store.call(edited, buckets, last.session)
    threads = [
        Thread(note.number, note.title)
        for note in await store.call(notes_on, buckets)
        if note.kind == "thread" and note.readers == "table" and not note.closed
    ]
    told = as_of_now(last, at.table.story)
    text = "\n\n".join(filter(None, [told, where_next(at.table) if last.session else ""]))
    return Previously(last.session, own or text, bool(own), threads)


@get("/t/{table_id:str}/sheets/previously")
async def previously_sheet(request: AnyRequest, at: At) -> Sheet:
    previously = await previously_of(site_of(request), at)
    return sheet_of(
        "previously/previously.html",
        at,
        previously=previously,
        leading=at.person == leader(at.table),
    )


@get("/api/tables/{table_id:str}/previously", summary="The last session, in a few lines")
async def view_previously(request: AnyRequest, at: At) -> Previously:
    return await previously_of(site_of(request), at)


@get("/t/{table_id:str}/opening/{seen:str}")
async def opening(request: AnyRequest, at: At, seen: FromPath[str]) -> Opening:
    mark = sessions.last_opening(at.table.story, clock.now())
    if mark <= (number_in(seen) or 0):
        return Opening(mark)
    last = await _summary(site_of(request), at)
    is_called = any(p.seq == mark and sessions.is_call(p) for p in at.table.story)
    return Opening(mark, last.session if last and last.text else 0, is_called)


FEATURE = Feature(
    routes=(
        previously_sheet,
        view_previously,
        opening,
    )
)
