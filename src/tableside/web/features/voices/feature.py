"""Narrating as someone."""

from litestar import get

from tableside.table.core.requests import buckets_of
from tableside.table.features.voices.feature import personas_for
from tableside.web.auth.credentials import At
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import site_of
from tableside.web.live.sheets import Sheet, sheet_of


@get("/t/{table_id:str}/sheets/voices")
async def voices_sheet(request: AnyRequest, at: At) -> Sheet:
    store = site_of(request).lobby.store
    table = at.table
    buckets = buckets_of(store.database, table, at.person)
    parts = await store.call(personas_for, table, at.person, buckets)
    return sheet_of("voices/voices.html", at, parts=parts)


FEATURE = Feature(
    routes=(voices_sheet,),
    controls=(Control(slot="narration", group="story", template="voices/chooser.html"),),
    scripts=("voices.js",),
)
