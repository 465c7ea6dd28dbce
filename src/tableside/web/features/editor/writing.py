"""The editor's own pages, and the edits that they send."""

from typing import Annotated, Any

from litestar import Response, get, post
from litestar.params import FromPath
from msgspec import Meta
from msgspec.structs import asdict

from tableside.kit import Record
from tableside.kit.reading import read
from tableside.store import drafts as stored
from tableside.web.core.downloads import attachment
from tableside.web.core.inputs import AnyRequest, from_json
from tableside.web.core.mount import address, redirect
from tableside.web.core.rendering import render
from tableside.web.features.editor.desk import Desk, Opened
from tableside.web.features.editor.drafts import Sent
from tableside.web.features.editor.pictures import name_of
from tableside.web.features.editor.roads import Result
from tableside.web.features.editor.view import DraftView


class Asked(Record):
    at: str
    how: Result | None = None
    beside: Annotated[str, Meta(extra={"verbatim": True})] = ""


async def drawn(
    desk: Desk, opened: Opened, template: str, /, can_wait: bool = True, **values: Any
) -> Response[str]:
    review = await desk.reviewed(opened, can_wait)

    def draw() -> str:
        return render(f"editor/{template}", opened.game, view=DraftView(opened, review), **values)

    return desk.remembered(Response(await desk.site.aside(draw), media_type="text/html"))


async def _page(request: AnyRequest, draft_id: str, part_id: str) -> Response[str]:
    desk, asked = Desk(request), request.query_params
    template = "desk.html" if "piece" in asked else "page.html"
    return await drawn(
        desk, await desk.open(draft_id), template, "checked" in asked, part_id=part_id
    )


@get("/write/{draft_id:str}")
async def map_page(request: AnyRequest, draft_id: FromPath[str]) -> Response[str]:
    return await _page(request, draft_id, "")


@get("/write/{draft_id:str}/part/{part_id:str}")
async def part_page(
    request: AnyRequest, draft_id: FromPath[str], part_id: FromPath[str]
) -> Response[str]:
    return await _page(request, draft_id, part_id)


@post("/write/{draft_id:str}/edits", status_code=200)
async def edit(request: AnyRequest, draft_id: FromPath[str]) -> dict[str, str]:
    desk = Desk(request)
    sent = from_json(await request.body(), Sent)
    done = await desk.change(draft_id, lambda opened: opened.draft.take(opened.game, sent))
    opens = ""
    if done.opens:
        opened = await desk.open(draft_id)
        part = opened.draft.tree(opened.game).part(done.opens)
        path = f"/part/{part.page.id}#part-{part.id}" if part.above else ""
        opens = address(f"/write/{draft_id}{path}")
    return {"words": done.words, "opens": opens}


@get("/write/{draft_id:str}/choices")
async def choices(request: AnyRequest, draft_id: FromPath[str]) -> Response[str]:
    """What a field's conditions or changes are picked from, or where a scene can lead."""
    desk, asked = Desk(request), read(Asked, dict(request.query_params))
    template = "leading.html" if asked.how else "choices.html"
    return await drawn(desk, await desk.open(draft_id), template, False, **asdict(asked))


@get("/write/{draft_id:str}/file")
async def download(request: AnyRequest, draft_id: FromPath[str]) -> Response[Any]:
    desk = Desk(request)
    opened = await desk.open(draft_id)
    name = name_of(opened.draft.tree(opened.game))
    return attachment((await desk.reviewed(opened)).file, name, "toml", "application/toml")


@post("/write/{draft_id:str}/delete")
async def delete(request: AnyRequest, draft_id: FromPath[str]) -> Response[Any]:
    desk = Desk(request)
    await desk.call(stored.delete, (await desk.open(draft_id)).row.id)
    return redirect("/write")


ROUTES = (map_page, part_page, edit, choices, download, delete)
