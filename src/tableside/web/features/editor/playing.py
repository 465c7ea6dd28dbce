"""Taking a draft to a table: a new one, or one that is in play."""

from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath

from tableside.kit import Record, require
from tableside.kit.game import AnyGame
from tableside.kit.reading import read
from tableside.kit.text import count
from tableside.table.core.state import plot_of
from tableside.table.core.tokens import Stranger
from tableside.table.features.founding.new_table import NewTable
from tableside.web.auth.cookies import keeping_name, known_name
from tableside.web.auth.credentials import enter, visit
from tableside.web.core.inputs import AnyRequest, form_of, message_from
from tableside.web.core.mount import redirect
from tableside.web.features.editor.desk import Desk, Opened
from tableside.web.features.editor.writing import drawn
from tableside.web.features.front.listing import listing

_TABLES_LISTED = 12


class Directed(Record):
    """A table whose adventure this person may change."""

    id: str
    title: str
    adventure: str
    scene: str
    is_under_way: bool


async def playable(desk: Desk, opened: Opened) -> str:
    """The draft's file, with all that has been typed."""
    found = await desk.reviewed(opened)
    require(
        not found.faults, f"The adventure has {count(len(found.faults), 'fault')} to mend first."
    )
    return found.file


async def founded(desk: Desk, game: AnyGame, file: str, form: dict[str, Any]) -> Response[Any]:
    if form.pop("how", "") == "friends":
        form = {key: form[key] for key in ("name", "password") if key in form}
    wanted = read(NewTable, form | {"game": game.key, "adventure_text": file})
    room, token = await desk.site.found(desk.request, wanted)
    return keeping_name(enter(desk.request, room.table.id, token), desk.request, wanted.name)


async def directed(request: AnyRequest, game: AnyGame) -> list[Directed]:
    found = []
    for listed in (await listing(request, _TABLES_LISTED)).tables:
        if listed.game is game:
            try:
                at = await visit(request, listed.id)
            except Stranger:
                continue
            if at.table.is_gm(at.person) or at.table.is_host(at.person):
                plot = plot_of(at.table.state)
                found.append(
                    Directed(listed.id, listed.title, plot.title, listed.scene, plot.under_way)
                )
    return found


@get("/write/{draft_id:str}/play")
async def play_page(request: AnyRequest, draft_id: FromPath[str]) -> Response[str]:
    desk = Desk(request)
    opened = await desk.open(draft_id)
    values = {
        "name": known_name(request),
        "locked": desk.site.is_locked(request),
        "tables": await directed(request, opened.game),
    }
    return await drawn(desk, opened, "play.html", True, **values)


@post("/write/{draft_id:str}/play")
async def play(request: AnyRequest, draft_id: FromPath[str]) -> Response[Any]:
    desk = Desk(request)
    opened = await desk.open(draft_id)
    return await founded(desk, opened.game, await playable(desk, opened), await form_of(request))


@post("/write/{draft_id:str}/tables/{table:str}")
async def to_table(
    request: AnyRequest, draft_id: FromPath[str], table: FromPath[str]
) -> Response[Any]:
    desk, form = Desk(request), await form_of(request)
    at, file = await visit(request, table), await playable(desk, await desk.open(draft_id))
    message = message_from(desk.site.table_features, form | {"text": file})
    await desk.site.send(request, at.room, at.token, message)
    return redirect(f"/t/{table}")


ROUTES = (play_page, play, to_table)
