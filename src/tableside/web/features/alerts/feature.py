"""Alerts: their sheet, the requests that change them, and whether a page is in view."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from urllib.parse import quote

from litestar import get, post
from litestar.params import FromPath

from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.text import Name, Phrase
from tableside.table.core import tokens
from tableside.table.core.entries import Damaged
from tableside.table.core.history import NoTable
from tableside.table.core.room import Receipt
from tableside.table.core.state import AnyTable
from tableside.table.features.alerts.feature import AlertChange, SetPush, TestAlert
from tableside.table.features.alerts.service import Alerts, Listed, forget_browsers
from tableside.table.features.proof.feature import NewLink
from tableside.web.auth.credentials import At, cookie_token, seats_of, visit
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest, Connection, form_of
from tableside.web.core.limits import MOST_TEST_ALERTS, Rate
from tableside.web.core.mount import address
from tableside.web.core.site import Sending, Site, site_of
from tableside.web.features.hosting.feature import seen_at
from tableside.web.live.sheets import Sheet, sheet_of


class Alerting(Record):
    alerts: Alerts
    sightings: Rate
    tests: Rate


@asynccontextmanager
async def _service(site: Site) -> AsyncIterator[Alerting]:
    settings = site.settings
    alerts = Alerts(
        site.lobby, settings.alert_hosts, lambda: site.settings.public_url + site.settings.root
    )
    dispatching = asyncio.create_task(alerts.dispatcher.keep())
    sightings = Rate(settings.move_rate, "reports of a page in view")
    try:
        yield Alerting(alerts, sightings, Rate(MOST_TEST_ALERTS, "test alerts"))
    finally:
        dispatching.cancel()
        await alerts.close()


async def _send(sending: Sending) -> Receipt | None:
    """Alerts are kept apart from the log, so the table never sees these requests."""
    site, room, message, request = (
        sending.site,
        sending.room,
        sending.message,
        sending.message.request,
    )
    if isinstance(request, NewLink):
        receipt, store = await room.send(sending.token, message), site.lobby.store
        if receipt.token:
            await store.call(forget_browsers, store.database, room.table.id, request.person)
        return receipt
    is_alone = message.move is None and not message.narration
    if not (isinstance(request, AlertChange | TestAlert) and is_alone and message.id.strip()):
        return None
    alerting = site.service(Alerting)
    if isinstance(request, TestAlert):
        alerting.tests.spend(sending.sender)
    connection = sending.connection
    origin = site.url(connection, "")
    if isinstance(request, SetPush):  # A subscription belongs to the address that it was made at.
        scheme = "https" if site.is_secure(connection) else connection.scope["scheme"]
        origin = f"{scheme}://{connection.headers.get('host', '')}{address('')}"
    origin = quote(re.sub("^ws", "http", origin), ":/[]")
    receipt = await alerting.alerts.handle(room, sending.token, message.id, request, origin)
    await seen_at(room, sending.person)
    return receipt


def _attend(socket: Connection, table: AnyTable, token: str) -> AbstractContextManager[object]:
    key, presence = (
        tokens.key_with(table, tokens.hashed(token)),
        site_of(socket).service(Alerting).alerts.presence,
    )
    is_looking = key and key.standing == "proven" and "hidden" not in socket.query_params
    return presence.connected(table.id, key.person if key and is_looking else None)


class InView(Record):
    visible: bool
    page: Name = ""
    """Made up by each page as it loads, so that a hidden tab does not speak for a visible one."""


@post("/t/{table_id:str}/in-view", status_code=204)
async def say_in_view(request: AnyRequest, table_id: FromPath[str]) -> None:
    """A page posts this form as it loads, shows and hides, and every 10 seconds while visible."""
    site = site_of(request)
    room = await site.lobby.room(table_id, fresh=False)
    key = tokens.live_key(room.table, tokens.hashed(await cookie_token(request, table_id)))
    site.service(Alerting).sightings.spend(f"{table_id} {key.person}")
    said = read(InView, await form_of(request))
    if key.standing == "proven":  # Nobody else's page may keep a person's alerts from them.
        site.service(Alerting).alerts.presence.say(
            table_id, key.person, said.page, visible=said.visible
        )


@get("/api/tables/{table_id:str}/alerts", summary="Your alerts, without their addresses")
async def list_alerts(request: AnyRequest, at: At) -> list[Listed]:
    return await site_of(request).service(Alerting).alerts.listed(at.table, at.person)


@get("/t/{table_id:str}/push")
async def subscriptions(request: AnyRequest, at: At) -> dict[str, object]:
    """What a page needs to see whether its browser's subscription still works."""
    alerts = site_of(request).service(Alerting).alerts
    listed = [each for each in await alerts.listed(at.table, at.person) if each.fingerprint]
    return {
        "working": [each.fingerprint for each in listed if not each.gone],
        "gone": [each.fingerprint for each in listed if each.gone],
        "server_key": await alerts.push.public_key() if listed else "",
    }


@post("/push-renewed", status_code=204)
async def push_renewed(request: AnyRequest) -> None:
    """All of a browser's tables share one subscription, so it is replaced at each."""
    site, form = site_of(request), await form_of(request)
    site.count_arrival(request)
    was, alerts = read(Phrase, form.pop("was", "")), site.service(Alerting).alerts
    new, seats = read(SetPush, form | {"type": "set_push"}), await seats_of(request)
    for table_id in await alerts.tables_with(was, filter(tokens.is_table_id, seats)):
        with suppress(tokens.Stranger, NoTable, Damaged):
            at = await visit(request, table_id, seats[table_id])
            if at.table.proven(at.person):
                await alerts.renew(at.table, at.person, was, new)


@get("/t/{table_id:str}/sheets/alerts")
async def alerts_sheet(request: AnyRequest, at: At) -> Sheet:
    alerts = site_of(request).service(Alerting).alerts
    return sheet_of(
        "alerts/alerts.html",
        at,
        alerts=await alerts.listed(at.table, at.person),
        server_key=await alerts.push.public_key(),
        hosting=at.table.is_host(at.person),
    )


FEATURE = Feature(
    routes=(
        say_in_view,
        list_alerts,
        subscriptions,
        push_renewed,
        alerts_sheet,
    ),
    controls=(
        Control(slot="menu", label="Alerts, with the page closed", group="alerts", sheet="alerts"),
        Control(slot="notices", label="Alerts", group="alerts", template="alerts/ended.html"),
    ),
    scripts=("alerts.js", "in_view.js", "renewing.js"),
    service=_service,
    sends=_send,
    attends=_attend,
)
