"""Every way to start a draft."""

import secrets
from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath

from tableside.games import all_games, find_game
from tableside.games.adventures import find_adventure, generated
from tableside.kit import Preparation, Record, Refusal, present, require
from tableside.kit.files import FileText, open_document, read_unchecked
from tableside.kit.game import AnyGame
from tableside.kit.reading import read
from tableside.kit.story import GENERATED, Adventure
from tableside.kit.text import Name, Phrase
from tableside.table.core.state import plot_of
from tableside.table.features.adventures.feature import whole_adventure
from tableside.table.features.adventures.owning import is_sealed
from tableside.table.features.preparation.prepared import (
    in_editor,
    preparation_of,
    require_preparer,
)
from tableside.web.auth.credentials import At, Visit
from tableside.web.core.errors import status_of
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.mount import redirect
from tableside.web.core.rendering import page
from tableside.web.features.editor.desk import Desk, Shelved
from tableside.web.features.editor.playing import gm_view
from tableside.web.features.preparation.feature import prepared_by


class Start(Record):
    game: Name = ""
    adventure: Phrase = ""
    """One of the game's, or "generated". With neither this nor a text, a blank scene."""
    text: FileText = ""
    password: Phrase = ""


def opened_file(text: str) -> tuple[AnyGame, Adventure]:
    """Faults of its story do not stop it, since the editor is where they are mended."""
    key, fields = open_document(text)
    game = find_game(key)
    kind = present(game.adventure_type, f"{game.title} has no adventures.")
    document = read_unchecked([kind, *game.editing.documents], fields).settled()
    return game, document if isinstance(document, kind) else game.editing.adventure_from(document)


def started(start: Start) -> tuple[AnyGame, Adventure]:
    if start.text and not start.game:
        return opened_file(start.text)
    game = find_game(start.game)
    kind = present(game.adventure_type, f"{game.title} has no adventures.")
    if start.adventure == GENERATED:
        return game, generated(game, secrets.randbelow(10**6))
    if start.adventure:
        return game, find_adventure(game, start.adventure)[1]
    # A table knows a rewriting of its adventure by its scenes' keys, so no two drafts start alike.
    scene = {"key": f"scene-{secrets.token_hex(4)}", "title": "", "lead": ""}
    return game, read(kind, {"name": "", "scenes": [scene]})


async def begun(
    desk: Desk, game: AnyGame, adventure: Adventure, password: str = ""
) -> Response[Any]:
    opened = await desk.add(game, adventure, password)
    scenes = opened.draft.tree(game).listed("scenes")
    inside = f"/part/{scenes[0].id}" if len(scenes) == 1 else ""
    return desk.remembered(redirect(f"/write/{opened.row.id}{inside}"))


async def _shelf_page(desk: Desk, error: Refusal | None = None) -> Response[Any]:
    wanted = desk.request.query_params.get("game")
    games = sorted((x for x in all_games() if x.adventure_type), key=lambda x: x.key != wanted)
    response = page(
        "editor/start.html",
        status_of(error) if error else 200,
        games=games,
        shelf=await desk.shelf(),
        locked=await desk.needs_password(),
        reason=error,
    )
    return desk.remembered(response)


@get("/write")
async def shelf(request: AnyRequest) -> Response[Any]:
    return await _shelf_page(Desk(request))


@post("/write")
async def start(request: AnyRequest) -> Response[Any]:
    desk, form = Desk(request), await form_of(request)
    game, _, adventure = str(form.pop("start", "")).partition("/")
    try:
        wanted = read(Start, {"game": game, "adventure": adventure} | form)
        return await begun(desk, *await desk.site.aside(started, wanted), wanted.password)
    except Refusal as refusal:
        return await _shelf_page(desk, refusal)


async def to_rewrite(desk: Desk, at: Visit) -> Shelved | Adventure | None:
    """The writer's own draft of the table's adventure, or else itself, if they may read it."""
    table, plot = at.table, plot_of(at.table.state)
    for each in await desk.shelf() if plot.key == "own" else ():
        is_namesake = each.game is table.game and each.cover.name == plot.title
        if (
            is_namesake
            and plot.adventure
            and (await desk.open(each.id)).draft.has_been(plot.adventure)
        ):
            return each
    if not table.game.gm_title and table.is_host(at.person) and not is_sealed(table):
        return plot.adventure
    return whole_adventure(table, at.person)


@post("/t/{table_id:str}/write")
async def from_table(request: AnyRequest, at: At) -> Response[Any]:
    desk, game = Desk(request), at.table.game
    found = await to_rewrite(desk, at)
    if isinstance(found, Shelved):
        return redirect(f"/write/{found.id}")
    return await begun(desk, game, found) if found else redirect(f"/write?game={game.key}")


@post("/t/{table_id:str}/write/{which:str}")
async def from_plans(request: AnyRequest, at: At, which: FromPath[str]) -> Response[Any]:
    """`which` is the number of something prepared, "all", "draft", or "play" for what is in play."""
    if which == "play":
        running = at.table.game.editing.in_play(gm_view(at))
        return await begun(Desk(request), at.table.game, present(running, "That is over."))
    game, prepared = at.table.game, await prepared_by(request, at)
    require_preparer(at.table, at.person, bool(prepared))
    plans = [each.read(game) for each in prepared if which in ("all", str(each.number))]
    plans += filter(None, [in_editor(at.table, at.person)] if which == "draft" else [])
    require(plans, "That is no longer prepared.")
    name = Preparation.headline(plans[0].title)
    return await begun(Desk(request), game, preparation_of(game).adventure(name, plans))


ROUTES = (shelf, start, from_table, from_plans)
