"""The operator's page, which lets friends in and shuts them out, with no flags."""

import asyncio
from collections.abc import Mapping
from typing import Any, Literal

from litestar import Response, get, post

from tableside.kit import Record
from tableside.kit.reading import read
from tableside.kit.refusal import Refusal
from tableside.table.core import tokens
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.machine import Machine
from tableside.web.core.mount import redirect
from tableside.web.core.rendering import page
from tableside.web.core.settings import host_path, shared
from tableside.web.core.site import Site, site_of
from tableside.web.core.tunnelling import Tunnel


class Switching(Record):
    do: Literal["open_wifi", "close_wifi", "open_tunnel", "close_tunnel", "quit"]


def _controls(request: AnyRequest) -> tuple[Site, Machine, Tunnel]:
    site = site_of(request)
    if not (site.is_operator(request) and site.machine and site.tunnel):
        raise tokens.Stranger(
            "That is only for the computer that runs Tableside, in the browser that it opened. "
            "There, open the link that Tableside's own window shows."
        )
    return site, site.machine, site.tunnel


def _table_left(request: AnyRequest) -> str:
    table_id: str = request.query_params.get("table", "")
    return table_id if tokens.is_table_id(table_id) else ""


def _own_path(request: AnyRequest) -> str:
    return f"/friends?table={table_id}" if (table_id := _table_left(request)) else "/friends"


def after_gathering(request: AnyRequest) -> str:
    return _own_path(request) if "friends" in request.query_params else "/"


def _page(request: AnyRequest, reason: str = "") -> Response[str]:
    site, machine, tunnel = _controls(request)
    return page(
        "sharing/friends.html",
        409 if reason else 200,
        wifi=machine.wifi(),
        tunnel=tunnel.status,
        reason=reason,
        password=site.settings.password,
        host_link=site.shared_url() and site.url(request, host_path(site.settings)),
        table_id=_table_left(request),
    )


@get("/friends")
async def friends(request: AnyRequest) -> Response[str]:
    return _page(request)


@post("/friends")
async def switch(request: AnyRequest) -> Response[Any]:
    site, machine, tunnel = _controls(request)
    match read(Switching, await form_of(request)).do:
        case "open_wifi":
            try:
                await machine.open_wifi()
            except Refusal as refusal:
                return _page(request, str(refusal))
        case "close_wifi":
            machine.close_wifi()
        case "open_tunnel":
            # Before anyone can come, and for good: a request can outlast the tunnel it came by.
            site.settings = shared(site.settings)
            await asyncio.to_thread(tunnel.start)
            return redirect(f"/host?friends=yes&table={_table_left(request)}")  # For the seats.
        case "close_tunnel":
            await asyncio.to_thread(tunnel.stop)
        case "quit":
            machine.quit()
            return page("sharing/stopped.html")
    return redirect(_own_path(request))


async def on_front(request: AnyRequest) -> Mapping[str, object]:
    site = site_of(request)
    if not (site.is_operator(request) and site.machine and site.tunnel):
        return {"doors": None}
    return {"doors": {"wifi": site.machine.wifi(), "tunnel": site.tunnel.status}}
