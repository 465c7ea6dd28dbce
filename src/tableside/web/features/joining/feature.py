"""Links for other people and other devices, and the shared screen."""

from litestar import Response, get
from litestar.params import FromPath

from tableside.kit import GM, Panel
from tableside.table.core import tokens
from tableside.table.core.state import AnyTable, plot_of
from tableside.web.auth.cookies import LONGEST_LIFE, set_cookie
from tableside.web.auth.credentials import SCREEN_COOKIE, At, Visit, check_screen_code
from tableside.web.core.feature import Control, Feature, Live, Viewer
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.rendering import page
from tableside.web.core.settings import is_loopback
from tableside.web.core.site import site_of
from tableside.web.features.joining import arriving
from tableside.web.live.audiences import audience_of
from tableside.web.live.screens import Screen
from tableside.web.live.sheets import Sheet, sheet_of


def _link(request: AnyRequest, at: Visit, name: str, path: str) -> Sheet:
    site = site_of(request)
    return sheet_of(
        "joining/link.html",
        at,
        name=name,
        link=site.url(request, path),
        only_here=not site.shared_url() and is_loopback(request.url.hostname or ""),
        is_operator=site.is_operator(request),
    )


@get("/t/{table_id:str}/sheets/invite")
async def invite_sheet(request: AnyRequest, at: At) -> Sheet:
    return _link(request, at, "invite", f"/t/{at.table.id}/join/{at.table.invitation}")


@get("/t/{table_id:str}/sheets/private")
async def private_sheet(request: AnyRequest, at: At) -> Sheet:
    return _link(request, at, "private", tokens.private_path(at.table.id, at.token))


@get("/t/{table_id:str}/sheets/screen")
async def screen_sheet(request: AnyRequest, at: At) -> Sheet:
    return _link(request, at, "screen", f"/t/{at.table.id}/screen/{tokens.screen_code(at.table)}")


@get("/t/{table_id:str}/screen/{code:str}")
async def shared_screen(
    request: AnyRequest, table_id: FromPath[str], code: FromPath[str]
) -> Response[str]:
    room = await site_of(request).lobby.room(table_id)
    table = room.table
    check_screen_code(table, code)
    screen = Screen(audience_of(request, room).drawn, None)
    screen.open("strip turn-route")
    now = screen.page(table)
    response = page(
        "joining/screen.html",
        game=table.game,
        id=table_id,
        title=table.roster.title,
        now=now,
        code=code,
    )
    # Passages are drawn once for everyone, so a picture's address cannot hold the code.
    pictures = f"/t/{table.id}/pictures"
    return set_cookie(response, request, SCREEN_COOKIE, code, seconds=LONGEST_LIFE, path=pictures)


class Alone(Panel):
    template = "joining/alone.html"


def _alone(viewer: Viewer) -> Alone | None:
    roster = viewer.table.roster
    has_company = roster.people[1:] or any(s.number != GM and not s.owner for s in roster.seats)
    is_due = not (has_company or _has_set_out(viewer.table))
    return Alone() if viewer.person and viewer.is_proven and is_due else None


def _has_set_out(table: AnyTable) -> bool:
    return bool(plot_of(table.state).road)


_ALONE = Live("alone-notice", _alone, _has_set_out)


FEATURE = Feature(
    routes=(
        *arriving.ROUTES,
        invite_sheet,
        private_sheet,
        screen_sheet,
        shared_screen,
    ),
    controls=(
        Control(slot="host buttons", template="joining/renew.html"),
        Control(slot="game buttons", template="joining/friends.html"),
        Control(slot="solo foot", template="joining/instead.html"),
        Control(slot="share a draft", template="editor/by_link.html"),
        Control(slot="tabs", label="Invite", group="files", sheet="invite"),
        Control(slot="notices", group="people", live=_ALONE),
        Control(slot="seats", label="Move to another device", group="seats", sheet="private"),
        Control(slot="seats", label="Shared screen", group="seats", sheet="screen"),
    ),
)
