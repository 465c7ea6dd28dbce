"""The lab's page. A question lives in the address, so that it can be shared."""

from typing import Annotated, Any, Literal

from litestar import Response, get
from markupsafe import Markup
from msgspec import Meta

from tableside import lab
from tableside.games import all_games, find_game
from tableside.kit.fields import fields_asked
from tableside.kit.game import question_type_of
from tableside.kit.lab import Report
from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.refusal import Refusal
from tableside.lab.charts import bar_chart
from tableside.lab.reports import as_csv, shown
from tableside.web.credentials import check_lab_user
from tableside.web.errors import status_of
from tableside.web.inputs import AnyRequest, fields_of
from tableside.web.rendering import page
from tableside.web.routes.downloads import attachment
from tableside.web.site import address_of, site_of

MOST_RUNS, MOST_SECONDS = 1000, 10


class Asked(Record):
    do: Literal["", "odds", "simulate", "compare"] = ""
    odds: dict[str, Any] = {}
    trial: dict[str, Any] = {}
    a: dict[str, Any] = {}
    b: dict[str, Any] = {}
    players: int | None = None
    runs: Annotated[int, Meta(ge=1, le=MOST_RUNS)] = 200
    seed: Annotated[str, Meta(max_length=40)] = "1"
    csv: bool = False


def _filled(kind: type[Record], typed: dict[str, Any]) -> dict[str, Any]:
    """The page takes a list as one field, with a semicolon between its items."""
    lists = {field.name for field in fields_asked(kind) if field.kind == "many"}
    given = {
        name: str(value).split(";") if name in lists else value
        for name, value in typed.items()
        if value
    }
    read(kind, given)  # Refused here, a bad question never waits for a worker.
    return given


async def _answer(request: AnyRequest, key: str, asked: Asked) -> Report:
    site, game = site_of(request), find_game(key)
    site.lab_work.spend(address_of(request))
    await check_lab_user(request)
    if asked.do == "odds":
        return await site.lab.do(
            lab.odds, key, options=asked.a, **_filled(question_type_of(game), asked.odds)
        )
    setting = {
        "players": asked.players,
        "runs": asked.runs,
        "seed": asked.seed,
        "seconds": MOST_SECONDS,
        **_filled(game.trial_type, asked.trial),
    }
    if asked.do == "compare":
        return await site.lab.do(lab.compare, key, asked.a, asked.b, **setting)
    return await site.lab.do(lab.simulate, key, options=asked.a, **setting)


@get("/lab/{key:str}")
async def lab_page(request: AnyRequest, key: str) -> Response[Any]:
    game, typed = find_game(key), dict(request.query_params.items())
    report, reason = None, None
    try:
        asked = read(Asked, fields_of(request.url.query))
        report = await _answer(request, key, asked) if asked.do else None
        if report and asked.csv:
            return attachment(as_csv(report), f"{game.key}-{asked.do}", "csv", "text/csv")
    except Refusal as refusal:
        reason = refusal
    return page(
        "pages/lab.html",
        status_of(reason) if reason else 200,
        game,
        games=all_games(),
        typed=typed,
        query=request.url.query,
        report=report,
        reason=reason,
        fields=fields_asked,
        shown=shown,
        most_runs=MOST_RUNS,
        chart=lambda grid: Markup(bar_chart(grid)),
    )


ROUTES = [lab_page]
