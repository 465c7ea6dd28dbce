"""A link that lets another GM play or copy an adventure, as it stood when it was shared."""

from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath

from tableside.store import drafts as stored
from tableside.store.drafts import Shared
from tableside.table.core import tokens
from tableside.table.core.history import NoTable
from tableside.web.auth.cookies import known_name
from tableside.web.core.downloads import attachment
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.mount import redirect
from tableside.web.core.rendering import page
from tableside.web.features.editor.desk import Desk
from tableside.web.features.editor.playing import founded, playable
from tableside.web.features.editor.starting import begun, opened_file
from tableside.web.features.editor.writing import drawn


class NotShared(NoTable):
    def __str__(self) -> str:
        return "That link is wrong, or its writer has stopped sharing the adventure."


@get("/write/{draft_id:str}/share")
async def share_page(request: AnyRequest, draft_id: FromPath[str]) -> Response[str]:
    desk = Desk(request)
    opened = await desk.open(draft_id)
    shared = await desk.call(stored.shared_from, draft_id)
    link = desk.site.url(request, f"/shared/{shared.code}") if shared else ""
    return await drawn(desk, opened, "share.html", shared=shared, link=link)


@post("/write/{draft_id:str}/share")
async def share(request: AnyRequest, draft_id: FromPath[str]) -> Response[Any]:
    desk = Desk(request)
    opened = await desk.open(draft_id)
    if "stop" in await form_of(request):
        await desk.call(stored.stop_sharing, draft_id)
    else:
        file = await playable(desk, opened)
        await desk.call(
            stored.share, Shared(draft_id, tokens.new_invitation(), opened.game.key, file)
        )
    return redirect(f"/write/{draft_id}/share")


async def _shared(desk: Desk, code: str) -> Shared:
    shared: Shared | None = await desk.call(stored.shared_as, code) if code.isprintable() else None
    if not shared:
        raise NotShared
    return shared


@get("/shared/{code:str}")
async def shared_page(request: AnyRequest, code: FromPath[str]) -> Response[Any]:
    desk = Desk(request)
    game, adventure = await desk.site.aside(opened_file, (await _shared(desk, code)).file)
    values = {"code": code, "name": known_name(request), "locked": desk.site.is_locked(request)}
    return desk.remembered(page("editor/shared.html", 200, game, adventure=adventure, **values))


@post("/shared/{code:str}")
async def use_shared(request: AnyRequest, code: FromPath[str]) -> Response[Any]:
    desk, form = Desk(request), await form_of(request)
    shared = await _shared(desk, code)
    game, adventure = await desk.site.aside(opened_file, shared.file)
    if "copy" in form:
        return await begun(desk, game, adventure, str(form.get("password", "")))
    return await founded(desk, game, shared.file, form)


@get("/shared/{code:str}/file")
async def shared_file(request: AnyRequest, code: FromPath[str]) -> Response[Any]:
    desk = Desk(request)
    shared = await _shared(desk, code)
    _, adventure = await desk.site.aside(opened_file, shared.file)
    return attachment(shared.file, adventure.name, "toml", "application/toml")


ROUTES = (share_page, share, shared_page, use_shared, shared_file)
