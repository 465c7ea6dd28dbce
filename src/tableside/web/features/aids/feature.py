"""Prompts, the oracle and loose dice."""

from litestar import get

from tableside.table.features.aids.feature import ODDS
from tableside.web.auth.credentials import At
from tableside.web.core.feature import Control, Feature
from tableside.web.live.sheets import Sheet, sheet_of


@get("/t/{table_id:str}/sheets/aids")
async def aids_sheet(at: At) -> Sheet:
    return sheet_of("aids/aids.html", at, odds=ODDS)


FEATURE = Feature(
    routes=(aids_sheet,), controls=(Control(slot="aids", label="Stuck?", sheet="aids"),)
)
