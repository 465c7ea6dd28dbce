"""Pages that show new private links.

The form that makes the links redirects here, so that reloading makes no more. The server keeps
only hashes, so the links come along in a short-lived cookie that goes to this one page.
"""

from contextlib import suppress
from typing import Any

from litestar import Response, get
from litestar.params import FromPath

from tableside.table.core import tokens
from tableside.table.core.seats import require_host
from tableside.table.core.state import AnyTable
from tableside.web.auth.cookies import NoCookies, set_cookie
from tableside.web.auth.credentials import visit
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.mount import address
from tableside.web.core.rendering import page
from tableside.web.core.site import site_of

_COOKIE = "new_links"

_SECONDS_SHOWN = 60 * 60

EVERYONE = "all"


def show_links(request: AnyRequest, table: AnyTable, whose: str, new: list[str]) -> Response[Any]:
    """`whose` is a person's number, or `EVERYONE` after an import."""
    path = f"/t/{table.id}/links/{whose}"
    # The redirect has the page as its body too, for a script that does not follow it.
    response = _page(request, table, whose, new, 303)
    response.set_header("location", address(path))
    return set_cookie(response, request, _COOKIE, ".".join(new), seconds=_SECONDS_SHOWN, path=path)


@get("/t/{table_id:str}/links/{whose:str}")
async def links_page(
    request: AnyRequest, table_id: FromPath[str], whose: FromPath[str]
) -> Response[str]:
    if not request.cookies:
        raise NoCookies
    at = await visit(request, table_id)
    if whose != str(at.person):
        require_host(at.table, at.person, "sees new links")
    return _page(request, at.table, whose, request.cookies.get(_COOKIE, "").split("."), 200)


def _page(
    request: AnyRequest, table: AnyTable, whose: str, new: list[str], status: int
) -> Response[str]:
    links = {}
    for token in new:
        with suppress(tokens.Stranger):  # It has been replaced since.
            name = table.roster.name(tokens.person_with(table, tokens.hashed(token)))
            links[name] = site_of(request).url(request, tokens.private_path(table.id, token))
    template = "proof/imported.html" if whose == EVERYONE else "proof/new_link.html"
    return page(template, status, table.game, id=table.id, title=table.roster.title, links=links)


ROUTES = (links_page,)
