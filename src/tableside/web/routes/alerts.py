"""A page says whether it is in view, and a program lists its alerts."""

from litestar import get, post

from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.text import Name
from tableside.table.core import tokens
from tableside.table.features.alerts.service import Listed
from tableside.web.credentials import bearer, cookie_token, visit
from tableside.web.inputs import AnyRequest, form_of
from tableside.web.site import site_of


class InView(Record):
    visible: bool
    page: Name = ""
    """Made up by each page as it loads, so that a hidden tab does not speak for a visible one."""


@post("/t/{table_id:str}/in-view", status_code=204)
async def say_in_view(request: AnyRequest, table_id: str) -> None:
    """A page posts this form as it loads, shows and hides, and every 10 seconds while visible."""
    site = site_of(request)
    site.check_origin(request)
    room = await site.lobby.room(table_id, fresh=False)
    key = tokens.live_key(room.table, tokens.hashed(await cookie_token(request, table_id)))
    site.sightings.spend(f"{table_id} {key.person}")
    said = read(InView, await form_of(request))
    if key.standing == "proven":  # Nobody else's page may keep a person's alerts from them.
        site.alerts.presence.say(table_id, key.person, said.page, visible=said.visible)


@get("/api/tables/{table_id:str}/alerts", summary="Your alerts, without their addresses")
async def list_alerts(request: AnyRequest, table_id: str) -> list[Listed]:
    at = await visit(request, table_id, bearer(request))
    return await site_of(request).alerts.listed(at.table, at.person)


ROUTES = [say_in_view, list_alerts]
