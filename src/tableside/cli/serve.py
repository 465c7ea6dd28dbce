"""tableside serve"""

import logging
import os
import threading
import webbrowser
from typing import Annotated, Any

import segno
import typer

from tableside.cli.shared import Db, MostTables
from tableside.games import broken_games
from tableside.kit.text import tidy
from tableside.store.opening import file_of
from tableside.table.features.narrator.client import KEY_VARIABLE, Setup
from tableside.web.core.settings import Settings, host_path
from tableside.web.server.addresses import (
    checked,
    listens_everywhere,
    local_url,
    shared_url,
    url_for,
)
from tableside.web.server.network import lan_addresses

_DEFAULTS, _NARRATOR = Settings(""), Setup()


def _setting(name: str, explanation: str, **more: Any) -> Any:
    return typer.Option(envvar=f"TABLESIDE_{name}", help=explanation, **more)


def serve(
    port: Annotated[
        int, _setting("PORT", "0 picks a free one.", min=0, max=65535)
    ] = _DEFAULTS.port,
    host: Annotated[str, _setting("HOST", "The address to listen on.")] = _DEFAULTS.host,
    lan: Annotated[bool, _setting("LAN", "Let in other devices on your network.")] = False,
    share: Annotated[
        bool, _setting("SHARE", "Let in friends anywhere, through your cloudflared.")
    ] = False,
    db: Db = "",
    open_browser: Annotated[
        bool, typer.Option("--open/--no-open", envvar="TABLESIDE_OPEN", help="Open a browser.")
    ] = False,
    public_url: Annotated[
        str, _setting("PUBLIC_URL", "The address of your proxy or tunnel, with any path.")
    ] = "",
    password: Annotated[str, _setting("PASSWORD", "Needed to make a table.")] = "",
    proxies: Annotated[
        str, _setting("PROXIES", "Addresses whose X-Forwarded headers are believed.")
    ] = _DEFAULTS.proxies,
    alert_hosts: Annotated[
        str, _setting("ALERT_HOSTS", "Further hosts that alerts may go to: HOST[:PORT],…")
    ] = "",
    narrator: Annotated[
        str,
        _setting(
            "NARRATOR", f"A chat-completions server's base URL. Any key is in {KEY_VARIABLE}."
        ),
    ] = "",
    narrator_model: Annotated[str, _setting("NARRATOR_MODEL", "The model to ask it for.")] = "",
    narrator_seconds: Annotated[
        int, _setting("NARRATOR_SECONDS", "How long it has to answer.", min=1, max=3600)
    ] = _NARRATOR.seconds,
    narrator_table_calls: Annotated[
        int, _setting("NARRATOR_TABLE_CALLS", "Calls to it an hour, from one table.", min=1)
    ] = _NARRATOR.table_calls,
    narrator_calls: Annotated[
        int, _setting("NARRATOR_CALLS", "Calls to it an hour, from all tables.", min=1)
    ] = _NARRATOR.server_calls,
    verbose: Annotated[
        bool, _setting("VERBOSE", "Log tables as they are made and deleted.")
    ] = True,
    move_rate: Annotated[
        int, _setting("MOVE_RATE", "Moves a minute from one person; 0 for no limit.", min=0)
    ] = _DEFAULTS.move_rate,
    table_rate: Annotated[
        int, _setting("TABLE_RATE", "New tables and arrivals a minute from one address.", min=0)
    ] = _DEFAULTS.table_rate,
    lab_rate: Annotated[
        int,
        _setting("LAB_RATE", "Odds, hints and exports a minute from one person or address.", min=0),
    ] = _DEFAULTS.lab_rate,
    most_sockets: Annotated[
        int, _setting("MOST_SOCKETS", "Live connections at once.", min=1)
    ] = _DEFAULTS.most_sockets,
    most_tables: MostTables = 0,
) -> None:
    """Run the server."""
    from tableside.web.server import serving  # Litestar is slow to import, and only this needs it.

    logging.basicConfig(
        level=logging.INFO if verbose else logging.WARNING,
        format="%(asctime)s %(levelname)s %(message)s",
    )
    for why in broken_games():
        logging.warning("%s", tidy(why))
    settings = Settings(
        db, "0.0.0.0" if lan else host, port, public_url, password, proxies,
        move_rate, table_rate, lab_rate, most_sockets,
        narrator=Setup(narrator, narrator_model, narrator_seconds, narrator_table_calls, narrator_calls),
        alert_hosts=alert_hosts, share=share, most_tables=most_tables,
    )  # fmt: skip
    serving.serve(
        checked(settings, open_browser),
        lambda listening: _greet(listening, open_browser, bool(password)),
    )


def _greet(settings: Settings, open_browser: bool, chose_password: bool) -> None:
    here = local_url(settings) + (settings.root and f"{settings.root}/")
    print(f"Tableside is running at {here}\n")
    if there := shared_url(settings):
        there += settings.root and f"{settings.root}/"
        print(f"Friends can reach it at {there}")
    elif listens_everywhere(settings):
        print("This computer seems to be on no network, so only it can reach the server for now.")
    elif settings.host_key:
        print("Only this computer can reach it, until you press “Let friends in” on its page.")
    else:
        print("Only this computer can reach it. For friends far away, add --share to the command.")
        if address := next(iter(lan_addresses()), None):
            there = url_for(address, settings.port)
            print(f"For phones on your network, add --lan. They will find it at {there}")
        else:
            print("On a network, add --lan to let in phones.")
    if there:
        segno.make(there, micro=False).terminal(compact=True, border=2)
    if listens_everywhere(settings) and not settings.public_url:
        _list_other_addresses(settings.port)
    if file := file_of(settings.db):
        # The Microsoft Store's Python is given a private data folder, which only this reveals.
        print(f"Tables are kept in {os.path.realpath(file)}")
    if settings.host_key:
        here += host_path(settings)
    if settings.share:
        _explain_sharing(settings, chose_password)
    elif settings.host_key:
        print(f"If no browser opens, use this link, which is yours alone: {here}")
    if settings.narrator and (name := settings.narrator.name):
        print(f"A table's host can turn on the narrator, {name}")
    print("Press Ctrl-C to stop. Every table is saved as it is played.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()


def _list_other_addresses(port: int) -> None:
    if others := list(lan_addresses().items())[1:]:
        print("If phones cannot reach that address, one of these may work:")
        for address, adapter in others:
            print(f"  {url_for(address, port)}  ({adapter})")
        print("Open the one that does on this computer too, and invitations will use it.\n")


def _explain_sharing(settings: Settings, chose_password: bool) -> None:
    path = host_path(settings)
    password = "your password" if chose_password else f"the password {settings.password}"
    print(
        "Give that address half a minute. It changes at each start. Cloudflare offers it",
        "for testing, with no guarantee and for 200 requests at once, and can see the traffic.",
        "",
        "These links are yours alone. They open your seats, and let you make tables:",
        f"  On this computer: {local_url(settings)}{path}",
        f"  Anywhere else:    {settings.public_url}{path}",
        "Friends join by a table's invitation.",
        f"To make a table of their own, they need {password}\n",
        sep="\n",
    )
