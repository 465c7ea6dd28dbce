"""Taking a draft to a table: a new one, or one that is in play."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Literal

from litestar import Response, get, post
from litestar.params import FromPath
from msgspec import to_builtins

from tableside.kit import GM, Record, Refusal, present, require
from tableside.kit.files import fields_for, read_unchecked
from tableside.kit.game import AnyGame
from tableside.kit.reading import read
from tableside.kit.story import Adventure
from tableside.kit.text import count
from tableside.table.core.moves import view_for
from tableside.table.core.requests import Message
from tableside.table.core.state import plot_of
from tableside.table.core.tokens import Stranger, new_invitation
from tableside.table.features.adventures.updating import may_update, obstacles
from tableside.table.features.founding.new_table import NewTable
from tableside.web.auth.cookies import keeping_name, known_name
from tableside.web.auth.credentials import Visit, enter, visit
from tableside.web.core.inputs import AnyRequest, form_of, message_from
from tableside.web.core.mount import redirect
from tableside.web.features.editor.desk import Desk, Opened
from tableside.web.features.editor.drafts import Draft
from tableside.web.features.editor.writing import drawn
from tableside.web.features.front.listing import listing

_TABLES_LISTED = 12


class AtTable(Record):
    """One of this browser's tables, and what the draft can do there."""

    id: str
    title: str
    scene: str
    playing: str
    """The adventure that is under way."""
    can: Literal["update", "correct", "start", "rest", "nothing"]
    """A table that has every change can "rest"."""
    obstacles: Sequence[str] = ()
    has_other_changes: bool = False
    """Whether an update would replace changes that this draft never had."""


async def playable(desk: Desk, opened: Opened) -> str:
    """The draft's file, with all that has been typed."""
    found = await desk.reviewed(opened)
    require(
        not found.faults, f"The adventure has {count(len(found.faults), 'fault')} to mend first."
    )
    adventure = await desk.site.aside(_adventure_in, opened.game, found.file)
    if not opened.draft.has_been(adventure):
        await desk.change(opened.row.id, lambda now: now.draft.note_version(adventure))
    return found.file


async def founded(desk: Desk, game: AnyGame, file: str, form: dict[str, Any]) -> Response[Any]:
    if form.pop("how", "") == "friends":
        form = {key: x for key, x in form.items() if key in ("name", "password", "scene", "facts")}
    wanted = read(NewTable, form | {"game": game.key, "adventure_text": file})
    room, token = await desk.site.found(desk.request, wanted)
    return keeping_name(enter(desk.request, room.table.id, token), desk.request, wanted.name)


def gm_view(at: Visit) -> Any:
    """Anyone but the GM has only a spectator's."""
    is_gm = at.table.game.gm_title and at.table.is_gm(at.person)
    return view_for(at.table, at.person, GM if is_gm else None)


def _adventure_in(game: AnyGame, file: str) -> Adventure:
    assert game.adventure_type
    return read_unchecked([game.adventure_type], fields_for(game.key, file)).settled()


def _at_tables(opened: Opened, file: str, visits: list[tuple[Visit, str]]) -> list[AtTable]:
    adventure = _adventure_in(opened.game, file)
    found = [_at_table(at, scene, opened.draft, adventure) for at, scene in visits]
    return sorted(found, key=lambda each: each.can not in ("update", "correct", "rest"))


def _at_table(at: Visit, scene: str, draft: Draft, adventure: Adventure) -> AtTable:
    table, plot = at.table, plot_of(at.table.state)
    played = plot.adventure if plot.under_way else None
    can = partial(
        AtTable, table.id, table.roster.title, scene, plot.title if plot.under_way else ""
    )
    if not (table.is_gm(at.person) or table.is_host(at.person)):
        return can("nothing")
    try:
        if table.game.editing.correction(gm_view(at), adventure):
            return can("correct")
    except Refusal as refusal:
        return can("update", [str(refusal)])
    if not (played and may_update(table, at.person) and _is_same(played, adventure)):
        return can("start")
    if played == adventure:
        return can("rest")
    return can("update", obstacles(table, at.person, adventure), not draft.has_been(played))


def _is_same(played: Adventure, written: Adventure) -> bool:
    """Whether one is a rewriting of the other. Different files may share a key, such as "start"."""
    scenes = {(scene.key, words) for scene in played.scenes for words in (scene.title, scene.lead)}
    shared = (
        (scene.key, words) in scenes
        for scene in written.scenes
        for words in filter(None, (scene.title, scene.lead))
    )
    return played.name == written.name or any(shared)


@get("/write/{draft_id:str}/play")
async def play_page(request: AnyRequest, draft_id: FromPath[str]) -> Response[str]:
    desk, visits = Desk(request), []
    opened = await desk.open(draft_id)
    review = await desk.reviewed(opened)
    for listed in () if review.faults else (await listing(request, _TABLES_LISTED)).tables:
        with suppress(Stranger):
            if listed.game is opened.game:
                visits.append((await visit(request, listed.id), listed.scene))
    tables = await desk.site.aside(_at_tables, opened, review.file, visits) if visits else []
    locked = desk.site.is_locked(request)
    return await drawn(
        desk, opened, "play.html", name=known_name(request), locked=locked, tables=tables
    )


@post("/write/{draft_id:str}/play")
async def play(request: AnyRequest, draft_id: FromPath[str]) -> Response[Any]:
    desk = Desk(request)
    opened = await desk.open(draft_id)
    return await founded(desk, opened.game, await playable(desk, opened), await form_of(request))


@post("/write/{draft_id:str}/tables/{table:str}")
async def to_table(
    request: AnyRequest, draft_id: FromPath[str], table: FromPath[str]
) -> Response[Any]:
    """The form names the request, and this adds the file."""
    desk, form = Desk(request), await form_of(request)
    file = await playable(desk, await desk.open(draft_id))
    at, message = (
        await visit(request, table),
        message_from(desk.site.table_features, form | {"text": file}),
    )
    await desk.site.send(request, at.room, at.token, message)
    return redirect(f"/t/{table}")


@post("/write/{draft_id:str}/tables/{table:str}/correct")
async def correct(
    request: AnyRequest, draft_id: FromPath[str], table: FromPath[str]
) -> Response[Any]:
    desk, at = Desk(request), await visit(request, table)
    game, file = at.table.game, await playable(desk, await desk.open(draft_id))
    adventure = await desk.site.aside(_adventure_in, game, file)
    move = present(game.editing.correction(gm_view(at), adventure), "That is no longer in play.")
    message = Message(new_invitation(), move=to_builtins(move), seat=GM)
    await desk.site.send(request, at.room, at.token, message)
    return redirect(f"/t/{table}")


ROUTES = (play_page, play, to_table, correct)
