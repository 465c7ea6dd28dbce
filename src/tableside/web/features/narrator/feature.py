"""The switch for a language model, and what the table is told about it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from litestar import get

from tableside.kit import Panel
from tableside.table.core.state import AnyTable
from tableside.table.core.views import public_facts
from tableside.table.features.narrator import client
from tableside.table.features.narrator.feature import has_bot_gm, narrator_trouble
from tableside.table.features.narrator.service import Narrator
from tableside.table.features.narrator.state import Narrating, NarratorChoice, awaited_since
from tableside.web.auth.credentials import At
from tableside.web.core.feature import Control, Feature, Live, Viewer
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import Site, site_of
from tableside.web.live.sheets import Sheet, sheet_of


@get("/t/{table_id:str}/sheets/narrator")
async def narrator_sheet(request: AnyRequest, at: At) -> Sheet:
    table, setup = at.table, site_of(request).settings.narrator
    hosting = table.is_host(at.person)
    return sheet_of(
        "narrator/narrator.html",
        at,
        roster=public_facts(table),
        offered=setup.name if setup else "",
        hosting=hosting,
        may_ask=has_bot_gm(table) and (hosting or at.person in table.roster.holders()),
        gm_title=table.game.gm_title,
    )


class Narration(Panel):
    template = "narrator/notices.html"
    narrator: str
    trouble: str
    you: int | None


def _narration(viewer: Viewer) -> Narration:
    table, person = viewer.table, viewer.person
    return Narration(NarratorChoice.of(table).narrator, narrator_trouble(table, person), person)


class Awaited(Panel):
    template = "narrator/awaited.html"
    due: int
    """When to stop promising an answer, which a restart may have lost."""
    is_failing: bool


def _awaited(table: AnyTable) -> Awaited | None:
    since = awaited_since(table)
    return Awaited(since + _PATIENCE, Narrating.of(table).is_failing) if since else None


_PATIENCE = 120
_AWAITED = Live("narrator-awaited", lambda viewer: _awaited(viewer.table), _awaited)


def _state(table: AnyTable) -> object:
    return NarratorChoice.of(table), Narrating.of(table).trouble


@asynccontextmanager
async def _service(site: Site) -> AsyncIterator[Narrator]:
    narrator = Narrator(site.lobby, site.settings.narrator or client.Setup())
    site.lobby.runtime.services.append(narrator)
    try:
        yield narrator
    finally:
        await narrator.close()


FEATURE = Feature(
    routes=(narrator_sheet,),
    controls=(
        Control(slot="status", live=_AWAITED),
        Control(slot="notices", live=Live("narrator-notices", _narration, _state)),
        Control(slot="menu", label="Narrator: a language model", group="story", sheet="narrator"),
        Control(slot="invitation", template="narrator/invitation.html"),
    ),
    service=_service,
)
