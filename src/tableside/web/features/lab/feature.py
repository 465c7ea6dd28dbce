"""The lab's page. A question lives in the address, so that it can be shared."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial
from typing import Any

from litestar import Response, get, post, websocket
from litestar.params import FromPath

from tableside.games import all_games, find_game
from tableside.kit.fields import fields_asked
from tableside.kit.reading import read
from tableside.kit.refusal import Refusal
from tableside.lab.answers import Answer
from tableside.lab.reports import as_csv
from tableside.web.auth.credentials import check_lab_user
from tableside.web.core.downloads import attachment
from tableside.web.core.errors import status_of
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest, Connection, fields_of
from tableside.web.core.rendering import page
from tableside.web.core.site import Site, address_of, site_of
from tableside.web.features.lab import waiting
from tableside.web.features.lab.answers import drawn, in_full
from tableside.web.features.lab.jobs import MOST_SECONDS, Job, Jobs
from tableside.web.features.lab.questions import (
    MOST_RUNS,
    Asked,
    as_typed,
    kinds_taken,
    work_for,
)
from tableside.web.live.sockets import AnySocket


async def _job(connection: Connection, key: str, form: str) -> Job[Answer]:
    site_of(connection).lab_work.spend(address_of(connection))
    await check_lab_user(connection)
    return Job(work_for(find_game(key), read(Asked, fields_of(form))))


@get("/lab/{key:str}")
async def lab_page(request: AnyRequest, key: FromPath[str]) -> Response[Any]:
    game, query = find_game(key), request.url.query
    typed, shown, reason = dict(request.query_params.items()), "", None
    try:
        asked = read(Asked, fields_of(query))
        typed = as_typed(game, asked) | typed
        if asked.do:
            job = await _job(request, key, query)
            answer = await waiting.while_connected(request, job)
            if asked.csv:
                return attachment(
                    as_csv(in_full(job, answer)), f"{game.key}-{asked.do}", "csv", "text/csv"
                )
            shown = drawn(job, answer)
    except Refusal as refusal:
        reason = refusal
    return page(
        "lab/lab.html",
        status_of(reason) if reason else 200,
        game,
        games=all_games(),
        typed=typed,
        answer=shown,
        reason=reason,
        fields=fields_asked,
        kinds=[kind.kind for kind in kinds_taken(game).values()],
        most_runs=MOST_RUNS,
        most_seconds=MOST_SECONDS,
    )


@post("/lab/{key:str}/job", status_code=200)
async def lab_request(request: AnyRequest, key: FromPath[str]) -> dict[str, str]:
    return await waiting.by_request(request, partial(_job, request, key))


@websocket("/lab/{key:str}/job")
async def lab_socket(socket: AnySocket, key: FromPath[str]) -> None:
    await waiting.by_socket(socket, partial(_job, socket, key))


@asynccontextmanager
async def _service(site: Site) -> AsyncIterator[Jobs]:
    """Anyone can use the lab, so its queue must not hold up the tables' files."""
    with closing(Jobs()) as queue:
        yield queue


FEATURE = Feature(
    routes=(lab_page, lab_request, lab_socket),
    controls=(Control(slot="game links", label="Lab", template="lab/link.html"),),
    service=_service,
)
