"""The sheets that open over a table's page, each drawn when it is asked for."""

from collections.abc import Callable
from functools import partial

from litestar import get

from tableside.kit import Record, present
from tableside.kit.files import Document
from tableside.kit.packs import packs_of
from tableside.kit.panels import open_sheet
from tableside.kit.refusal import Refusal
from tableside.table.core import tokens
from tableside.table.core.moves import seat_played, view_for
from tableside.table.core.seats import require_gm_or_host
from tableside.table.core.state import AnyTable, plot_of
from tableside.table.core.views import public_facts
from tableside.table.features.adventures.feature import is_sealed, whole_adventure
from tableside.table.features.aids.feature import ODDS
from tableside.table.features.archives.exporting import require_exporter
from tableside.table.features.characters.feature import require_bringer
from tableside.table.features.corrections.feature import correctable_at, require_corrector
from tableside.table.features.narrator.feature import has_bot_gm
from tableside.table.features.notebook import quotas
from tableside.table.features.pictures.feature import portrayable
from tableside.table.features.pictures.gallery import Gallery
from tableside.web.credentials import Visit, visit
from tableside.web.inputs import AnyRequest, number_in
from tableside.web.rendering import draw, how_to_play, render
from tableside.web.routes.downloads import documents_of
from tableside.web.routes.previously import previously_sheet
from tableside.web.settings import is_loopback, shared_url
from tableside.web.site import site_of

_LINKS = {
    "invite": ("Invite friends", "Anyone with this link can take a seat, or watch."),
    "private": (
        "Move to another device",
        "This link is your seat, with its secrets. Keep it to yourself.",
    ),
    "screen": (
        "Shared screen",
        "A large view with no secrets and no controls, for a TV or a stream.",
    ),
}


class Sheet(Record):
    html: str


@get("/t/{table_id:str}/sheets/{name:path}")
async def sheet(request: AnyRequest, table_id: str, name: str) -> Sheet:
    at, name = await visit(request, table_id), name.strip("/")
    table, game = at.table, at.table.game
    if name == "previously":
        return Sheet(await previously_sheet(request, at))
    if name == "alerts":
        return await _alerts(request, at)
    if values := _table_sheet(request, at, name):
        template = "link" if name in _LINKS else name.partition("/")[0]
        return Sheet(render(f"table/{template}.html", game, **values))
    seat = seat_played(table, at.person, _wanted_seat(request))
    panel = open_sheet(game.sheets, view_for(table, at.person, seat), name)
    return Sheet(str(draw(game, present(panel, "Play has moved on, and that is no longer open."))))


def _table_sheet(request: AnyRequest, at: Visit, name: str) -> dict[str, object] | None:
    """What a sheet shows, if it is one that every game has."""
    table = at.table
    match name:
        case "invite":
            return _link(request, name, f"/t/{table.id}/join/{table.invitation}")
        case "private":
            return _link(request, name, tokens.private_path(table.id, at.token))
        case "screen":
            return _link(request, name, f"/t/{table.id}/screen/{tokens.screen_code(table)}")
        case "adventure":
            return {
                "table_id": table.id,
                "plot": plot_of(table.game.view(table.state, None)),
                "may_read": bool(whole_adventure(table, at.person)),
                "is_sealed": is_sealed(table),
                "no_directing": _why_not(partial(require_gm_or_host, does="changes this"), at),
                "has_bot_gm": has_bot_gm(table),
            }
        case "narrator":
            hosting = table.is_host(at.person)
            return {
                "roster": public_facts(table),
                "offered": site_of(request).settings.narrator.name,
                "hosting": hosting,
                "may_ask": has_bot_gm(table) and (hosting or at.person in table.roster.holders()),
                "gm_title": table.game.gm_title,
            }
        case "packs":
            hosting = table.is_host(at.person)
            return {"table_id": table.id, "packs": packs_of(table.state), "hosting": hosting}
        case "pictures":
            shown, hosting = Gallery.of(table).shown, table.is_host(at.person)
            return {
                "table_id": table.id,
                "is_seated": at.person in table.roster.holders(),
                "sitters": portrayable(table, at.person),
                "removable": [each for each in shown if hosting or each.by == at.person],
                "most": quotas.MOST_PICTURES,
            }
        case "rules":
            return {"how": how_to_play(table.game)}
        case "aids":
            return {"odds": ODDS}
        case "correction":
            refusal = _why_not(require_corrector, at)
            return {"numbers": correctable_at(table), "refusal": refusal}
        case "files" | "bring":
            view = view_for(table, at.person, seat_played(table, at.person, None))
            return {
                "table_id": table.id,
                "replacing": table.game.replacing_question(view),
                "characters": documents_of(at, Document.kind),
                "hosting": table.is_host(at.person),
                "no_export": _why_not(require_exporter, at),
                "playing": seat_played(table, at.person, None) is not None,
                "no_bringing": _why_not(partial(require_bringer, wanted=_wanted_seat(request)), at),
            }
    return None


async def _alerts(request: AnyRequest, at: Visit) -> Sheet:
    alerts = site_of(request).alerts
    html = render(
        "table/alerts.html",
        alerts=await alerts.listed(at.table, at.person),
        server_key=await alerts.push.public_key(),
        hosting=at.table.is_host(at.person),
    )
    return Sheet(html)


def _wanted_seat(request: AnyRequest) -> int | None:
    return number_in(request.query_params.get("seat"))


def _why_not(check: Callable[[AnyTable, int], None], at: Visit) -> str:
    """The reason to show in place of a control that would be refused."""
    try:
        check(at.table, at.person)
    except Refusal as refusal:
        return str(refusal)
    return ""


def _link(request: AnyRequest, name: str, path: str) -> dict[str, object]:
    site, (title, purpose) = site_of(request), _LINKS[name]
    only_here = not shared_url(site.settings) and is_loopback(request.url.hostname or "")
    link = site.url(request, path)
    return {"title": title, "purpose": purpose, "link": link, "only_here": only_here}


ROUTES = [sheet]
